/* SPDX-License-Identifier: GPL-3.0-or-later */

/* What a click at a point is meant for. */

#include "cauri-layout-private.h"
#include "cauri-point.h"

/* In steps: to just short of the middle of the next cell. */
#define REACH 0.9
/* A click is between two targets unless one is this many times as far from it as the other. */
#define CLEARLY 1.5

static const CauriPlace *
get_place (const CauriLayout *self, CauriTarget target)
{
  return cauri_layout_get_pawn_place (self, target.colour, target.cell);
}

gboolean
cauri_layout_is_same_place (const CauriLayout *self, CauriTarget a, CauriTarget b)
{
  return get_place (self, a) == get_place (self, b);
}

/* A ray from a point inside crosses the edge an odd number of times. */
gboolean
cauri_outline_contains (const CauriOutline *outline, CauriPoint point)
{
  gboolean inside = FALSE;

  for (int i = 0; i < outline->n_points; i++)
    {
      CauriPoint a = outline->points[i];
      CauriPoint b = outline->points[(i + 1) % outline->n_points];

      if ((a.y > point.y) != (b.y > point.y) &&
          point.x < a.x + (b.x - a.x) * (point.y - a.y) / (b.y - a.y))
        inside = !inside;
    }

  return inside;
}

/* To the line along the middle of a long cell, and to the middle of any other. */
static double
measure_to_room (const CauriRoom *room, CauriPoint point)
{
  double x = point.x - room->centre.x;
  double y = point.y - room->centre.y;
  double along = fabs (x * room->along.x + y * room->along.y);
  double across = y * room->along.x - x * room->along.y;

  return hypot (MAX (along - MAX (room->length - room->width, 0) / 2, 0), across);
}

static double
measure (const CauriLayout *self, CauriTarget target, CauriPoint point)
{
  const CauriPlace *place = get_place (self, target);
  double distance = cauri_point_distance (point, place->spot.centre);

  if (place->cell != CAURI_CELL_BASE && place->cell != CAURI_CELL_HOME)
    distance = MIN (distance, measure_to_room (&place->room, point));
  else if (target.pawn >= 0)
    return cauri_point_distance (point, place->nests[target.pawn].centre);
  else
    for (int pawn = 0; pawn < self->rules.n_pawns; pawn++)
      distance = MIN (distance, cauri_point_distance (point, place->nests[pawn].centre));

  /* However large a cell is, all of it counts. */
  return cauri_outline_contains (&place->outline, point) ? MIN (distance, self->unit / 2)
                                                         : distance;
}

static gboolean
is_on_a_cup (const CauriLayout *self, CauriPoint point)
{
  for (CauriSeat seat = 0; seat < self->rules.n_seats; seat++)
    {
      CauriSpot cup = cauri_layout_get_seat_spot (self, seat);

      if (cauri_point_distance (point, cup.centre) < cup.radius)
        return TRUE;
    }

  return FALSE;
}

const CauriTarget *
cauri_layout_find_target (const CauriLayout *self,
                          const CauriTarget *targets,
                          int n_targets,
                          CauriPoint point,
                          double fingertip)
{
  const CauriTarget *nearest = NULL;
  double least = MAX (REACH * self->unit, fingertip);

  if (is_on_a_cup (self, point))
    return NULL;

  for (int i = 0; i < n_targets; i++)
    {
      double distance = measure (self, targets[i], point);

      if (distance < least)
        {
          least = distance;
          nearest = &targets[i];
        }
    }

  for (int i = 0; i < n_targets && nearest != NULL; i++)
    if (!cauri_layout_is_same_place (self, targets[i], *nearest) &&
        measure (self, targets[i], point) <= CLEARLY * least)
      return NULL;

  return nearest;
}
