/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Where the numbers of the track's cells are printed. */

#include "cauri-digits.h"
#include "cauri-layout-private.h"
#include "cauri-point.h"

/* In steps: how far the middle of a number keeps from cells that it does not name. */
#define CLEARANCE 0.3

void
cauri_layout_number (
  const CauriLayout *self, CauriPlace *place, double angle, double offset, double height)
{
  place->number = (CauriPlate){
    .centre = cauri_point_step (place->spot.centre, angle, offset * self->unit),
    .width = height * self->unit * cauri_digits_measure (place->cell) / 100,
    .height = height * self->unit,
  };
}

void
cauri_layout_number_oblong (
  CauriLayout *self, int cell, int side, double shift, double offset, double height)
{
  CauriPlace *place = self->by_cell[0][cell];
  double outward = atan2 (side * place->room.along.y, side * place->room.along.x);

  place->spot.centre = cauri_point_step (place->spot.centre, outward, shift * self->unit);
  cauri_layout_number (self, place, outward, -offset, height);
}

static gboolean
touches (CauriPlate number, CauriSpot disc)
{
  return hypot (MAX (fabs (disc.centre.x - number.centre.x) - number.width / 2, 0),
                MAX (fabs (disc.centre.y - number.centre.y) - number.height / 2, 0)) < disc.radius;
}

static gboolean
crowds (const CauriLayout *self, const CauriPlace *other, const CauriPlace *place)
{
  CauriPlate number = place->number;
  double distance = cauri_point_distance (number.centre, other->spot.centre);

  if (other->cell == CAURI_CELL_BASE || other->cell == CAURI_CELL_HOME)
    return touches (number, other->disc);

  /* A number on its own cell is in no doubt. */
  if (other == place || cauri_outline_contains (&place->outline, number.centre))
    return FALSE;

  return distance < other->spot.radius + CLEARANCE * self->unit ||
         (cauri_cell_is_track (other->cell) &&
          distance < 1.12 * cauri_point_distance (number.centre, place->spot.centre));
}

static gboolean
is_crowded (const CauriLayout *self, const CauriPlace *place)
{
  for (guint i = 0; i < self->places->len; i++)
    if (crowds (self, g_ptr_array_index (self->places, i), place))
      return TRUE;

  for (int arm = 0; arm < self->rules.n_arms; arm++)
    if (touches (place->number, self->seat_spots[arm]))
      return TRUE;

  return touches (place->number, self->middle);
}

void
cauri_layout_drop_crowded_numbers (CauriLayout *self)
{
  for (int cell = 1; cell <= self->rules.track_length; cell++)
    if (cauri_layout_shows_number (self, cell) && is_crowded (self, self->by_cell[0][cell]))
      self->by_cell[0][cell]->number.height = 0;
}

gboolean
cauri_layout_shows_number (const CauriLayout *self, CauriCell cell)
{
  const CauriPlace *place = self->by_cell[0][cell];

  return cauri_cell_is_track (cell) && place != NULL && place->number.height > 0;
}
