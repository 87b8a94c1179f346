/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

/* Chooses the table of each training game, so that one net meets every number of seats and every
 * house rule. The shares are of the work, since a game of eight is many times as long as one of
 * two. */

#include "ai/cauri-random.h"
#include "engine/cauri-engine.h"

typedef struct
{
  const char *net;
  double usual_share;               /* for four seats and a preset's own rules */
  double work[CAURI_MAX_SEATS + 1]; /* spent on the other tables, by seats; [0] is on the usual */
  int last;
} Tables;

/* The name of the net that plays @preset under @options, which may be NULL for its own. */
const char *tables_get_net (const CauriPreset *preset, const CauriOptions *options);
void tables_choose (Tables *self, CauriRandom *random, CauriRules *rules);
/* Books the work that the games at the table last chosen took. */
void tables_book (Tables *self, double work);
