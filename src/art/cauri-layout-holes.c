/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Boards whose cells are holes. */

#include "cauri-layout-private.h"
#include "cauri-point.h"

/* In steps from one hole to the next. */
#define HOLE_RADIUS 0.495
#define TIP_HALF_WIDTH 2
#define ARM_HALF_WIDTH (TIP_HALF_WIDTH + 0.56)

CauriPlace *
cauri_layout_add_hole (CauriLayout *self, int arm, int cell, CauriPoint centre)
{
  return cauri_layout_add_disc (self, arm, cell, centre, HOLE_RADIUS);
}

double
cauri_layout_add_hole_track (CauriLayout *self, int arm, int tip_cell, const double *headings)
{
  int half = self->rules.arm_length / 2;
  g_autofree CauriPoint *points = g_new0 (CauriPoint, half + 1);
  double tip;

  for (int i = 0; i < half; i++)
    points[i + 1] = cauri_point_step (points[i], -headings[i] * G_PI / 180, 1);

  /* The last hole must lie midway between two arms. */
  tip = points[half].x / tan (cauri_layout_get_half_angle (self)) - points[half].y;
  cauri_layout_set_reach (self, tip + 0.58);

  for (int i = 1 - half; i <= half; i++)
    {
      CauriPoint centre = { copysign (points[ABS (i)].x, i), tip + points[ABS (i)].y };
      CauriPlace *hole =
        cauri_layout_add_hole (self, arm, cauri_rules_wrap (&self->rules, tip_cell + i), centre);

      /* Numbers across the tip would meet those down the sides. */
      if (ABS (i) > TIP_HALF_WIDTH)
        {
          double heading = (headings[ABS (i) - 1] + headings[MIN (ABS (i), half - 1)]) * G_PI / 360;
          CauriPoint inner = cauri_layout_map (
            self, arm, centre.x - copysign (1, i) * sin (heading), centre.y - cos (heading));

          cauri_layout_number (
            self, hole,
            cauri_point_angle (hole->spot.centre, i == half ? CAURI_BOARD_CENTRE : inner), 0.88,
            hole->cell > 99 ? 0.27 : 0.3);
        }
    }

  self->middle.radius = (hypot (points[half].x, tip + points[half].y) - 1.2) * self->unit;

  return tip;
}

void
cauri_layout_add_hole_lane (CauriLayout *self, int arm, int first, double y)
{
  for (int i = first; i <= self->rules.lane_length; i++)
    cauri_layout_add_hole (self, arm, CAURI_CELL_LANE + i, cauri_point (0, y - (i - first)));
}

void
cauri_layout_add_hole_star_base (CauriLayout *self, int arm, double tip)
{
  double radius = 1.2;
  double lane_end = tip - self->rules.lane_length - 0.62;

  cauri_layout_add_star_base (self, arm, ARM_HALF_WIDTH);
  if (self->rules.n_arms != 6)
    return;

  /* Six arms leave no corner to two of the seats, so each has its spot at the end of its lane. */
  self->seat_spots[arm] =
    cauri_layout_map_spot (self, arm, cauri_point (0, lane_end - radius), radius);
  self->middle.radius = (lane_end - 2 * radius - 0.14) * self->unit;
}
