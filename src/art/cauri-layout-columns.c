/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Boards whose arms are three columns of cells. */

#include "cauri-layout-private.h"
#include "cauri-point.h"

double
cauri_layout_get_fork (const CauriLayout *self, double length)
{
  return 1.5 * length / tan (cauri_layout_get_half_angle (self));
}

int
cauri_layout_get_side_cell (const CauriLayout *self, int arm, int side, int row)
{
  int branch = cauri_rules_get_branch_cell (&self->rules, arm);

  return cauri_rules_wrap (&self->rules, branch + side * (row + 1));
}

void
cauri_layout_add_columns (CauriLayout *self, int arm, double length, double tip, int n_rows)
{
  cauri_layout_add_box (self, arm, cauri_rules_get_branch_cell (&self->rules, arm),
                        cauri_point (0, tip - 0.5), length);

  for (int row = 1; row <= self->rules.lane_length; row++)
    cauri_layout_add_box (self, arm, CAURI_CELL_LANE + row, cauri_point (0, tip - 0.5 - row),
                          length);

  for (int side = -1; side <= 1; side += 2)
    for (int row = 0; row < n_rows; row++)
      cauri_layout_add_box (self, arm, cauri_layout_get_side_cell (self, arm, side, row),
                            cauri_point (side * length, tip - 0.5 - row), length);
}

/* The radius of @count nests in a row along the edge of a home. */
static double
fit_row (const CauriLayout *self, double edge, int count)
{
  double angle = cauri_layout_get_half_angle (self);

  return MIN (edge * tan (angle) / (count - 1 + 1 / cos (angle) + tan (angle)), 0.5);
}

void
cauri_layout_add_home (CauriLayout *self, int arm, double edge)
{
  double angle = cauri_layout_get_half_angle (self);
  const CauriPoint corners[] = { { 0, 0 },
                                 { edge * tan (angle), edge },
                                 { -edge * tan (angle), edge } };
  CauriPlace *home = cauri_layout_add_polygon (self, arm, CAURI_CELL_HOME, corners, 3);
  int n_pawns = self->rules.n_pawns;
  double in_row = fit_row (self, edge, n_pawns);
  double in_heap = MIN (fit_row (self, edge, n_pawns - 1), edge / (3 + 1 / sin (angle)));
  /* In a small home the pawns are larger if the last stands in the point, above the others. */
  int n_in_row = in_heap > 1.1 * in_row ? n_pawns - 1 : n_pawns;
  double radius = n_in_row < n_pawns ? in_heap : in_row;

  for (int pawn = 0; pawn < n_pawns; pawn++)
    {
      CauriPoint centre = pawn < n_in_row
                            ? cauri_point (radius * (2 * pawn - n_in_row + 1), edge - radius)
                            : cauri_point (0, edge - 3 * radius);

      home->nests[pawn] = cauri_layout_map_spot (self, arm, centre, 2 * CAURI_PAWN_RADIUS * radius);
    }
  home->spot = home->nests[0];
}
