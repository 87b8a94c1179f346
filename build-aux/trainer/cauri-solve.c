/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Holds the levels and the coach against perfect play. See docs/benchmarks.md. */

#include <locale.h>
#include <math.h>

#include "ai/analysis/cauri-analysis.h"
#include "ai/analysis/cauri-grade.h"
#include "ai/cauri-random.h"
#include "ai/players/cauri-player.h"
#include "perfect.h"

enum
{
  N_FACES = 6,
  N_COACHED = 4000, /* decisions */
};

/* Far above the rounding of the solution, and far below what anybody could notice. */
static const double TOLERANCE = 2e-5;

typedef struct
{
  const Perfect *perfect;
  CauriMoveList *moves;
  CauriRandom random;
  CauriState state;
} Game;

typedef struct
{
  int n_perfect;
  int n_faulted;   /* of those, with any loss */
  int n_condemned; /* and as a mistake or worse */
  int n_blunders;
  int n_missed;  /* of those, graded as less than a mistake */
  int n_others;  /* than the coach's best */
  int n_outside; /* of those, whose true gap is outside the margin */
} Verdicts;

/* The best of the listed moves, and its chance. */
static int
find_perfect (const Game *game, const CauriState *state, double *chance)
{
  int best = 0;

  *chance = -1;
  for (int i = 0; i < game->moves->n_moves; i++)
    if (perfect_rate_move (game->perfect, state, &game->moves->moves[i]) > *chance)
      {
        *chance = perfect_rate_move (game->perfect, state, &game->moves->moves[i]);
        best = i;
      }

  return best;
}

/* Positions that real play reaches, with either seat to throw, must be worth what follows them. */
static void
check_solution (Game *game)
{
  CauriSeat seat = game->state.turn;
  double sum = 0;

  for (int face = 1; face <= N_FACES; face++)
    {
      CauriState thrown = game->state;
      double chance;

      cauri_throw (&thrown, &(CauriThrow){ 1, { face } }, NULL);
      if (cauri_list_moves (&thrown, game->moves) > 0)
        find_perfect (game, &thrown, &chance);
      else
        chance = perfect_rate (game->perfect, &thrown, seat);

      sum += chance;
    }

  if (fabs (sum / N_FACES - perfect_rate (game->perfect, &game->state, seat)) > TOLERANCE)
    g_error ("The solution does not hold in a position that play has reached");
}

/* Plays on until a seat has a choice, and lists its moves. Returns false at the end. */
static bool
await_decision (Game *game)
{
  while (game->state.phase != CAURI_PHASE_OVER)
    {
      if (game->state.phase == CAURI_PHASE_THROW)
        {
          CauriThrow thrown = { 1, { 1 + cauri_random_draw (N_FACES, &game->random) } };

          check_solution (game);
          cauri_throw (&game->state, &thrown, NULL);
        }
      else if (cauri_list_moves (&game->state, game->moves) == 1)
        cauri_play (&game->state, &game->moves->moves[0], NULL);
      else
        return true;
    }

  return false;
}

static const CauriMove *
ask (Game *game, const char *level)
{
  CauriView view;

  cauri_view_init (&view, &game->state, game->state.turn);

  return &game->moves->moves[cauri_player_choose (cauri_player_find (level), &view, game->moves,
                                                  cauri_random_next (&game->random), NULL)];
}

/* With each seat beginning as often, the chance of winning is a half less all that is given away.
 * That leaves no luck in the rate. */
