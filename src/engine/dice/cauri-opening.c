/* SPDX-License-Identifier: GPL-3.0-or-later */

/* The throws before a game that decide who begins. They move nothing and count for no other rule.
 */

#include "cauri-dice-private.h"

void
cauri_dice_open (CauriState *state, CauriEvents *events)
{
  const CauriThrowSet *set = cauri_state_get_throw_set (state);
  uint8_t count = cauri_throw_get_worth (set, &state->thrown).count;
  CauriOpening *opening = &state->opening;

  cauri_dice_tell_worth (events, set->kind == CAURI_THROW_COWRIES ? count : 0,
                         cauri_because (CAURI_WHY_OPENING, 0, count));

  if (count > opening->best)
    *opening = (CauriOpening){ opening->throwers, .best = count, .first = opening->first };

  if (count == opening->best)
    opening->leaders |= 1U << state->turn;

  opening->throwers &= ~(1U << state->turn);

  if (opening->throwers == 0 && __builtin_popcount (opening->leaders) > 1)
    {
      CAURI_TELL (events, state, .type = CAURI_EVENT_TIED, .value = opening->leaders);
      *opening = (CauriOpening){ opening->leaders, .first = opening->first };
    }

  if (opening->throwers == 0)
    {
      state->turn = (uint8_t) __builtin_ctz (opening->leaders);
      *opening = (CauriOpening){ 0 };
      CAURI_TELL (events, state, .type = CAURI_EVENT_BEGINS);
    }
  else
    {
      for (state->turn = opening->first; !(opening->throwers & 1U << state->turn);)
        state->turn = (uint8_t) ((state->turn + 1) % state->rules->n_seats);
    }

  CAURI_TELL (events, state, .type = CAURI_EVENT_TURN);
}
