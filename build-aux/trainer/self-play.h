/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "learner.h"

typedef struct
{
  float lambda;         /* of TD(λ): how much of a later correction reaches the step before */
  unsigned exploring;   /* the moves in a thousand that are made at random */
  bool averages_throws; /* learn from the mean of all throws, not only the one that fell */
} SelfPlay;

/* Lets @evaluator, which is reset to @rules, play a game against itself, and adds what can be
 * learned from that to @examples. */
void self_play_run (const SelfPlay *settings,
                    CauriEvaluator *evaluator,
                    const CauriRules *rules,
                    CauriRandom *random,
                    GPtrArray *examples);
