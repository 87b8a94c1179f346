/* SPDX-License-Identifier: GPL-3.0-or-later */

/* What every board is built from: arm space, and places of the common shapes. */

#include "cauri-layout-private.h"
#include "cauri-point.h"

/* Pawns that share a cell keep this far inside its edge, in steps. */
#define ROOM_MARGIN 0.02

void
cauri_layout_set_reach (CauriLayout *self, double reach)
{
  self->unit = CAURI_BOARD_REACH / reach;
  self->pawn_radius = CAURI_PAWN_RADIUS * self->unit;
}

double
cauri_layout_get_half_angle (const CauriLayout *self)
{
  return G_PI / self->rules.n_arms;
}

CauriPoint
cauri_layout_map (const CauriLayout *self, int arm, double x, double y)
{
  double angle = 2 * cauri_layout_get_half_angle (self) * (arm - self->bottom_arm);
  double mirror = self->rules.clockwise ? -1 : 1;

  return cauri_point (CAURI_BOARD_MIDDLE +
                        mirror * self->unit * (x * cos (angle) + y * sin (angle)),
                      CAURI_BOARD_MIDDLE + self->unit * (y * cos (angle) - x * sin (angle)));
}

CauriSpot
cauri_layout_map_spot (const CauriLayout *self, int arm, CauriPoint centre, double radius)
{
  return cauri_spot (cauri_layout_map (self, arm, centre.x, centre.y), radius * self->unit);
}

CauriOutline
cauri_layout_map_outline (const CauriLayout *self, int arm, const CauriPoint *points, int n_points)
{
  CauriOutline outline = { .n_points = n_points };

  for (int i = 0; i < n_points; i++)
    outline.points[i] = cauri_layout_map (self, arm, points[i].x, points[i].y);

  return outline;
}

CauriPoint
cauri_layout_between_arms (const CauriLayout *self, double distance, double aside)
{
  double angle = cauri_layout_get_half_angle (self);

  return cauri_point (distance * sin (angle) - aside * cos (angle),
                      distance * cos (angle) + aside * sin (angle));
}

static CauriPlace *
add_place (CauriLayout *self, int arm, int cell, CauriPoint centre, double length)
{
  CauriPlace *place = g_new0 (CauriPlace, 1);
  gboolean shared = cauri_cell_is_track (cell) || cauri_cell_is_pocket (cell);
  double across = cauri_point_angle (CAURI_BOARD_CENTRE, cauri_layout_map (self, arm, 1, 0));

  place->cell = (CauriCell) cell;
  place->arm = arm;
  place->spot = cauri_spot (cauri_layout_map (self, arm, centre.x, centre.y), self->pawn_radius);
  place->room = (CauriRoom){
    .centre = place->spot.centre,
    .along = { cos (across), sin (across) },
    .length = (length - 2 * ROOM_MARGIN) * self->unit,
    .width = (1 - 2 * ROOM_MARGIN) * self->unit,
  };

  g_ptr_array_add (self->places, place);
  for (int row = 0; row < self->rules.n_arms; row++)
    if (shared || row == arm)
      self->by_cell[row][cell] = place;

  return place;
}

CauriPlace *
cauri_layout_add_polygon (CauriLayout *self, int arm, int cell, const CauriPoint *points, int n)
{
  CauriPoint centre = { 0, 0 };
  CauriPlace *place;

  for (int i = 0; i < n; i++)
    centre = cauri_point (centre.x + points[i].x / n, centre.y + points[i].y / n);

  place = add_place (self, arm, cell, centre, 1);
  place->outline = cauri_layout_map_outline (self, arm, points, n);

  return place;
}

CauriPlace *
cauri_layout_add_box (CauriLayout *self, int arm, int cell, CauriPoint centre, double length)
{
  CauriPlace *place = add_place (self, arm, cell, centre, length);
  const CauriPoint corners[] = {
    { centre.x - length / 2, centre.y - 0.5 },
    { centre.x + length / 2, centre.y - 0.5 },
    { centre.x + length / 2, centre.y + 0.5 },
    { centre.x - length / 2, centre.y + 0.5 },
  };

  place->outline = cauri_layout_map_outline (self, arm, corners, G_N_ELEMENTS (corners));

  return place;
}

CauriPlace *
cauri_layout_add_disc (CauriLayout *self, int arm, int cell, CauriPoint centre, double radius)
{
  CauriPlace *place = add_place (self, arm, cell, centre, 1);

  place->disc = cauri_spot (place->spot.centre, radius * self->unit);
  place->room.length = place->room.width = G_SQRT2 * place->disc.radius;
  place->outline.n_points = CAURI_MAX_OUTLINE;
  for (int i = 0; i < CAURI_MAX_OUTLINE; i++)
    place->outline.points[i] =
      cauri_point_step (place->disc.centre, 2 * G_PI * i / CAURI_MAX_OUTLINE, place->disc.radius);

  return place;
}
