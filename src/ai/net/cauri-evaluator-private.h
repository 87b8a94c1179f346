/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

/* The evaluator's workings on whole states, for searches, matches and the trainer. A player may
 * use them only on states that it has imagined. */

#include "cauri-evaluator.h"
#include "cauri-inputs.h"

enum
{
  CAURI_MAX_THINKERS = 8 /* more threads would spend longer starting than thinking */
};

/* An evaluator is slow to make, so each thread keeps one for itself, as @worker 0, and one for each
 * of its helpers. Borrowed until the thread asks for the same worker's with other rules. */
CauriEvaluator *cauri_evaluator_get_kept (const CauriRules *rules, int worker);

/* Rates games by @rules with @net from now on. @net is borrowed, and NULL for the shipped one. Call
 * this again after changing its weights. */
void cauri_evaluator_reset (CauriEvaluator *self, const CauriRules *rules, const CauriNet *net);
/* Still to be reset before its first use. */
CauriEvaluator *cauri_evaluator_new_blank (void);
void cauri_evaluator_set_kernel (CauriEvaluator *self, const CauriKernel *kernel);
/* NULL if none has been trained for its rules. */
const CauriNet *cauri_evaluator_get_net (CauriEvaluator *self);
const CauriRuleProfile *cauri_evaluator_get_profile (CauriEvaluator *self);
/* A list that any call on the evaluator may overwrite. */
CauriMoveList *cauri_evaluator_get_scratch (CauriEvaluator *self);
/* How many positions it has rated, with those that it remembered: the measure of work. */
guint64 cauri_evaluator_count_ratings (CauriEvaluator *self);

/* One run of the net on a game that is not over and, with dice, awaits a throw. */
CauriChances
cauri_evaluator_run (CauriEvaluator *self, const CauriState *state, const CauriHolding *holding);

/* The chances after @move, for all that the mover knows. */
CauriChances
cauri_evaluator_rate_move (CauriEvaluator *self, const CauriState *state, const CauriMove *move);
/* The best move that it finds. If there are over @most_rated, it skips some split sevens. */
CauriMove cauri_evaluator_pick (CauriEvaluator *self, const CauriState *state, int most_rated);
/* The chances for all that @seat knows, in a game that is not over and, with dice, awaits a throw.
 */
CauriChances
cauri_evaluator_rate_rest (CauriEvaluator *self, const CauriState *state, CauriSeat seat);
/* Plays the best moves, each by what its mover knows, until a throw or a deal is awaited or a side
 * has finished. Returns whether one has. If @chances is not NULL, it gets the chances then. */
bool cauri_evaluator_settle (CauriEvaluator *self, CauriState *state, CauriChances *chances);
/* Fills @outcomes with the chances after each of cauri_rule_profile_get_throws(), and returns their
 * mean. */
CauriChances
cauri_evaluator_rate_throws (CauriEvaluator *self, const CauriState *state, CauriChances *outcomes);

/* Keeps the moves of one part, and an even spread of the split sevens that makes about @wanted in
 * all. Returns how many are kept. */
int cauri_moves_thin_out (CauriMove *moves, int n_moves, int wanted);

/* @self += @weight * @other */
static inline void
cauri_chances_add (CauriChances *self, const CauriChances *other, float weight)
{
  for (int side = 0; side < CAURI_MAX_SEATS; side++)
    self->sides[side] += weight * other->sides[side];
}

static inline CauriChances
cauri_chances_certain (int side)
{
  CauriChances chances = { 0 };

  chances.sides[side] = 1;

  return chances;
}
