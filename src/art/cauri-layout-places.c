/* SPDX-License-Identifier: GPL-3.0-or-later */

/* What every board is built from: arm space, and places of the common shapes. */

#include "cauri-layout-private.h"
#include "cauri-point.h"

/* Pawns that share a cell keep this far inside its edge, in steps. */
#define ROOM_MARGIN 0.02
/* Round bases keep this far from the arms and the frame, in the units of the picture. */
#define BASE_MARGIN 3.5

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

void
cauri_layout_nest_in_row (
  const CauriLayout *self, CauriPlace *place, CauriPoint first, CauriPoint last, double radius)
{
  for (int pawn = 0; pawn < self->rules.n_pawns; pawn++)
    {
      CauriPoint centre = cauri_point_mix (first, last, pawn / (self->rules.n_pawns - 1.0));

      place->nests[pawn] = cauri_layout_map_spot (self, place->arm, centre, radius);
      place->nests[pawn].radius = MIN (place->nests[pawn].radius, self->pawn_radius);
    }
  place->spot = place->nests[0];
}

void
cauri_layout_nest_in_arc (const CauriLayout *self, CauriPlace *place, double distance, double step)
{
  /* The four nests of a cross stand square to the board. */
  gboolean square = self->rules.n_arms == 4 && self->rules.n_pawns == 4;
  double middle = square ? 0 : cauri_point_angle (place->disc.centre, CAURI_BOARD_CENTRE);

  for (int pawn = 0; pawn < self->rules.n_pawns; pawn++)
    {
      double angle = middle + step * (pawn - (self->rules.n_pawns - 1) / 2.0);

      place->nests[pawn] = cauri_spot (
        cauri_point_step (place->disc.centre, angle, distance * self->unit), self->pawn_radius);
    }
  place->spot = place->nests[0];
}

/* Eight arms leave a triangle in each corner, and the two nearest seats take half of it each. */
static void
seat_in_corner (CauriLayout *self, const CauriPlace *base)
{
  double side = CAURI_BOARD_REACH * (2 - G_SQRT2);
  double radius = side * (G_SQRT2 - 1) / 2;
  double near = CAURI_BOARD_REACH - side / 2;
  double far = CAURI_BOARD_REACH - radius;
  double x = base->disc.centre.x - CAURI_BOARD_MIDDLE;
  double y = base->disc.centre.y - CAURI_BOARD_MIDDLE;
  gboolean at_side = fabs (x) > fabs (y);
  CauriPoint centre = { CAURI_BOARD_MIDDLE + copysign (at_side ? far : near, x),
                        CAURI_BOARD_MIDDLE + copysign (at_side ? near : far, y) };

  self->seat_spots[base->arm] = cauri_spot (centre, radius - BASE_MARGIN);
}

CauriPlace *
cauri_layout_add_star_base (CauriLayout *self, int arm, double half_width)
{
  gboolean six = self->rules.n_arms == 6;
  double spread = sin (cauri_layout_get_half_angle (self));
  /* The largest disc that fits the tightest gap: with six arms, one that faces the frame squarely.
   */
  double facing = six ? 1 : cos (cauri_layout_get_half_angle (self));
  double distance = (CAURI_BOARD_REACH / self->unit + half_width) / (facing + spread);
  double radius = distance * spread - half_width - BASE_MARGIN / self->unit;
  CauriPlace *base = cauri_layout_add_disc (self, arm, CAURI_CELL_BASE,
                                            cauri_layout_between_arms (self, distance, 0), radius);

  cauri_layout_nest_in_arc (self, base, 0.55 * radius, G_PI / 2);
  if (!six)
    seat_in_corner (self, base);

  return base;
}
