/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "cauri-bench.h"

#include "ai/cauri-parallel.h"
#include "ai/cauri-random.h"
#include "ai/net/cauri-evaluator-private.h"
#include "ai/players/cauri-player.h"

enum
{
  GAMES_PER_LOOK = 16, /* at the clock */
  N_POSITIONS = 4096,
  N_DECISIONS = 128,
};

/* Throws or deals until a move is awaited, and lists the moves. */
static int
await_move (CauriState *state, CauriRandom *random, CauriMoveList *moves)
{
  while (state->phase == CAURI_PHASE_THROW)
    {
      CauriThrow thrown =
        cauri_draw_throw (cauri_state_get_throw_set (state), cauri_random_draw, random);

      cauri_throw (state, &thrown, NULL);
    }

  if (state->phase == CAURI_PHASE_DEAL)
    cauri_deal (state, cauri_random_draw, random, NULL);

  return cauri_list_moves (state, moves);
}

CauriPlaySpeed
cauri_bench_play (const CauriRules *rules, double seconds)
{
  g_autofree CauriMoveList *moves = g_new (CauriMoveList, 1);
  CauriRandom random = { 0 };
  gint64 start = cauri_read_thread_time ();
  double elapsed = 0;
  gint64 n_games = 0;
  gint64 n_moves = 0;

  while (elapsed < seconds)
    {
      CauriState state;

      cauri_state_init (&state, rules, 0);
      for (; state.phase != CAURI_PHASE_OVER; n_moves++)
        {
          int count = await_move (&state, &random, moves);

          cauri_play (&state, &moves->moves[cauri_random_draw (count, &random)], NULL);
        }

      if (++n_games % GAMES_PER_LOOK == 0)
        elapsed = (double) (cauri_read_thread_time () - start) / 1e9;
    }

  return (CauriPlaySpeed){ (double) n_games / elapsed, (double) n_moves / elapsed };
}

/* The positions at which `strong` has a choice, one after another, in games against itself. */
static CauriView *
dup_positions (const CauriRules *rules, CauriMoveList *moves)
{
  g_autoptr (CauriEvaluator) evaluator = cauri_evaluator_new (rules);
  CauriView *views = g_new (CauriView, N_POSITIONS);
  CauriState state = { .phase = CAURI_PHASE_OVER };
  CauriRandom random = { 0 };

  for (int n_views = 0; n_views < N_POSITIONS;)
    {
      CauriMove move;

      if (state.phase == CAURI_PHASE_OVER)
        cauri_state_init (&state, rules, 0);

      if (await_move (&state, &random, moves) > 1)
        cauri_view_init (&views[n_views++], &state, state.turn);

      move = cauri_evaluator_pick (evaluator, &state, CAURI_MAX_MOVES);
      cauri_play (&state, &move, NULL);
    }

  return views;
}

double
cauri_bench_evaluate (const CauriRules *rules, const CauriKernel *kernel, double seconds)
{
  g_autoptr (CauriEvaluator) evaluator = cauri_evaluator_new (rules);
  g_autofree CauriView *views = dup_positions (rules, cauri_evaluator_get_scratch (evaluator));
  gint64 start = cauri_read_thread_time ();
  double elapsed = 0;

  cauri_evaluator_set_kernel (evaluator, kernel);
  while (elapsed < seconds)
    {
      for (const CauriView *view = views; view < views + N_POSITIONS; view++)
        {
          CauriHolding holding = cauri_holding_of (&view->state, view->seat);

          cauri_evaluator_run (evaluator, &view->state, &holding);
        }

      elapsed = (double) (cauri_read_thread_time () - start) / 1e9;
    }

  return (double) cauri_evaluator_count_ratings (evaluator) / elapsed;
}

static double
time_decision (const CauriView *view, const CauriMoveList *moves, guint64 seed, int n_threads)
{
  gint64 start = g_get_monotonic_time ();

  cauri_player_choose_on_threads (cauri_player_find ("expert"), view, moves, seed, n_threads, NULL);

  return (double) (g_get_monotonic_time () - start) / G_USEC_PER_SEC;
}

CauriThinkTime
cauri_bench_think (const CauriRules *rules, int n_threads)
{
  g_autofree CauriMoveList *moves = g_new (CauriMoveList, 1);
  g_autofree CauriView *views = dup_positions (rules, moves);
  CauriThinkTime mean = { 0 };

  /* In turn, so that a machine whose speed wanders weighs on both alike. */
  for (int i = 0; i < N_POSITIONS; i += N_POSITIONS / N_DECISIONS)
    {
      cauri_list_moves (&views[i].state, moves);
      mean.one_thread += time_decision (&views[i], moves, i, 1) / N_DECISIONS;
      mean.all_threads += time_decision (&views[i], moves, i, n_threads) / N_DECISIONS;
    }

  return mean;
}
