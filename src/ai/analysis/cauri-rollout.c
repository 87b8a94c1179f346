/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "cauri-rollout.h"

typedef struct
{
  CauriEvaluator *evaluator;
  CauriHorizon horizon;
  const CauriWitness *witness;
  CauriSeat mover;
  int n_places; /* that were taken at the start */
  CauriState state;
} Rollout;

void
cauri_futures_init (CauriFuture *futures,
                    int n_futures,
                    const CauriRules *rules,
                    CauriRandom *random)
{
  for (int i = 0; i < n_futures; i++)
    futures[i].random = cauri_random_new (cauri_random_next (random), 0);

  for (CauriSeat seat = 0; seat < rules->n_seats && !rules->uses_cards; seat++)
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

static bool
is_decided (const Rollout *self)
{
  return self->state.n_places > self->n_places;
}

static void
play (Rollout *self, const CauriMove *move)
{
  if (self->witness != NULL)
    self->witness->see (&self->state, move, self->witness->data);

  cauri_play (&self->state, move, NULL);
}

static void
play_best (Rollout *self)
{
  CauriMove move = cauri_evaluator_pick (self->evaluator, &self->state, self->horizon.most_rated);

  play (self, &move);
}

static void
roll_out_dice (Rollout *self, const CauriFuture *future)
{
  const CauriRuleProfile *profile = cauri_evaluator_get_profile (self->evaluator);
  CauriState *state = &self->state;
  int n_turns = self->horizon.turns / state->rules->throw_set.n_values;
  int n_thrown[CAURI_MAX_SEATS] = { 0 };
  CauriRandom random = future->random;
  CauriSeat thrower = self->mover;

  while (!is_decided (self))
    {
      const CauriThrows *throws = cauri_rule_profile_get_throws (profile, state);
      float fraction;
      int nth;

      if (state->phase == CAURI_PHASE_MOVE)
        {
          play_best (self);
          continue;
        }

      if (state->turn != thrower && n_turns-- == 0)
        return;

      thrower = state->turn;
      nth = n_thrown[thrower]++;
      fraction = nth < CAURI_FORESEEN_THROWS ? future->throws[thrower][nth]
                                             : cauri_random_fraction (&random);
      cauri_throw (state, &throws->throws[cauri_throws_pick (throws, fraction)], NULL);
    }
}

static void
roll_out_cards (Rollout *self)
{
  const CauriState *state = &self->state;
  int n_rounds = MAX (self->horizon.turns / state->rules->n_seats, 1);

  /* Once the mover's last card is gone, the rest of the deal is short. */
  while (!is_decided (self) && state->phase != CAURI_PHASE_DEAL &&
         (n_rounds > 0 || state->cards.hands[self->mover].n_cards == 0))
    {
      n_rounds -= state->turn == self->mover;
      play_best (self);
    }
}

float
cauri_roll_out (CauriEvaluator *evaluator,
                const CauriView *view,
                const CauriMove *move,
                const CauriFuture *future,
                CauriHorizon horizon,
                const CauriWitness *witness)
{
  Rollout self = { evaluator, horizon, witness, view->seat, view->state.n_places };
  int side = view->state.rules->side[view->seat];
  CauriRandom random = future->random;

  cauri_view_imagine (view, cauri_random_draw, &random, &self.state);
  play (&self, move);
  if (self.state.rules->uses_cards)
    roll_out_cards (&self);
  else
    roll_out_dice (&self, future);

  if (is_decided (&self))
    return self.state.places[self.n_places] == side;

  return cauri_evaluator_rate_rest (evaluator, &self.state, view->seat).sides[side];
}
