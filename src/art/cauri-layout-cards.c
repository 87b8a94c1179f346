/* SPDX-License-Identifier: GPL-3.0-or-later */

/* The boards of the card games, whose cells are holes. */

#include "cauri-layout-private.h"
#include "cauri-point.h"

/* In steps from one hole to the next. */
#define PAWN_RADIUS 0.47
#define CELL_RADIUS 0.495
#define ARM_HALF_WIDTH 2.62

/* The steps from the middle of an arm's tip to the hole that it shares with the next arm. */
#define HALF_ARM 8

static void
set_unit (CauriLayout *self, double unit)
{
  self->unit = unit;
  self->pawn_radius = PAWN_RADIUS * unit;
}

static CauriPlace *
add_hole (CauriLayout *self, int arm, int cell, CauriPoint centre)
{
  return cauri_layout_add_disc (self, arm, cell, centre, CELL_RADIUS);
}

/* Lays the track round one arm, outward on both sides from @tip_cell. Each step has a heading in
 * degrees, where 0 is across the arm and 90 is toward the middle. Returns how far out the tip is.
 */
static double
add_arm_track (CauriLayout *self, int arm, int tip_cell, const double headings[HALF_ARM])
{
  CauriPoint points[HALF_ARM + 1] = { { 0, 0 } };
  double tip;

  for (int i = 0; i < HALF_ARM; i++)
    points[i + 1] = cauri_point_step (points[i], -headings[i] * G_PI / 180, 1);

  /* The last hole must lie midway between two arms. */
  tip = points[HALF_ARM].x / tan (cauri_layout_get_half_angle (self)) - points[HALF_ARM].y;
  set_unit (self, CAURI_BOARD_REACH / (tip + 0.62));

  for (int i = 1 - HALF_ARM; i <= HALF_ARM; i++)
    add_hole (self, arm, cauri_rules_wrap (&self->rules, tip_cell + i),
              cauri_point (copysign (points[ABS (i)].x, i), tip + points[ABS (i)].y));

  self->middle.radius = 0.74 * hypot (points[HALF_ARM].x, tip + points[HALF_ARM].y) * self->unit;

  return tip;
}

static void
add_lane (CauriLayout *self, int arm, int first, double y)
{
  for (int i = first; i <= self->rules.lane_length; i++)
    add_hole (self, arm, CAURI_CELL_LANE + i, cauri_point (0, y - (i - first)));
}

static void
add_round_base (CauriLayout *self, int arm, CauriPoint centre)
{
  CauriPlace *base = cauri_layout_add_disc (self, arm, CAURI_CELL_BASE, centre, 1.45);

  cauri_layout_nest_in_arc (self, base, 0.82, G_PI / 2);
}

/* Six arms leave no corner to two of the seats, so each has its spot at the end of its lane. */
static void
add_star_base (CauriLayout *self, int arm, double tip)
{
  double radius = 1.32;
  double lane_end = tip - self->rules.lane_length - 0.62;

  cauri_layout_add_star_base (self, arm, ARM_HALF_WIDTH);
  if (self->rules.n_arms != 6)
    return;

  self->seat_spots[arm] =
    cauri_layout_map_spot (self, arm, cauri_point (0, lane_end - radius), radius);
  self->middle.radius = (lane_end - 2 * radius - 0.14) * self->unit;
}

void
cauri_layout_add_keezen_arm (CauriLayout *self, int arm)
{
  int n_arms = self->rules.n_arms;
  /* Between the arms of a star the last step turns out, or the holes beside it would collide. */
  double last = n_arms == 4 ? 90 : n_arms == 6 ? 82 : 76;
  const double headings[HALF_ARM] = { 0, 0, 90, 90, 90, 90, 90, last };
  double tip = add_arm_track (self, arm, cauri_rules_get_branch_cell (&self->rules, arm), headings);

  add_lane (self, arm, 1, tip - 1);

  if (n_arms > 4)
    {
      add_star_base (self, arm, tip);
      return;
    }

  add_round_base (self, arm, cauri_point (6.9, 6.9));
  self->seat_spots[arm] = cauri_layout_map_spot (self, arm, cauri_point (4.5, 4.5), 1.72);
}

