/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "cauri-json-state.h"

static json_t *
new_values (const CauriThrow *thrown)
{
  json_t *values = json_array ();

  for (int i = 0; i < thrown->n_values; i++)
    json_array_append_new (values, json_integer (thrown->values[i]));

  return values;
}

static json_t *
new_winners (const CauriState *state)
{
  json_t *winners = json_array ();

  for (CauriSeat seat = 0; seat < state->rules->n_seats; seat++)
    if (cauri_state_get_winners (state) & (1U << seat))
      json_array_append_new (winners, json_integer (seat));

  return winners;
}

json_t *
cauri_json_new_state (const CauriState *state, guint n_steps)
{
  /* clang-format off */
  return json_pack ("{s:b, s:i, s:s, s:i, s:o*, s:o, s:s}",
                    "ok", TRUE,
                    "step", (int) n_steps,
                    "phase", cauri_phase_get_name (state->phase),
                    "turn", state->turn,
                    "values", state->rules->uses_cards ? NULL : new_values (&state->thrown),
                    "winners", new_winners (state),
                    "pawns", cauri_position_to_text (state).text);
  /* clang-format on */
}

json_t *
cauri_json_new_moves (const CauriState *state, const CauriMoveList *moves)
{
  json_t *array = json_array ();

  for (int id = 0; id < moves->n_moves; id++)
    {
      CauriState after = *state;

      cauri_preview (&after, &moves->moves[id], NULL);
      json_array_append_new (array, json_pack ("{s:i, s:s, s:s}", "id", id, "uses",
                                               cauri_use_get_name (moves->moves[id].uses).text,
                                               "pawns", cauri_position_to_text (&after).text));
    }

  return array;
}

json_t *
cauri_json_new_hand (const CauriHand *hand)
{
  json_t *cards = json_array ();

  for (int i = 0; i < hand->n_cards; i++)
    json_array_append_new (cards, json_string (cauri_card_get_name (hand->cards[i]).text));

  return cards;
}

json_t *
cauri_json_new_hands (const CauriHand *hands, int n_seats)
{
  json_t *array = json_array ();

  for (CauriSeat seat = 0; seat < n_seats; seat++)
    json_array_append_new (array, cauri_json_new_hand (&hands[seat]));

  return array;
}
