/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

/* Arithmetic on points of the picture. */

#include <math.h>

#include "cauri-layout.h"

G_BEGIN_DECLS

static inline CauriPoint
cauri_point (double x, double y)
{
  return (CauriPoint){ x, y };
}

static inline double
cauri_point_distance (CauriPoint a, CauriPoint b)
{
  return hypot (b.x - a.x, b.y - a.y);
}

/* The direction from @from to @to in radians, clockwise from the right. */
static inline double
cauri_point_angle (CauriPoint from, CauriPoint to)
{
  return atan2 (to.y - from.y, to.x - from.x);
}

static inline CauriPoint
cauri_point_step (CauriPoint from, double angle, double distance)
{
  return cauri_point (from.x + distance * cos (angle), from.y + distance * sin (angle));
}

static inline CauriPoint
cauri_point_mix (CauriPoint from, CauriPoint to, double amount)
{
  return cauri_point (from.x + (to.x - from.x) * amount, from.y + (to.y - from.y) * amount);
}

/* The three points of an arrowhead at @tip, which points away from @from. */
static inline void
cauri_point_get_arrowhead (CauriPoint from, CauriPoint tip, double size, CauriPoint *head)
{
  for (int i = 0; i < 3; i++)
    head[i] =
      cauri_point_step (tip, cauri_point_angle (tip, from) + 0.55 * (i - 1), i == 1 ? 0 : size);
}

static inline CauriSpot
cauri_spot (CauriPoint centre, double radius)
{
  return (CauriSpot){ centre, radius };
}

static inline CauriSpot
cauri_spot_scale (CauriSpot spot, double factor)
{
  return cauri_spot (spot.centre, spot.radius * factor);
}

#define CAURI_BOARD_CENTRE (cauri_point (CAURI_BOARD_SIZE / 2, CAURI_BOARD_SIZE / 2))

G_END_DECLS
