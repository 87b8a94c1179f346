/* SPDX-License-Identifier: GPL-3.0-or-later */

/* What the board shows of a moment, frame by frame. */

#pragma once

#include "cauri-cast.h"
#include "table/cauri-moment.h"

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

/* For @moment, which @table has just told. It borrows @layout. */
void cauri_occasion_init (CauriOccasion *self,
                          const CauriMoment *moment,
                          CauriTable *table,
                          const CauriLayout *layout);
/* Leaves it of no moment. */
void cauri_occasion_clear (CauriOccasion *self);
/* The 0xRRGGBB that the board is veiled in for it, or 0. */
int cauri_occasion_get_veil (const CauriOccasion *self);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (CauriOccasion, cauri_occasion_clear)

typedef struct
{
  /* Puts in @cast what is seen at @progress, from 0 to 1. */
  void (*put) (CauriCast *cast, const CauriOccasion *occasion, double progress);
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
  return cauri_lerp (0.05, 1, cauri_ease_out_back (cauri_flourish_span (progress, from, to)));
}

G_END_DECLS
