/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

/* Many rollouts of several moves, shared among threads. Rollout number n of every move meets the
 * same future, whenever and on whichever thread it is played. */

#include "cauri-rollout.h"

typedef struct
{
  const CauriView *view;
  CauriHorizon horizon;
  guint64 seed;
  int batch;     /* within so many futures, the first throws come as often as their chances say */
  int n_threads; /* 0 for one to each core */
} CauriTrialPlan;

typedef struct
{
  const CauriMove *move;
  GArray *results; /* a float for each rollout so far, in whole batches */
} CauriTrial;

/* Brings each of @trials up to @n_rollouts, a number of whole batches. Returns the work that it
 * took, in ratings. */
gint64
cauri_trials_run (const CauriTrialPlan *plan, CauriTrial *trials, int n_trials, int n_rollouts);
