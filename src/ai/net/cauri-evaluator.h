/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

/* Winning chances, from a net that has learned them by playing against itself. They hold for a
 * table of equal, good players, depend only on what the given view shows, and are the same on every
 * machine. With play-on, they are the chances of taking the best place that is still open.
 * In a game whose net has not been trained, all sides rate alike until one has won. */

#include <glib.h>

#include "engine/cauri-engine.h"

G_BEGIN_DECLS

/* For each side, by its number in CauriRules.side. They add up to 1. */
typedef struct
{
  float sides[CAURI_MAX_SEATS];
} CauriChances;

/* A pass counts as the best move only if it is better by this much. Else a game that is as good as
 * decided, where all moves rate alike, could stand still. */
#define CAURI_PASS_MARGIN 0.001F

/* Serves every game by one set of rules, on one thread at a time. */
typedef struct _CauriEvaluator CauriEvaluator;

CauriEvaluator *cauri_evaluator_new (const CauriRules *rules);
void cauri_evaluator_free (CauriEvaluator *self);
G_DEFINE_AUTOPTR_CLEANUP_FUNC (CauriEvaluator, cauri_evaluator_free)

/* The chances in any phase. A move that is awaited is taken to be the best one, if the view shows
 * what could be played: always with dice, and with cards when it is the view's own turn. */
CauriChances cauri_evaluator_rate (CauriEvaluator *self, const CauriView *view);
/* Fills @chances, which has room for one for each of @moves, the legal moves of @view's seat, with
 * the chances after it. @chances may be NULL. Returns the index of the best. */
int cauri_evaluator_rate_moves (CauriEvaluator *self,
                                const CauriView *view,
                                const CauriMoveList *moves,
                                CauriChances *chances);
/* What @thrown, in a @view that awaits a throw, adds to each side's chance, against the mean of all
 * throws. Weighted by their chances, the luck of all throws adds up to 0. */
CauriChances
cauri_evaluator_rate_luck (CauriEvaluator *self, const CauriView *view, const CauriThrow *thrown);

G_END_DECLS
