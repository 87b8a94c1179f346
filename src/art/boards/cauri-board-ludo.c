/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Ludo: bold flat colours, with yards in the corners and triangles in the middle. */

#include "cauri-canvas.h"

static CauriPoint
get_centre (const CauriOutline *outline)
{
  CauriPoint centre = outline->points[0];

  for (int i = 1; i < outline->n_points; i++)
    centre = cauri_point_mix (centre, outline->points[i], 1.0 / (i + 1));

  return centre;
}

/* The yard's own shape, @factor times as large. */
static void
draw_inset (CauriCanvas *self, const CauriOutline *yard, double factor, const char *classes)
{
  CauriPoint centre = get_centre (yard);
  CauriOutline inset = *yard;

  for (int i = 0; i < inset.n_points; i++)
    inset.points[i] = cauri_point_mix (centre, inset.points[i], factor);

  cauri_canvas_polygon (self, &inset, classes);
}

static void
draw_yard (CauriCanvas *self, int arm)
{
  const CauriPlace *yard = cauri_canvas_get_place (self, arm, CAURI_CELL_BASE);
  CauriSpot seat = self->layout->seat_spots[arm];
  gboolean square = self->rules->n_arms == 4;

  cauri_canvas_polygon (self, &yard->outline, "main rule");
  if (square)
    {
      cauri_canvas_ornament (self, "bunting", cauri_spot (seat.centre, 3 * self->layout->unit), 0,
                             "tint");
      cauri_canvas_ornament (self, "court", cauri_spot (seat.centre, 3 * self->layout->unit), 0,
                             "wash edge");
    }
  else
    draw_inset (self, &yard->outline, 0.9, "hollow trim piping");

  cauri_canvas_disc (self, seat, square ? "paper line rim" : "paper edge rim");
  cauri_canvas_ornament (self, "rays", seat, 0, "wash");
  cauri_canvas_emblem (self, arm, cauri_spot_scale (seat, 0.4), "main edge inlaid");

  for (int pawn = 0; pawn < self->rules->n_pawns && cauri_canvas_is_seated (self, arm); pawn++)
    {
      CauriSpot nest = cauri_spot_scale (yard->nests[pawn], square ? 1.26 : 1.06);

      cauri_canvas_disc (self, nest, square ? "main edge rim" : "paper edge rim");
      cauri_canvas_disc (self, cauri_spot_scale (nest, 0.8), "paper");
    }
}

static void
draw_number (CauriCanvas *self, const CauriPlace *place)
{
  cauri_canvas_number (self, place->cell, place->spot.centre, 0.26 * self->layout->unit, "plain");
}

static void
draw_own_cells (CauriCanvas *self, int arm)
{
  int first = cauri_rules_get_first_cell (self->rules, arm);
  const CauriPlace *start = cauri_canvas_get_place (self, arm, first);
  const CauriPlace *tip =
    cauri_canvas_get_place (self, arm, cauri_rules_get_branch_cell (self->rules, arm));
  const CauriPlace *home = cauri_canvas_get_place (self, arm, CAURI_CELL_HOME);
  double inward = cauri_point_angle (tip->spot.centre, CAURI_BOARD_CENTRE);
  double depth = cauri_point_distance (
    CAURI_BOARD_CENTRE, cauri_point_mix (home->nests[1].centre, home->nests[2].centre, 0.5));

  cauri_canvas_polygon (self, &start->outline, "main rule");
  cauri_canvas_lane (self, arm, "main rule", "wash tread", "main edge sign");
  cauri_canvas_polygon (self, &home->outline, "main rule");
  cauri_canvas_emblem (
    self, arm, cauri_spot (cauri_point_step (CAURI_BOARD_CENTRE, inward, -0.56 * depth), 14),
    "wash");

  if (!cauri_canvas_is_seated (self, arm))
    {
      if (!self->rules->safe[first])
        draw_number (self, start);
      return;
    }

  cauri_canvas_ornament (self, "arrow", cauri_spot_scale (tip->spot, 0.52), inward, "line pointer");
  if (!self->rules->safe[first])
    cauri_canvas_ornament (self, "arrow", cauri_spot_scale (start->spot, 0.56), inward, "inked");
  for (int pawn = 0; pawn < self->rules->n_pawns; pawn++)
    cauri_canvas_disc (self, cauri_spot_scale (home->nests[pawn], 0.8), "wash tread");
}

static gboolean
is_blank (const CauriCanvas *self, const CauriPlace *place)
{
  return !self->rules->safe[place->cell] &&
         place->cell != cauri_rules_get_first_cell (self->rules, place->arm) &&
         (place->cell != cauri_rules_get_branch_cell (self->rules, place->arm) ||
          !cauri_canvas_is_seated (self, place->arm));
}

static void
draw_field (CauriCanvas *self, int arm)
{
  cauri_canvas_sector (self, arm, "wash");
}

void
cauri_canvas_draw_ludo (CauriCanvas *self)
{
  cauri_canvas_for_each_arm (self, draw_field);
  if (self->rules->n_arms > 4)
    cauri_canvas_backdrop (self, "sunburst");
  cauri_canvas_for_each_arm (self, draw_yard);

  for (int cell = 1; cell <= self->rules->track_length; cell++)
    {
      const CauriPlace *place = cauri_canvas_get_place (self, 0, cell);

      cauri_canvas_polygon (self, &place->outline, "paper rule");
      if (is_blank (self, place))
        draw_number (self, place);
    }

  cauri_canvas_for_each_arm (self, draw_own_cells);
  cauri_canvas_mark_safe_cells (self, "star", 0.82);
  cauri_canvas_backdrop (self, "frame");
}
