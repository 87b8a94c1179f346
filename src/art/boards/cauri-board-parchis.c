/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Parchís: a bright printed board in a wooden frame, with a rosette for each base. */

#include "cauri-canvas.h"

static gboolean
is_star (const CauriCanvas *self)
{
  return self->rules->n_arms > 4;
}

static void
draw_field (CauriCanvas *self, int arm)
{
  cauri_canvas_sector (self, arm, "wash");
  if (is_star (self))
    cauri_canvas_sector (self, arm, "main glaze");
}

/* The scrolls that fill what a round base leaves of its square. */
static void
draw_scrolls (CauriCanvas *self, int arm)
{
  CauriSpot base = cauri_canvas_get_place (self, arm, CAURI_CELL_BASE)->disc;

  for (int corner = 0; corner < 4; corner++)
    cauri_canvas_ornament (self, "spandrel", base, corner * G_PI / 2, "main line");
}

/* Six arms leave the corners free, each within the field of one colour. */
static void
draw_corner (CauriCanvas *self, int arm)
{
  CauriPoint base = cauri_canvas_get_place (self, arm, CAURI_CELL_BASE)->disc.centre;
  double x = base.x - CAURI_BOARD_MIDDLE;
  double y = base.y - CAURI_BOARD_MIDDLE;
  CauriPoint corner = { CAURI_BOARD_MIDDLE + copysign (CAURI_BOARD_REACH, x),
                        CAURI_BOARD_MIDDLE + copysign (CAURI_BOARD_REACH, y) };
  double inward = cauri_point_angle (corner, CAURI_BOARD_CENTRE) - G_PI / 4;

  if (fabs (y) < 1)
    return;

  cauri_canvas_ornament (self, "quadrant", cauri_spot (corner, 140), inward, "wash line");
  cauri_canvas_ornament (self, "fan", cauri_spot (corner, 140), inward, "tint main line");
}

/* Rays behind a star, and a gilt edge that lifts it off them. */
static void
draw_star_ground (CauriCanvas *self)
{
  cauri_canvas_backdrop (self, "sunburst");
  if (self->rules->n_arms == 6)
    cauri_canvas_for_each_arm (self, draw_corner);

  for (int cell = 1; cell <= self->rules->track_length; cell++)
    cauri_canvas_polygon (self, &cauri_canvas_get_place (self, 0, cell)->outline, "hollow gilt");
}

static void
draw_medallion (CauriCanvas *self, int arm, CauriSpot spot)
{
  cauri_canvas_disc (self, spot, is_star (self) ? "paper line ringed" : "paper edge rim");
  cauri_canvas_ornament (self, "medallion", spot, 0, "wash line");
  cauri_canvas_emblem (self, arm, cauri_spot_scale (spot, 0.36), "main edge inlaid");
}

/* They are left plain, so that an empty one is never taken for a pawn. */
static void
draw_nests (CauriCanvas *self, const CauriPlace *base)
{
  /* As large as they can be without meeting. */
  double scale = MIN (1.33, cauri_point_distance (base->nests[0].centre, base->nests[1].centre) /
                              (2 * base->nests[0].radius));

  for (int pawn = 0; pawn < self->rules->n_pawns; pawn++)
    {
      CauriSpot nest = cauri_spot_scale (base->nests[pawn], scale);

      cauri_canvas_disc (self, nest, is_star (self) ? "paper line rim" : "paper edge rim");
      cauri_canvas_disc (self, cauri_spot_scale (nest, 0.5), "wash");
    }
}

static void
draw_base (CauriCanvas *self, int arm)
{
  const CauriPlace *base = cauri_canvas_get_place (self, arm, CAURI_CELL_BASE);
  CauriSpot seat = self->layout->seat_spots[arm];
  double outward = cauri_point_angle (CAURI_BOARD_CENTRE, base->disc.centre);

  if (!is_star (self))
    draw_scrolls (self, arm);

  cauri_canvas_disc (self, base->disc, "main edge rim");
  cauri_canvas_ornament (self, "rosette", base->disc, outward, "tint trim");
  /* Small pawns need a quiet ground. */
  if (is_star (self))
    cauri_canvas_disc (self, cauri_spot_scale (base->disc, 0.885), "wash veil");
  draw_medallion (self, arm, seat);

  if (cauri_point_distance (seat.centre, base->disc.centre) > base->disc.radius)
    cauri_canvas_emblem (self, arm, cauri_spot_scale (base->disc, 0.19), "dark");
  if (cauri_canvas_is_seated (self, arm))
    draw_nests (self, base);
}

