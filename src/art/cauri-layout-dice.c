/* SPDX-License-Identifier: GPL-3.0-or-later */

/* The boards of the dice games, whose arms are three columns of cells. */

#include "cauri-layout-private.h"
#include "cauri-point.h"

/* How much of a cell's height a pawn's radius is. */
#define PAWN_RADIUS 0.47

static void
set_scale (CauriLayout *self, double reach)
{
  self->unit = CAURI_BOARD_REACH / reach;
  self->pawn_radius = PAWN_RADIUS * self->unit;
}

/* How far out two neighbouring arms part, if their cells are @length long. */
static double
get_fork (const CauriLayout *self, double length)
{
  return 1.5 * length / tan (cauri_layout_get_half_angle (self));
}

/* The cell in the outer column on @side, +1 or -1, at @row rows from the tip. */
static int
get_side_cell (const CauriLayout *self, int arm, int side, int row)
{
  int branch = cauri_rules_get_branch_cell (&self->rules, arm);

  return cauri_rules_wrap (&self->rules, branch + side * (row + 1));
}

/* The tip, the lane, and the first @n_rows of both outer columns. The arm ends at @tip. */
static void
add_columns (CauriLayout *self, int arm, double length, double tip, int n_rows)
{
  cauri_layout_add_box (self, arm, cauri_rules_get_branch_cell (&self->rules, arm),
                        cauri_point (0, tip - 0.5), length);

  for (int row = 1; row <= self->rules.lane_length; row++)
    cauri_layout_add_box (self, arm, CAURI_CELL_LANE + row, cauri_point (0, tip - 0.5 - row),
                          length);

  for (int side = -1; side <= 1; side += 2)
    for (int row = 0; row < n_rows; row++)
      cauri_layout_add_box (self, arm, get_side_cell (self, arm, side, row),
                            cauri_point (side * length, tip - 0.5 - row), length);
}

/* Lines the nests up along the edge, at @edge, of this arm's share of the middle. */
static void
nest_along_edge (const CauriLayout *self, CauriPlace *place, double edge)
{
  double angle = cauri_layout_get_half_angle (self);
  double radius = edge * tan (angle) / (3 + 1 / cos (angle) + tan (angle));
  double y = edge - radius;

  cauri_layout_nest_in_row (self, place, cauri_point (-2.96 * radius, y),
                            cauri_point (2.96 * radius, y), 0.95 * radius);
}

static CauriPlace *
add_home (CauriLayout *self, int arm, double edge)
{
  double x = edge * tan (cauri_layout_get_half_angle (self));
  const CauriPoint corners[] = { { 0, 0 }, { x, edge }, { -x, edge } };
  CauriPlace *home = cauri_layout_add_polygon (self, arm, CAURI_CELL_HOME, corners, 3);

  nest_along_edge (self, home, edge);

  return home;
}

static void
add_mitred_cell (CauriLayout *self, int arm, int side, double length)
{
  double angle = cauri_layout_get_half_angle (self);
  double fork = get_fork (self, length);
  double near = length / 2;
  /* Two pawns reach a little less far than the middle of the slanting edge. */
  double far = (fork - 0.5) * tan (angle) - PAWN_RADIUS * (1 / cos (angle) - 1);
  const CauriPoint corners[] = {
    { side * near, fork - 1 },
    { side * (fork - 1) * tan (angle), fork - 1 },
    { side * 3 * near, fork },
    { side * near, fork },
  };
  int cell = get_side_cell (self, arm, side, self->rules.lane_length);
  CauriPlace *place = cauri_layout_add_polygon (self, arm, cell, corners, 4);

  place->spot.centre = cauri_layout_map (self, arm, side * length, fork - 0.5);
  place->room.centre = cauri_layout_map (self, arm, side * (near + far) / 2, fork - 0.5);
  place->room.length = (far - near) * self->unit;
}

