/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

/* Each turns an even progress, from 0 to 1, into how far a motion has got. */

#include <glib.h>
#include <math.h>

static inline double
cauri_lerp (double from, double to, double amount)
{
  return from + (to - from) * amount;
}

static inline double
cauri_ease_in (double progress)
{
  return progress * progress * progress;
}

static inline double
cauri_ease_out (double progress)
{
  return 1 - cauri_ease_in (1 - progress);
}

static inline double
cauri_ease_in_out (double progress)
{
  return (1 - cos (progress * G_PI)) / 2;
}

/* Goes a tenth too far, and comes back. */
static inline double
cauri_ease_out_back (double progress)
{
  double left = 1 - progress;

  return 1 + left * left * (1.7 - 2.7 * left);
}
