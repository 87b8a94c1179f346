/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "cauri-rollout.h"

enum
{
  TURNS = 16, /* of a dice game; half as many with two dice, where each is far more work */
  CARDS = 12, /* played after the one under test, in whole rounds, unless the deal ends first */
  MOST_RATED = 24, /* of the moves of one turn */
};

void
cauri_futures_init (CauriFuture *futures,
                    int n_futures,
                    const CauriRuleProfile *profile,
                    CauriRandom *random)
{
  for (int i = 0; i < n_futures; i++)
    futures[i].random = cauri_random_new (cauri_random_next (random), 0);

  for (CauriSeat seat = 0; seat < profile->rules.n_seats && !profile->rules.uses_cards; seat++)
    for (int nth = 0; nth < CAURI_FORESEEN_THROWS; nth++)
      {
        float offset = cauri_random_fraction (random);

        for (int i = 0; i < n_futures; i++)
          {
            unsigned other = cauri_random_draw (i + 1, random);

            futures[i].throws[seat][nth] = futures[other].throws[seat][nth];
            futures[other].throws[seat][nth] = ((float) i + offset) / (float) n_futures;
          }
      }
}

static CauriChances
roll_out_dice (CauriEvaluator *evaluator,
               CauriState *state,
               CauriSeat mover,
               const CauriFuture *future)
{
  const CauriRuleProfile *profile = cauri_evaluator_get_profile (evaluator);
  int n_turns = state->rules->throw_set.n_values > 1 ? TURNS / 2 : TURNS;
  int n_thrown[CAURI_MAX_SEATS] = { 0 };
  CauriRandom random = future->random;
  CauriChances chances;

  while (!cauri_evaluator_settle (evaluator, state, NULL))
    {
      const CauriThrows *throws = cauri_rule_profile_get_throws (profile, state);
      int nth = n_thrown[state->turn]++;
      float fraction;

      if (state->turn != mover && n_turns-- == 0)
        {
          cauri_evaluator_settle (evaluator, state, &chances);
          return chances;
        }

      mover = state->turn;
      fraction =
        nth < CAURI_FORESEEN_THROWS ? future->throws[mover][nth] : cauri_random_fraction (&random);
      cauri_throw (state, &throws->throws[cauri_throws_pick (throws, fraction)], NULL);
    }

  return cauri_chances_certain (state->places[state->n_places - 1]);
}

static CauriChances
roll_out_cards (CauriEvaluator *evaluator, CauriState *state, CauriSeat mover)
{
  int n_places = state->n_places;
  CauriHolding holding;

  for (int n_own = 0; state->phase != CAURI_PHASE_DEAL;)
    {
      /* Once its last card is gone, the rest of the deal is short. */
      if (n_own >= CARDS / state->rules->n_seats && state->cards.hands[mover].n_cards > 0)
        break;

      n_own += state->turn == mover;
      cauri_evaluator_play (evaluator, state, MOST_RATED);
      if (state->n_places > n_places)
        return cauri_chances_certain (state->places[n_places]);
    }

  holding = cauri_holding_of (state, mover);

  return cauri_evaluator_run (evaluator, state, &holding);
}

float
cauri_roll_out (CauriEvaluator *evaluator,
                const CauriView *view,
                const CauriMove *move,
                const CauriFuture *future)
{
  int side = view->state.rules->side[view->seat];
  CauriRandom random = future->random;
  CauriState state;

  cauri_view_imagine (view, cauri_random_draw, &random, &state);
  cauri_play (&state, move, NULL);

  if (state.n_places > view->state.n_places)
    return 1;

  if (state.rules->uses_cards)
    return roll_out_cards (evaluator, &state, view->seat).sides[side];

  return roll_out_dice (evaluator, &state, view->seat, future).sides[side];
}
