/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

/* How fast the engine, the evaluator and `expert` are on this machine. */

#include <glib.h>

#include "ai/net/cauri-net.h"

G_BEGIN_DECLS

typedef struct
{
  double games_per_second;
  double moves_per_second;
} CauriPlaySpeed;

typedef struct
{
  double one_thread;
  double all_threads;
} CauriThinkTime;

/* These two run on the caller's thread for about @seconds, and count its processor time. */

/* Of whole games of moves picked at random from the list of all legal ones. */
CauriPlaySpeed cauri_bench_play (const CauriRules *rules, double seconds);
/* In evaluations a second, from the position to the chances, with none remembered. */
double cauri_bench_evaluate (const CauriRules *rules, const CauriKernel *kernel, double seconds);

/* The mean seconds, by the clock on the wall, that `expert` takes over a fixed set of decisions. */
CauriThinkTime cauri_bench_think (const CauriRules *rules, int n_threads);

G_END_DECLS
