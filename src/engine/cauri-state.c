/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "cauri-board-private.h"

#include <string.h>

void
cauri_state_init (CauriState *state, const CauriRules *rules, CauriSeat first)
{
  /* Padding is cleared too, so that states can be compared as bytes. */
  memset (state, 0, sizeof *state);
  memset (&state->pawns, CAURI_CELL_NONE, sizeof state->pawns);

  state->rules = rules;
  state->phase = rules->uses_cards ? CAURI_PHASE_DEAL : CAURI_PHASE_THROW;
  state->turn = (uint8_t) first;
  state->play.bonus_pawn = state->play.last_pawn = CAURI_NO_PAWN;
  state->crowd[0] = (uint8_t) (rules->n_seats * rules->n_pawns);
  state->cards.leader = (uint8_t) first;
  memcpy (state->cards.stock, rules->deck, sizeof rules->deck);

  for (CauriSeat colour = 0; colour < rules->n_seats; colour++)
    {
      memset (state->pawns.cells[colour], CAURI_CELL_BASE, (size_t) rules->n_pawns);

      for (int pawn = 0; pawn < rules->options.start; pawn++)
        cauri_board_put (state, colour, pawn, rules->entry[colour]);
    }
}

CauriSeat
cauri_state_get_receiver (const CauriState *state, CauriSeat seat)
{
  return (seat + state->rules->n_sides) % state->rules->n_seats;
}

CauriSeat
cauri_state_get_colour (const CauriState *state, CauriSeat seat)
{
  CauriSeat colour = seat;

  if (!(state->finished & 1U << seat) || cauri_family (state)->finished_seat_rests)
    return seat;

  do
    colour = cauri_state_get_receiver (state, colour);
  while (colour != seat && (state->finished & 1U << colour));

  return colour;
}

unsigned
cauri_state_get_colours (const CauriState *state, CauriSeat seat)
{
  if (state->rules->options.partner_pawns_always)
    return state->rules->side_seats[seat];

  return 1U << cauri_state_get_colour (state, seat);
}

int
cauri_state_count_arrived (const CauriState *state, CauriSeat colour)
{
  int count = 0;

  if (state->rules->has_home)
    return cauri_state_count (state, colour, CAURI_CELL_HOME);

  for (int pawn = 0; pawn < state->rules->n_pawns; pawn++)
    count += cauri_cell_is_lane (state->pawns.cells[colour][pawn]);

  return count;
}

static int
count_steps (const CauriState *state, CauriSeat colour)
{
  int steps = 0;

  for (int pawn = 0; pawn < state->rules->n_pawns; pawn++)
    steps += state->rules->step[colour][state->pawns.cells[colour][pawn]];

  return steps;
}

double
cauri_state_get_progress (const CauriState *state, CauriSeat colour)
{
  const CauriRules *rules = state->rules;
  int whole = rules->n_pawns * rules->last_step;

  /* In a full lane, each pawn stops one cell short of the one before it. */
  if (!rules->has_home)
    whole -= rules->n_pawns * (rules->n_pawns - 1) / 2;

  return (double) count_steps (state, colour) / whole;
}

/* Higher is better, and any finished side is above all that are not. */
static int
rate_side (const CauriState *state, int side)
{
  int steps = 0;

  for (int place = 0; place < state->n_places; place++)
    if (state->places[place] == side)
      return INT16_MAX - place;

  for (CauriSeat colour = side; colour < state->rules->n_seats; colour += state->rules->n_sides)
    steps += count_steps (state, colour);

  return steps;
}

int
cauri_state_get_place (const CauriState *state, CauriSeat seat)
{
  int rating = rate_side (state, state->rules->side[seat]);
  int place = 1;

  for (int side = 0; side < state->rules->n_sides; side++)
    place += rate_side (state, side) > rating;

  return place;
}

unsigned
cauri_state_get_winners (const CauriState *state)
{
  return state->n_places > 0 ? state->rules->side_seats[state->places[0]] : 0;
}