/* Dog's marbles wait in a row beside the start. */
static void
add_row_base (CauriLayout *self, int arm, CauriPoint first, CauriPoint last)
{
  enum
  {
    HALF = CAURI_MAX_OUTLINE / 2
  };
  CauriPoint edge[CAURI_MAX_OUTLINE];

  for (int i = 0; i < HALF; i++)
    {
      double angle = G_PI * i / (HALF - 1);

      edge[i] = cauri_point_step (first, angle + G_PI / 2, 0.56);
      edge[HALF + i] = cauri_point_step (last, angle - G_PI / 2, 0.56);
    }

  cauri_layout_nest_in_row (
    self, cauri_layout_add_polygon (self, arm, CAURI_CELL_BASE, edge, CAURI_MAX_OUTLINE), first,
    last, PAWN_RADIUS);
}

void
cauri_layout_add_dog_arm (CauriLayout *self, int arm)
{
  static const double cross[HALF_ARM] = { 0, 0, 90, 90, 90, 90, 45, 45 };
  static const double star[HALF_ARM] = { 0, 0, 90, 90, 90, 90, 90, 50 };
  gboolean is_cross = self->rules.n_arms == 4;
  int start = cauri_rules_get_branch_cell (&self->rules, arm);
  /* The start is the corner of the tip, and the lane slants in from it. */
  double tip = add_arm_track (self, arm, start - 2, is_cross ? cross : star);

  self->by_cell[arm][CAURI_CELL_START] = self->by_cell[arm][start];
  add_hole (self, arm, CAURI_CELL_LANE + 1, cauri_point (0.9, tip - 1.1));
  add_lane (self, arm, 2, tip - 2);

  if (!is_cross)
    {
      add_star_base (self, arm, tip);
      return;
    }

  add_row_base (self, arm, cauri_point (3.9, tip - 0.3), cauri_point (7.2, tip - 0.3));
  self->seat_spots[arm] = cauri_layout_map_spot (self, arm, cauri_point (5.55, 5.55), 2.1);
}

static CauriPoint
on_ring (double radius, double angle)
{
  return cauri_point (radius * sin (angle), radius * cos (angle));
}

static void
add_ring_hole (CauriLayout *self, int arm, int cell, double radius, double angle)
{
  CauriPlace *place = add_hole (self, arm, cell, on_ring (radius, angle));
  double outward = cauri_point_angle (CAURI_BOARD_CENTRE, place->spot.centre);

  /* A stack may spread across the ring, but not along it. */
  place->room.along = cauri_point (cos (outward), sin (outward));
  place->room.length = 1.25 * self->unit;
  place->room.width = 0.93 * self->unit;
}

void
cauri_layout_add_partners_arm (CauriLayout *self, int arm)
{
  /* The start takes up a little more of the ring than a counted cell. */
  double start_gap = 1.12;
  double step = G_PI / 2 / (self->rules.arm_length - 1 + 2 * start_gap);
  double ring = 1.01 / step;
  int branch = cauri_rules_get_branch_cell (&self->rules, arm);

  set_unit (self, CAURI_BOARD_REACH / (ring + 0.75));
  add_ring_hole (self, arm, branch, ring, 0);
  add_ring_hole (self, arm, CAURI_CELL_START, ring, start_gap * step);
  for (int i = 1; i < self->rules.arm_length; i++)
    add_ring_hole (self, arm, cauri_rules_wrap (&self->rules, branch + i), ring,
                   (2 * start_gap + i - 1) * step);

  add_lane (self, arm, 1, ring - 1.3);
  add_round_base (self, arm, on_ring (ring - 2.7, 0.37));
  self->seat_spots[arm] = cauri_layout_map_spot (self, arm, on_ring (ring - 3.35, 1.04), 2);
  self->middle.radius = 3.4 * self->unit;
}
