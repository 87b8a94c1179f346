/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "dice/cauri-dice-private.h"

#include <string.h>

static const char *
check_pawns (const CauriState *state)
{
  const CauriRules *rules = state->rules;
  uint8_t crowd[sizeof state->crowd] = { 0 };
  CauriSeat owner;

  for (CauriSeat colour = 0; colour < rules->n_colours; colour++)
    {
      bool finished = cauri_state_count_arrived (state, colour) == rules->n_pawns;

      for (int pawn = 0; pawn < rules->n_pawns; pawn++)
        {
          CauriCell cell = state->pawns.cells[colour][pawn];

          if (rules->step[colour][cell] == CAURI_OFF_ROUTE)
            return "a pawn is off its route";

          if ((state->closed & 1U << colour) &&
              (cauri_cell_is_lane (cell) || cell == CAURI_CELL_HOME))
            return "a pawn is in a closed lane";

          crowd[rules->footing[colour][cell]]++;
        }

      if (finished != (state->finished >> colour & 1))
        return "a colour is wrongly noted as finished or not";

      if (cauri_board_is_side_finished (state, colour) !=
          (state->dropped >> rules->side[colour] & 1))
        return "a side is wrongly noted as finished or not";
    }

  if (memcmp (crowd, state->crowd, sizeof crowd) != 0)
    return "the count of pawns on a cell is wrong";

  if (cauri_board_find_overfull (state, &owner) != CAURI_CELL_NONE)
    return "a cell is overfull";

  return NULL;
}

static const char *
check_cards (const CauriState *state)
{
  const CauriCards *cards = &state->cards;
  int held[CAURI_N_CARDS + 1] = { 0 };

  for (CauriSeat seat = 0; seat < state->rules->n_seats; seat++)
    {
      for (int i = 0; i < cards->hands[seat].n_cards; i++)
        held[cards->hands[seat].cards[i]]++;

      if (state->phase == CAURI_PHASE_GIVE)
        held[cards->gifts[seat]]++;

      if (state->phase == CAURI_PHASE_DEAL && cards->hands[seat].n_cards > 0)
        return "a deal is awaited while a seat has cards";
    }

  for (int card = CAURI_CARD_ACE; card < CAURI_N_CARDS && !cards->forged; card++)
    if (held[card] + cards->stock[card] + cards->discards[card] != state->rules->deck[card])
      return "stock, hands and discards do not make up the deck";

  return NULL;
}

static const char *
check_turn (const CauriState *state)
{
  const CauriRules *rules = state->rules;
  int needed = rules->options.play_on ? rules->n_sides - 1 : 1;
  CauriMove moves[CAURI_MAX_DICE_MOVES];

  if ((state->phase == CAURI_PHASE_OVER) != (state->n_places == needed))
    return "the game is over too soon or too late";

  if (state->phase == CAURI_PHASE_OVER)
    return NULL;

  if (state->turn >= rules->n_seats || (state->dropped & 1U << state->turn))
    return "the seat to act is out of the game";

  if (state->phase == CAURI_PHASE_MOVE &&
      (rules->uses_cards ? state->cards.hands[state->turn].n_cards
                         : cauri_dice_list (state, moves)) == 0)
    return "a move is awaited but there is none";

  if (!cauri_dice_check_movers (state))
    return "the wrong pawns are noted as able to move";

  return NULL;
}

const char *
cauri_state_check (const CauriState *state)
{
  const char *broken = check_pawns (state);

  if (broken == NULL && state->rules->uses_cards)
    broken = check_cards (state);

  return broken != NULL ? broken : check_turn (state);
}
