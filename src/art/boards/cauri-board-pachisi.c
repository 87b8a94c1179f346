/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Pachisi: a cross of embroidered cloth, laid on a woven rug, with a mat for each player. */

#include "art/cauri-look.h"

/* A cell has room for a pawn and, beside it, a number. */
#define CELL_LENGTH 1.45

static void
add_arm (CauriLayout *self, int arm)
{
  int n_rows = self->rules.lane_length + 1;
  double fork = cauri_layout_get_fork (self, CELL_LENGTH);
  CauriPlace **by_cell = self->by_cell[arm];

  cauri_layout_set_reach (self, fork + n_rows);
  cauri_layout_add_columns (self, arm, CELL_LENGTH, fork + n_rows, n_rows);
  cauri_layout_add_home (self, arm, fork);
  /* The middle has room for sixteen pawns only, so those that wait do so on their mats. */
  cauri_layout_add_ring_base (self, arm, cauri_point (6.42, 6.42), 3.3, 0.68);

  for (int side = -1; side <= 1; side += 2)
    for (int row = 0; row < n_rows; row++)
      {
        int cell = cauri_layout_get_side_cell (self, arm, side, row);

        if (!self->rules.safe[cell])
          cauri_layout_number_oblong (self, cell, side, 0.24, 0.71, 0.24);
      }

  by_cell[CAURI_CELL_OUT + n_rows] = by_cell[cauri_rules_get_branch_cell (&self->rules, arm)];
  for (int row = 1; row < n_rows; row++)
    by_cell[CAURI_CELL_OUT + row] = by_cell[CAURI_CELL_LANE + n_rows - row];
}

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
  const CauriPlace *base = cauri_canvas_get_place (self, arm, CAURI_CELL_BASE);
  CauriSpot seat = self->layout->seat_spots[arm];

  cauri_canvas_ornament (self, "scallops", base->disc, 0, "main line");
  cauri_canvas_ornament (self, "mirrors", base->disc, 0, "tint");
  cauri_canvas_disc (self, cauri_spot_scale (base->disc, 0.7), "dark");
  cauri_canvas_ornament (self, "lotus", seat, 0, "hollow trim");
  cauri_canvas_emblem (self, arm, cauri_spot_scale (seat, 0.26), "light");

  for (int pawn = 0; pawn < self->rules->n_pawns && cauri_canvas_is_seated (self, arm); pawn++)
    cauri_canvas_disc (self, cauri_spot_scale (base->nests[pawn], 1.2), "cotton zari nest");
}

static void
draw_tassels (CauriCanvas *self, int arm)
{
  for (int side = -1; side <= 1; side += 2)
    {
      const CauriPlace *tip = cauri_canvas_get_place (self, arm, get_tip (self, arm));
      const CauriPlace *corner = cauri_canvas_get_place (
        self, arm, cauri_rules_wrap (self->rules, get_tip (self, arm) + side));
      double angle = cauri_point_angle (tip->room.centre, corner->room.centre);
      CauriPoint knot = cauri_point_step (corner->room.centre, angle, 1.0 * self->layout->unit);

      cauri_canvas_ornament (self, "tassel", cauri_spot (knot, 48), angle, "main edge");
    }
}

static void
draw_track_cell (CauriCanvas *self, int cell)
{
  const CauriPlace *place = cauri_canvas_get_place (self, 0, cell);

  cauri_canvas_polygon (self, &place->outline, cell % 2 == 0 ? "cotton seam" : "saffron seam");
  if (self->rules->safe[cell])
    return;

  cauri_canvas_ornament (self, "sprig", place->spot, 0, "");
  cauri_canvas_number (self, place, "plain");
}

static void
draw_own_cells (CauriCanvas *self, int arm)
{
  const CauriPlace *home = cauri_canvas_get_place (self, arm, CAURI_CELL_HOME);

  cauri_canvas_lane (self, arm, "main seam", "wash sewn", "main edge sign");
  cauri_canvas_polygon (self, &home->outline, "brocade");
}

static void
draw_berths (CauriCanvas *self, int arm)
{
  const CauriPlace *home = cauri_canvas_get_place (self, arm, CAURI_CELL_HOME);

  for (int pawn = 0; pawn < self->rules->n_pawns && cauri_canvas_is_seated (self, arm); pawn++)
    cauri_canvas_disc (self, cauri_spot_scale (home->nests[pawn], 0.62), "wash line nest");
}

static void
draw (CauriCanvas *self)
{
  CauriOutline shadow = get_hem (self, 0.32, 4);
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
  cauri_canvas_mark_safe_cells (self, "castle", 0.98);
  cauri_canvas_ornament (self, "heart", cauri_spot (CAURI_BOARD_CENTRE, heart), 0, "");
  cauri_canvas_for_each_arm (self, draw_berths);
}

const CauriLook cauri_look_pachisi = { .add_arm = add_arm, .draw = draw };
