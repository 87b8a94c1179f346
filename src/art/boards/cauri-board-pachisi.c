/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Pachisi: a cross of embroidered cloth, laid on a woven rug, with a mat for each player. */

#include "cauri-canvas.h"

static int
get_tip (const CauriCanvas *self, int arm)
{
  return cauri_rules_get_branch_cell (self->rules, arm);
}

/* The edge of the whole cross, moved down by @drop. */
static CauriOutline
get_hem (const CauriCanvas *self, double margin, double drop)
{
  const CauriLayout *layout = self->layout;
  const CauriPlace *tip = cauri_canvas_get_place (self, 0, get_tip (self, 0));
  double end = cauri_point_distance (CAURI_BOARD_CENTRE, tip->spot.centre) / layout->unit + 0.5;
  double side = end - self->rules->lane_length - 1;
  const CauriPoint corners[] = { { -side, end }, { side, end }, { side, side } };
  CauriOutline hem = { 0 };

  for (int arm = 0; arm < self->rules->n_arms; arm++)
    for (gsize i = 0; i < G_N_ELEMENTS (corners); i++)
      {
        CauriPoint point = cauri_layout_map (
          layout, arm, corners[i].x + copysign (margin, corners[i].x), corners[i].y + margin);

        hem.points[hem.n_points++] = cauri_point (point.x, point.y + drop);
      }

  return hem;
}

static void
draw_mat (CauriCanvas *self, int arm)
{
  CauriSpot seat = self->layout->seat_spots[arm];
  CauriSpot mat = cauri_spot_scale (seat, 1.42);

  cauri_canvas_ornament (self, "scallops", mat, 0, "main line");
  cauri_canvas_ornament (self, "mirrors", mat, 0, "tint");
  cauri_canvas_disc (self, seat, "dark");
  cauri_canvas_ornament (self, "lotus", cauri_spot_scale (seat, 0.9), 0, "hollow trim");
  cauri_canvas_emblem (self, arm, cauri_spot_scale (seat, 0.22), "light");
}

static void
draw_tassels (CauriCanvas *self, int arm)
{
  for (int side = -1; side <= 1; side += 2)
    {
      const CauriPlace *tip = cauri_canvas_get_place (self, arm, get_tip (self, arm));
      const CauriPlace *corner = cauri_canvas_get_place (
        self, arm, cauri_rules_wrap (self->rules, get_tip (self, arm) + side));
      double angle = cauri_point_angle (tip->spot.centre, corner->spot.centre);
      CauriPoint knot = cauri_point_step (corner->spot.centre, angle, 1.0 * self->layout->unit);

      cauri_canvas_ornament (self, "tassel", cauri_spot (knot, 62), angle, "main edge");
    }
}

static void
draw_track_cell (CauriCanvas *self, int cell)
{
  const CauriPlace *place = cauri_canvas_get_place (self, 0, cell);

  cauri_canvas_polygon (self, &place->outline, cell % 2 == 0 ? "cotton seam" : "saffron seam");
  if (self->rules->safe[cell])
    return;

  cauri_canvas_ornament (self, "sprigs", place->spot, cauri_canvas_get_slant (place), "");
  cauri_canvas_number (self, cell, place->spot.centre, 0.3 * self->layout->unit, "plain");
}

static void
draw_own_cells (CauriCanvas *self, int arm)
{
  const CauriPlace *base = cauri_canvas_get_place (self, arm, CAURI_CELL_BASE);
  const CauriPlace *home = cauri_canvas_get_place (self, arm, CAURI_CELL_HOME);

  cauri_canvas_lane (self, arm, "main seam", "dark sewn", "light");
  cauri_canvas_polygon (self, &base->outline, "wash seam");
  cauri_canvas_polygon (self, &home->outline, "brocade");

  for (int pawn = 0; pawn < self->rules->n_pawns && cauri_canvas_is_seated (self, arm); pawn++)
    {
      cauri_canvas_disc (self, cauri_spot_scale (base->nests[pawn], 0.6), "hollow line nest");
    }
}

static void
draw_stitches (CauriCanvas *self)
{
  for (guint i = 0; i < self->layout->places->len; i++)
    {
      const CauriPlace *place = g_ptr_array_index (self->layout->places, i);

      if (cauri_cell_is_track (place->cell))
        cauri_canvas_ornament (self, "stitches", place->spot, cauri_canvas_get_slant (place), "");
    }
}

void
cauri_canvas_draw_pachisi (CauriCanvas *self)
{
  CauriOutline shadow = get_hem (self, 0.36, 5);
  CauriOutline cloth = get_hem (self, 0.3, 0);
  CauriOutline braid = get_hem (self, 0.21, 0);
  const CauriPlace *home = cauri_canvas_get_place (self, 0, CAURI_CELL_HOME);
  double heart = cauri_point_distance (home->outline.points[1], home->outline.points[2]) / 2;

  cauri_canvas_backdrop (self, "rug");
  cauri_canvas_for_each_arm (self, draw_mat);
  cauri_canvas_for_each_arm (self, draw_tassels);
  cauri_canvas_polygon (self, &shadow, "shadow");
  cauri_canvas_polygon (self, &cloth, "velvet");
  cauri_canvas_polygon (self, &braid, "hollow braid");

  for (int cell = 1; cell <= self->rules->track_length; cell++)
    draw_track_cell (self, cell);
  cauri_canvas_for_each_arm (self, draw_own_cells);
  cauri_canvas_mark_safe_cells (self, "castle", 1);
  draw_stitches (self);
  cauri_canvas_ornament (self, "heart", cauri_spot (CAURI_BOARD_CENTRE, heart), 0, "");
}