/* A round base whose pawns, of radius @pawn, stand just inside its rim and round the seat spot. */
static void
add_ring_base (CauriLayout *self, int arm, CauriPoint centre, double radius, double pawn)
{
  CauriPlace *base = cauri_layout_add_disc (self, arm, CAURI_CELL_BASE, centre, radius);
  double distance = radius - 1.36 * pawn;

  cauri_layout_nest_in_arc (self, base, distance, 2 * G_PI / self->rules.n_pawns);
  for (int i = 0; i < self->rules.n_pawns; i++)
    base->nests[i].radius = pawn * self->unit;
  base->spot = base->nests[0];
  self->seat_spots[arm] = cauri_layout_map_spot (self, arm, centre, distance - 1.26 * pawn);
}

/* Six arms leave no corner to two of the seats, so every base holds its own seat spot, with the
 * nests in a crescent on the inner side. */
static void
seat_in_base (CauriLayout *self, CauriPlace *base)
{
  double nest = self->pawn_radius * 1.04;
  double distance = base->disc.radius * 0.96 - nest;
  double outward = cauri_point_angle (CAURI_BOARD_CENTRE, base->disc.centre);
  CauriPoint centre = cauri_point_step (base->disc.centre, outward, nest * 1.2);

  cauri_layout_nest_in_arc (self, base, distance / self->unit, 2 * asin (nest / distance));
  self->seat_spots[base->arm] =
    cauri_spot (centre, MIN (cauri_point_distance (centre, base->nests[0].centre) - nest,
                             base->disc.radius * 0.96 - nest * 1.2));
}

void
cauri_layout_add_parchis_arm (CauriLayout *self, int arm)
{
  int n_arms = self->rules.n_arms;
  /* The cells of a star are shorter than the traditional 7 by 3: that shrinks its middle, which
   * makes every row taller and every pawn larger. */
  double length = n_arms == 4 ? 7.0 / 3 : n_arms == 6 ? 1.9 : 1.75;
  double fork = get_fork (self, length);
  double tip = fork + self->rules.lane_length;
  double half_base = (tip - fork) / 2;

  set_scale (self, tip);
  add_columns (self, arm, length, tip, self->rules.lane_length);
  add_mitred_cell (self, arm, -1, length);
  add_mitred_cell (self, arm, 1, length);
  add_home (self, arm, fork - 1);

  if (n_arms == 4)
    add_ring_base (self, arm, cauri_point (fork + half_base, fork + half_base), half_base - 0.14,
                   0.57);
  else if (n_arms == 6)
    seat_in_base (self, cauri_layout_add_star_base (self, arm, 1.5 * length));
  else
    cauri_layout_add_star_base (self, arm, 1.5 * length);
}

static void
add_square_yard (CauriLayout *self, int arm, double near, double far)
{
  const CauriPoint corners[] = { { near, near }, { far, near }, { far, far }, { near, far } };
  CauriPlace *yard = cauri_layout_add_polygon (self, arm, CAURI_CELL_BASE, corners, 4);
  CauriPoint centre = cauri_point_mix (corners[0], corners[2], 0.5);

  self->seat_spots[arm] = cauri_layout_map_spot (self, arm, centre, 1.42);
  for (int pawn = 0; pawn < self->rules.n_pawns; pawn++)
    yard->nests[pawn] =
      cauri_layout_map_spot (self, arm, cauri_point_mix (centre, corners[pawn], 0.5), PAWN_RADIUS);
  yard->spot = yard->nests[0];
}

/* Between two of six arms there is just room for a triangle with equal sides. */
static void
add_triangular_yard (CauriLayout *self, int arm, double side)
{
  double near = 3;
  double far = near + side * cos (G_PI / 6);
  const CauriPoint corners[] = {
    cauri_layout_between_arms (self, near, 0),
    cauri_layout_between_arms (self, far, -side / 2),
    cauri_layout_between_arms (self, far, side / 2),
  };
  CauriPlace *yard = cauri_layout_add_polygon (self, arm, CAURI_CELL_BASE, corners, 3);

  cauri_layout_nest_in_row (self, yard, cauri_layout_between_arms (self, far - 0.76, 1.62),
                            cauri_layout_between_arms (self, far - 0.76, -1.62), PAWN_RADIUS);
  self->seat_spots[arm] =
    cauri_layout_map_spot (self, arm, cauri_layout_between_arms (self, near + 2.7, 0), 1.12);
}

