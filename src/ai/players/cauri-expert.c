/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Takes the moves that the net rates best and races them in rollouts. After each round, a move
 * that is unlikely to catch up with the leader is dropped, so easy decisions take little time and
 * hard ones get the rest. Work is counted in ratings, never in time, and results are gathered in a
 * fixed order, so the choice does not depend on the machine or the number of threads. */

#include <math.h>

#include "ai/analysis/cauri-rollout.h"
#include "ai/cauri-parallel.h"
#include "cauri-decision.h"

enum
{
  USUAL_SEATS = 4,
  MAX_CANDIDATES = 6,
  MAX_ROLLOUTS = 1152, /* of one move */
};

typedef struct
{
  float doubt;     /* the usual error of the net in comparing two moves, in an even game */
  float boldness;  /* a move is dropped once it is so many standard errors behind */
  int first_round; /* in rollouts of each move */
  int budget;      /* in ratings at the usual table; at a larger one each takes longer */
} Plan;

static const Plan dice_plan = { 0.024F, 1.5F, 36, 120000 };
static const Plan card_plan = { 0.035F, 1.5F, 12, 50000 };

/* A gain in winning chance that is not worth looking for. */
static const float TRIFLE = 0.0005F;

typedef struct
{
  int move;
  float rating;
  float margin; /* by which it must win */
  float results[MAX_ROLLOUTS];
} Candidate;

typedef struct
{
  CauriDecision *decision;
  const Plan *plan;
  float doubt;
  int n_candidates;
  int n_rollouts; /* of each candidate that is left */
  Candidate *candidates[MAX_CANDIDATES];
  Candidate storage[MAX_CANDIDATES];
  CauriEvaluator *evaluators[CAURI_MAX_THINKERS];
  CauriFuture futures[MAX_ROLLOUTS];
} Race;

typedef struct
{
  float mean;
  float error;
} Lead;

/* How much better @a is than @b: the net's word and the rollouts', each by how sure it is. */
static Lead
compare (const Race *race, const Candidate *a, const Candidate *b)
{
  float prior = race->doubt * race->doubt;
  float count = (float) race->n_rollouts;
  float margin = a->margin - b->margin;
  float sum = 0;
  float squares = 0;
  float variance;
  float trust;

  if (race->n_rollouts == 0)
    return (Lead){ a->rating - b->rating - margin, race->doubt };

  for (int i = 0; i < race->n_rollouts; i++)
    {
      float difference = a->results[i] - b->results[i];

      sum += difference;
      squares += difference * difference;
    }

  /* A few rollouts may agree by chance, so they are never taken to have no spread at all. */
  variance = (MAX (squares - sum * sum / count, 0) + 4 * prior) / (count * (count - 1));
  trust = prior / (prior + variance);

  return (Lead){ trust * sum / count + (1 - trust) * (a->rating - b->rating) - margin,
                 sqrtf (trust * variance) };
}

/* Puts the leader first, and drops those that will hardly pass it. */
static void
narrow (Race *race)
{
  Candidate **candidates = race->candidates;
  int n_kept = 1;

  for (int i = 1; i < race->n_candidates; i++)
    if (compare (race, candidates[i], candidates[0]).mean > 0)
      {
        Candidate *leader = candidates[i];

        candidates[i] = candidates[0];
        candidates[0] = leader;
      }

  for (int i = 1; i < race->n_candidates; i++)
    {
      Lead lead = compare (race, candidates[i], candidates[0]);

      if (lead.mean + race->plan->boldness * lead.error > TRIFLE)
        candidates[n_kept++] = candidates[i];
    }

  race->n_candidates = n_kept;
}

/* Many splits of a seven are nearly the same, and would crowd out the other cards. */
static bool
has_room_for (const Race *race, const CauriMove *move)
{
  int n_alike = 0;

  for (int i = 0; i < race->n_candidates; i++)
    n_alike += race->decision->moves->moves[race->candidates[i]->move].uses == move->uses;

  return n_alike < MAX_CANDIDATES / 2 + 1;
}

static void
enter_candidates (Race *race)
{
  const CauriDecision *decision = race->decision;
  const CauriMoveList *moves = decision->moves;
  g_autofree CauriChances *chances = g_new (CauriChances, moves->n_moves);
  int side = decision->state.rules->side[decision->view->seat];
  int best = cauri_evaluator_rate_moves (race->evaluators[0], decision->view, moves, chances);
  float chance = chances[best].sides[side];

  /* The net's errors shrink with all else once a game is as good as decided. */
  race->doubt = race->plan->doubt * (0.02F + 2 * sqrtf (chance * (1 - chance)));

  do
    {
      Candidate *candidate = &race->storage[race->n_candidates];

      candidate->move = best;
      candidate->rating = chances[best].sides[side];
      candidate->margin = moves->moves[best].uses == CAURI_USE_PASS ? CAURI_PASS_MARGIN : 0;
      race->candidates[race->n_candidates++] = candidate;
      chances[best].sides[side] = -1;

      best = -1;
      for (int i = 0; i < moves->n_moves; i++)
        if (chances[i].sides[side] > (best < 0 ? -1 : chances[best].sides[side]) &&
            has_room_for (race, &moves->moves[i]))
          best = i;
    }
  while (best >= 0 && race->n_candidates < MAX_CANDIDATES);
}

/* A job is one move in one future: small, so that no thread waits long for the last. */
static void
roll_out (int job, int worker, void *data)
{
  Race *race = data;
  const CauriDecision *decision = race->decision;
  Candidate *candidate = race->candidates[job % race->n_candidates];
  int future = job / race->n_candidates;

  candidate->results[race->n_rollouts + future] =
    cauri_roll_out (race->evaluators[worker], decision->view,
                    &decision->moves->moves[candidate->move], &race->futures[future]);
}

static gint64
count_work (const Race *race)
{
  guint64 work = 0;

  for (int worker = 0; worker < race->decision->n_threads; worker++)
    work += cauri_evaluator_count_ratings (race->evaluators[worker]);

  return (gint64) work;
}

/* Returns the work that it took. */
static gint64
run_round (Race *race, int size)
{
  CauriDecision *decision = race->decision;
  gint64 before = count_work (race);

  cauri_futures_init (race->futures, size, decision->profile, &decision->random);
  cauri_parallel_run (size * race->n_candidates, decision->n_threads, roll_out, race);
  race->n_rollouts += size;

  return count_work (race) - before;
}

int
cauri_expert_choose (CauriDecision *decision)
{
  g_autofree Race *race = g_new0 (Race, 1);
  const Plan *plan = decision->state.rules->uses_cards ? &card_plan : &dice_plan;
  gint64 budget = plan->budget * USUAL_SEATS / MAX (decision->state.rules->n_seats, USUAL_SEATS);
  int size = plan->first_round;

  race->decision = decision;
  race->plan = plan;
  for (int worker = 0; worker < decision->n_threads; worker++)
    race->evaluators[worker] = cauri_decision_get_evaluator (decision, worker);

  enter_candidates (race);
  narrow (race);

  while (race->n_candidates > 1 && size >= plan->first_round &&
         !g_cancellable_is_cancelled (decision->cancellable))
    {
      gint64 cost = run_round (race, size);
      gint64 cost_each = cost / size / race->n_candidates + 1;

      narrow (race);
      budget -= cost;
      size = MIN (race->n_rollouts, MAX_ROLLOUTS - race->n_rollouts);
      size = (int) MIN (size, budget / (cost_each * race->n_candidates));
    }

  return race->candidates[0]->move;
}