static void
measure_level (Game *game, const char *level, int n_games)
{
  double sum = 0;
  double squares = 0;
  int n_decisions = 0;
  double mean, half;

  for (int number = 0; number < n_games; number++)
    {
      double lost = 0;

      cauri_state_init (&game->state, perfect_get_rules (game->perfect), 0);
      while (await_decision (game))
        {
          double best;
          const CauriMove *move = &game->moves->moves[find_perfect (game, &game->state, &best)];

          if (game->state.turn == number % 2)
            {
              move = ask (game, level);
              lost += best - perfect_rate_move (game->perfect, &game->state, move);
              n_decisions++;
            }

          cauri_play (&game->state, move, NULL);
        }

      sum += 100 * lost;
      squares += 100 * lost * 100 * lost;
    }

  mean = sum / n_games;
  half = 1.96 * sqrt ((squares / n_games - mean * mean) / (n_games - 1));
  g_print ("| `%s` | %d | %.4f | %.2f (%.2f–%.2f) |\n", level, n_games, sum / n_decisions,
           50 - mean, 50 - mean - half, 50 - mean + half);
}

/* Each move is judged as if it had been played. */
static void
coach_decision (Game *game, Verdicts *verdicts)
{
  const CauriRules *rules = game->state.rules;
  g_autoptr (CauriAnalysis) analysis = NULL;
  CauriView view;
  double best;

  find_perfect (game, &game->state, &best);
  cauri_view_init (&view, &game->state, game->state.turn);
  analysis = cauri_analysis_new_for_coach (&view, 0, NULL);

  for (int i = 0; i < game->moves->n_moves; i++)
    {
      const CauriMove *move = &game->moves->moves[i];
      int rank = cauri_analysis_include (analysis, move, NULL);
      const CauriRated *first = cauri_analysis_get (analysis, 0);
      const CauriRated *rated = cauri_analysis_get (analysis, rank);
      double chance = perfect_rate_move (game->perfect, &game->state, move);
      double gap = perfect_rate_move (game->perfect, &game->state, &first->move) - chance;
      double loss = cauri_analysis_get_loss (analysis, rank);
      bool is_perfect = best - chance < TOLERANCE;
      bool is_blunder = cauri_grade_from_loss (rules, best - chance) == CAURI_GRADE_BLUNDER;
      bool condemned = cauri_grade_from_loss (rules, loss) >= CAURI_GRADE_MISTAKE;

      verdicts->n_perfect += is_perfect;
      verdicts->n_faulted += is_perfect && loss > 0;
      verdicts->n_condemned += is_perfect && condemned;
      verdicts->n_blunders += is_blunder;
      verdicts->n_missed += is_blunder && !condemned;
      verdicts->n_others += rank > 0;
      verdicts->n_outside += rank > 0 && fabs (first->chance - rated->chance - gap) > rated->margin;
    }
}

static void
measure_coach (Game *game)
{
  Verdicts verdicts = { 0 };

  for (int n_decisions = 0; n_decisions < N_COACHED;)
    {
      cauri_state_init (&game->state, perfect_get_rules (game->perfect), 0);
      for (; n_decisions < N_COACHED && await_decision (game); n_decisions++)
        {
          coach_decision (game, &verdicts);
          cauri_play (&game->state, ask (game, "steady"), NULL);
        }
    }

  g_print ("Perfect moves: %d; called a mistake: %d; given any loss: %d\n", verdicts.n_perfect,
           verdicts.n_condemned, verdicts.n_faulted);
  g_print ("Blunders: %d; graded as less than a mistake: %d\n", verdicts.n_blunders,
           verdicts.n_missed);
  g_print ("Gaps to the best move: %d; outside their margin: %d\n", verdicts.n_others,
           verdicts.n_outside);
}

int
main (void)
{
  g_autoptr (Perfect) perfect = perfect_new ();
  g_autofree CauriMoveList *moves = g_new (CauriMoveList, 1);
  Game game = { perfect, moves };

  setlocale (LC_CTYPE, "");
  cauri_state_init (&game.state, perfect_get_rules (perfect), 0);
  g_print ("The seat that begins wins %.3f%%\n", 100 * perfect_rate (perfect, &game.state, 0));

  measure_level (&game, "random", 4000);
  measure_level (&game, "beginner", 4000);
  measure_level (&game, "steady", 4000);
  measure_level (&game, "strong", 1000);
  measure_level (&game, "expert", 300);
  measure_coach (&game);

  return 0;
}
