/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

/* Fits a net to examples by gradient descent (Adam) on the cross-entropy of its chances. */

#include "ai/cauri-random.h"
#include "ai/net/cauri-evaluator-private.h"

/* A position as the net sees it, and the chances that it should give. Free with g_free(). */
typedef struct
{
  CauriChances target;
  int n_colours;
  int n_sides;
  uint16_t counts[CAURI_MAX_SEATS + 1]; /* of the inputs of each colour, and then of the rules */
  CauriInput inputs[];
} Example;

Example *example_new (const CauriRuleProfile *profile,
                      const CauriInputs *rule_inputs,
                      const CauriState *state,
                      const CauriHolding *holding);

typedef struct _Learner Learner;

/* Fills @net with weights that know nothing yet. */
void randomize_net (CauriNet *net, CauriRandom *random);

/* @net is borrowed, and changed by each step. */
Learner *learner_new (CauriNet *net);
void learner_free (Learner *self);
G_DEFINE_AUTOPTR_CLEANUP_FUNC (Learner, learner_free)

/* Returns the sum of the squared errors of the example's chances. */
float learner_study (Learner *self, const Example *example);
/* Changes the net by what was studied since the last step. */
void learner_step (Learner *self, float rate);
