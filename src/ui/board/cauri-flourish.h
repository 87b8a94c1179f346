/* SPDX-License-Identifier: GPL-3.0-or-later */

/* What the board shows of a moment, frame by frame. */

#pragma once

#include "table/cauri-moment.h"
#include "ui/draw/cauri-stage.h"

G_BEGIN_DECLS

typedef struct
{
  CauriMoment moment;
  const CauriLayout *layout;
  CauriSpots spots;  /* of the pawns, at that moment */
  CauriThrow thrown; /* by the moment's seat */

  /* Of a win or a loss. */
  gboolean stays; /* the game is over, so its last frame is left on show */
  char *outcome;
  unsigned people; /* a bit for each seat that a person plays */
} CauriOccasion;

typedef struct
{
  /* Puts on @stage what is seen at @progress, from 0 to 1. */
  void (*put) (CauriStage *stage, const CauriOccasion *occasion, double progress);
  guint milliseconds;
  double still; /* the progress that stands for the whole, where nothing may move */
} CauriFlourish;

const CauriFlourish *cauri_flourish_get (CauriMomentKind kind);

/* How far @progress has got from @from to @to: 0 before, and 1 after. */
static inline double
cauri_flourish_span (double progress, double from, double to)
{
  return CLAMP ((progress - from) / (to - from), 0, 1);
}

/* A pose's zoom for what springs up between @from and @to, a little too far at first. */
static inline double
cauri_flourish_spring (double progress, double from, double to)
{
  return cauri_lerp (0.05, 1,
                     adw_easing_ease (ADW_EASE_OUT_BACK, cauri_flourish_span (progress, from, to)));
}

G_END_DECLS