static void
draw_home (CauriCanvas *self, int arm)
{
  const CauriPlace *home = cauri_canvas_get_place (self, arm, CAURI_CELL_HOME);
  const CauriPoint *corners = home->outline.points;
  CauriOutline facet = {
    3, { corners[0], corners[1], cauri_point_mix (corners[1], corners[2], 0.5) }
  };

  cauri_canvas_polygon (self, &home->outline, "main");
  cauri_canvas_polygon (self, &facet, "light facet");
  cauri_canvas_polygon (self, &home->outline, "hollow rule");

  for (int pawn = 0; pawn < self->rules->n_pawns && cauri_canvas_is_seated (self, arm); pawn++)
    cauri_canvas_disc (self, cauri_spot_scale (home->nests[pawn], 0.8), "wash berth");
}

static void
draw_own_cells (CauriCanvas *self, int arm)
{
  int exit = cauri_rules_get_first_cell (self->rules, arm);

  cauri_canvas_polygon (self, &cauri_canvas_get_place (self, arm, exit)->outline, "main rule");
  cauri_canvas_lane (self, arm, "main rule", "wash tread", "main edge sign");
  draw_home (self, arm);
}

/* On the cross, a number stands at the end of its cell and is seen beside a pawn. The cells of a
 * star are too short for that. */
static CauriPoint
get_number_centre (const CauriCanvas *self, const CauriPlace *place)
{
  const CauriPlace *lane = cauri_canvas_get_place (self, place->arm, CAURI_CELL_LANE + 1);
  CauriPoint along = place->room.along;
  double across = (place->spot.centre.x - lane->spot.centre.x) * along.x +
                  (place->spot.centre.y - lane->spot.centre.y) * along.y;
  double shift = is_star (self) ? 0 : (across > 1 ? -0.78 : 0.78) * self->layout->unit;

  return cauri_point_step (place->spot.centre, cauri_canvas_get_slant (place), shift);
}

static void
draw_numbers (CauriCanvas *self, int arm)
{
  for (int cell = 1; cell <= self->rules->track_length; cell++)
    {
      const CauriPlace *place = cauri_canvas_get_place (self, arm, cell);
      gboolean in_mark = is_star (self) && self->rules->safe[cell];
      gboolean on_hue = !in_mark && cell == cauri_rules_get_first_cell (self->rules, arm);
      double height = cell > 99 ? 0.36 : 0.39;

      if (place->arm == arm)
        cauri_canvas_number (self, cell, get_number_centre (self, place),
                             height * self->layout->unit, on_hue ? "inked" : "plain");
    }
}

static void
draw_centrepiece (CauriCanvas *self)
{
  CauriSpot nest = cauri_canvas_get_place (self, 0, CAURI_CELL_HOME)->nests[1];
  double clear = cauri_point_distance (CAURI_BOARD_CENTRE, nest.centre) - nest.radius;

  cauri_canvas_ornament (self, "compass", cauri_spot (CAURI_BOARD_CENTRE, 0.66 * clear), 0, "");
}

void
cauri_canvas_draw_parchis (CauriCanvas *self)
{
  cauri_canvas_for_each_arm (self, draw_field);
  if (is_star (self))
    draw_star_ground (self);
  cauri_canvas_for_each_arm (self, draw_base);

  for (int cell = 1; cell <= self->rules->track_length; cell++)
    cauri_canvas_polygon (self, &cauri_canvas_get_place (self, 0, cell)->outline,
                          self->rules->safe[cell] ? "refuge rule" : "paper rule");

  cauri_canvas_for_each_arm (self, draw_own_cells);
  cauri_canvas_mark_safe_cells (self, is_star (self) ? "safe-ring" : "safe-star",
                                is_star (self) ? 0.98 : 0.84);

  cauri_canvas_for_each_arm (self, draw_numbers);
  draw_centrepiece (self);
  cauri_canvas_backdrop (self, "frame");
}
