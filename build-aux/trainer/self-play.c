/* SPDX-License-Identifier: GPL-3.0-or-later */

/* TD(λ) with corrections. A position's target is
 *
 *   promise + λ (the next position's target - the next position's rating)
 *
 * where the promise is the rating after the best move. That stays sound when a random move was
 * made instead, and when the promise is the mean over all throws it leaves no luck in the target.
 *
 * With cards each seat knows something else, so each has its own chain of positions. The chains
 * meet between deals, when no card is hidden. */

#include "self-play.h"

enum
{
  MOST_STEPS = 4000, /* a net that knows nothing may never finish a game */
  MOST_RATED = 60,   /* of the moves of one turn */
  ONLOOKER_ODDS = 6, /* one move in so many is also learned as another seat sees it */
};

typedef struct
{
  Example *example;
  CauriSeat seat; /* whose chain it is on, or CAURI_NO_SEAT for all */
  bool is_link;   /* else it only takes its target from the chain */
  CauriChances promise;
  CauriChances rating;
} Step;

typedef struct
{
  const SelfPlay *settings;
  CauriEvaluator *evaluator;
  CauriRandom *random;
  CauriInputs rule_inputs;
  CauriState state;
  GArray *steps;
} Game;

static void
add_step (Game *game, const CauriState *state, const CauriHolding *holding, Step step)
{
  step.seat = holding->seat;
  if (state->phase != CAURI_PHASE_OVER)
    step.example = example_new (cauri_evaluator_get_profile (game->evaluator), &game->rule_inputs,
                                state, holding);

  g_array_append_val (game->steps, step);
}

static bool
explores (Game *game)
{
  return cauri_random_draw (1000, game->random) < game->settings->exploring;
}

static void
play_throw (Game *game)
{
  CauriThrow thrown =
    cauri_draw_throw (cauri_state_get_throw_set (&game->state), cauri_random_draw, game->random);
  CauriMoveList *moves = cauri_evaluator_get_scratch (game->evaluator);
  CauriChances outcomes[CAURI_MAX_THROWS];
  CauriState before = game->state;
  Step step = { .is_link = true };

  cauri_throw (&game->state, &thrown, NULL);
  cauri_evaluator_settle (game->evaluator, &game->state, &step.rating);
  step.promise = game->settings->averages_throws
                   ? cauri_evaluator_rate_throws (game->evaluator, &before, outcomes)
                   : step.rating;

  if (explores (game))
    {
      cauri_throw (&before, &thrown, NULL);
      if (cauri_list_moves (&before, moves) > 0)
        cauri_play (&before, &moves->moves[cauri_random_draw (moves->n_moves, game->random)], NULL);

      if (before.phase != CAURI_PHASE_OVER && game->state.phase != CAURI_PHASE_OVER)
        {
          game->state = before;
          cauri_evaluator_settle (game->evaluator, &game->state, &step.rating);
        }
    }

  add_step (game, &game->state, &(CauriHolding){ CAURI_NO_SEAT }, step);
}

static void
play_deal (Game *game)
{
  Step step = { .is_link = true };

  cauri_evaluator_settle (game->evaluator, &game->state, &step.rating);
  step.promise = step.rating;
  add_step (game, &game->state, &(CauriHolding){ CAURI_NO_SEAT }, step);
  cauri_deal (&game->state, cauri_random_draw, game->random, NULL);
}

static const CauriMove *
choose_card (Game *game, Step *step)
{
  CauriMoveList *moves = cauri_evaluator_get_scratch (game->evaluator);
  int n_moves =
    cauri_moves_thin_out (moves->moves, cauri_list_moves (&game->state, moves), MOST_RATED);
  int side = game->state.rules->side[game->state.turn];
  int chosen = 0;

  for (int i = 0; i < n_moves; i++)
    {
      CauriChances chances =
        cauri_evaluator_rate_move (game->evaluator, &game->state, &moves->moves[i]);

      if (i == 0 || chances.sides[side] > step->promise.sides[side])
        {
          step->promise = step->rating = chances;
          chosen = i;
        }
    }

  if (explores (game))
    {
      chosen = (int) cauri_random_draw (n_moves, game->random);
      step->rating =
        cauri_evaluator_rate_move (game->evaluator, &game->state, &moves->moves[chosen]);
    }

  return &moves->moves[chosen];
}

static void
play_card (Game *game)
{
  CauriState *state = &game->state;
  CauriSeat seat = state->turn;
  CauriSeat onlooker =
    (int) cauri_random_draw (state->rules->n_seats * ONLOOKER_ODDS, game->random);
  Step step = { .is_link = true };
  const CauriMove *move = choose_card (game, &step);
  CauriHolding holding;

  if (onlooker < state->rules->n_seats && onlooker != seat)
    {
      holding = cauri_holding_of (state, onlooker);
      add_step (game, state, &holding, (Step){ .is_link = false });
    }

  if (state->phase == CAURI_PHASE_GIVE)
    {
      holding = cauri_holding_after_gift (state, cauri_use_get_card (move->uses));
      add_step (game, state, &holding, step);
      cauri_play (state, move, NULL);
    }
  else
    {
      cauri_play (state, move, NULL);
      holding = cauri_holding_of (state, seat);
      add_step (game, state, &holding, step);
    }
}

static void
hand_back (const Game *game, CauriChances last, GPtrArray *examples)
{
  int n_seats = game->state.rules->n_seats;
  CauriChances chains[CAURI_MAX_SEATS];

  for (CauriSeat seat = 0; seat < CAURI_MAX_SEATS; seat++)
    chains[seat] = last;

  for (int i = (int) game->steps->len - 1; i >= 0; i--)
    {
      const Step *step = &g_array_index (game->steps, Step, i);
      CauriSeat first = step->seat == CAURI_NO_SEAT ? 0 : step->seat;
      int n_chains = step->seat == CAURI_NO_SEAT ? n_seats : 1;
      CauriChances earlier = step->promise;
      CauriChances target = { 0 };

      for (CauriSeat seat = first; seat < first + n_chains; seat++)
        cauri_chances_add (&target, &chains[seat], 1 / (float) n_chains);

      cauri_chances_add (&earlier, &target, game->settings->lambda);
      cauri_chances_add (&earlier, &step->rating, -game->settings->lambda);
      for (CauriSeat seat = first; seat < first + n_chains && step->is_link; seat++)
        chains[seat] = earlier;

      if (step->example != NULL)
        {
          step->example->target = target;
          g_ptr_array_add (examples, step->example);
        }
    }
}

void
self_play_run (const SelfPlay *settings,
               CauriEvaluator *evaluator,
               const CauriRules *rules,
               CauriRandom *random,
               GPtrArray *examples)
{
  g_autoptr (GArray) steps = g_array_new (FALSE, FALSE, sizeof (Step));
  Game game = { settings, evaluator, random, .steps = steps };

  cauri_inputs_describe_rules (cauri_evaluator_get_net (evaluator), rules, &game.rule_inputs);
  cauri_state_init (&game.state, rules, (int) cauri_random_draw (rules->n_seats, random));

  while (game.state.phase != CAURI_PHASE_OVER && steps->len < MOST_STEPS)
    {
      if (game.state.phase == CAURI_PHASE_THROW)
        play_throw (&game);
      else if (game.state.phase == CAURI_PHASE_DEAL)
        play_deal (&game);
      else
        play_card (&game);
    }

  /* The last step is never an onlooker's, and it rates a finished game as certain. */
  hand_back (&game, g_array_index (steps, Step, steps->len - 1).rating, examples);
}