void
cauri_layout_add_ludo_arm (CauriLayout *self, int arm)
{
  int n_rows = self->rules.lane_length + 1;
  double fork = get_fork (self, 1);

  set_scale (self, fork + n_rows);
  add_columns (self, arm, 1, fork + n_rows, n_rows);
  add_home (self, arm, fork);

  if (self->rules.n_arms == 4)
    add_square_yard (self, arm, fork, fork + n_rows);
  else
    add_triangular_yard (self, arm, n_rows);
}

/* Pawns wait along the edge of the middle square, and end in the heart of it. */
static void
add_pachisi_middle (CauriLayout *self, int arm, double edge)
{
  double inner = 0.62 * edge;
  double radius = inner / (3 + G_SQRT2);
  const CauriPoint corners[] = {
    { -inner, inner },
    { inner, inner },
    { edge, edge },
    { -edge, edge },
  };
  CauriPlace *home = add_home (self, arm, inner);

  nest_along_edge (self, cauri_layout_add_polygon (self, arm, CAURI_CELL_BASE, corners, 4), edge);

  /* Three and one are larger here than four in a row. */
  for (int pawn = 0; pawn < self->rules.n_pawns; pawn++)
    {
      CauriPoint centre = pawn < 3 ? cauri_point (2 * radius * (pawn - 1), inner - radius)
                                   : cauri_point (0, inner - 3 * radius);

      home->nests[pawn] = cauri_layout_map_spot (self, arm, centre, 0.97 * radius);
    }
  home->spot = home->nests[0];
}

void
cauri_layout_add_pachisi_arm (CauriLayout *self, int arm)
{
  /* Cells a little longer than square make a middle that holds sixteen pawns. */
  double length = 1.45;
  int n_rows = self->rules.lane_length + 1;
  double fork = get_fork (self, length);
  CauriPlace **by_cell = self->by_cell[arm];

  set_scale (self, fork + n_rows + 0.2);
  add_columns (self, arm, length, fork + n_rows, n_rows);
  add_pachisi_middle (self, arm, fork);
  self->seat_spots[arm] = cauri_layout_map_spot (self, arm, cauri_point (6.55, 6.55), 2.35);

  by_cell[CAURI_CELL_OUT + n_rows] = by_cell[cauri_rules_get_branch_cell (&self->rules, arm)];
  for (int row = 1; row < n_rows; row++)
    by_cell[CAURI_CELL_OUT + row] = by_cell[CAURI_CELL_LANE + n_rows - row];
}

void
cauri_layout_add_shish_besh_arm (CauriLayout *self, int arm)
{
  int n_rows = self->rules.lane_length + 1;
  double tip = get_fork (self, 1) + n_rows;

  set_scale (self, tip + 0.3);
  add_columns (self, arm, 1, tip, n_rows);
  cauri_layout_add_box (self, arm, get_side_cell (self, arm, 1, n_rows), cauri_point (1, 1), 1);
  cauri_layout_add_box (self, arm, CAURI_CELL_START, cauri_point (2, tip - 0.5), 1);
  add_ring_base (self, arm, cauri_point (5.14, 5.14), 2.46, PAWN_RADIUS);

  for (int side = -1; side <= 1; side += 2)
    for (int row = 0; row < n_rows; row++)
      {
        int cell = get_side_cell (self, arm, side, row);

        if (cauri_rules_has_pocket (&self->rules, cell))
          cauri_layout_add_box (self, arm, CAURI_CELL_POCKET + cell,
                                cauri_point (2 * side, tip - 0.5 - row), 1);
      }
}
