/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

/* A short cut for games of one die in which a pawn has one move at most, along its route.
 *
 * Nothing can stop a pawn there but a count that does not fit, or a cell with two pawns on it. So
 * most pawns can be judged at a glance, with no branch for the processor to guess, and only the
 * others are put to the family's add_moves(), which has the last word. cauri_state_check() holds
 * the two against each other. */

#include "cauri-dice-private.h"

#include <string.h>

/* What the flags of a CauriLookahead say of a pawn on its cell. Each is the lowest of four bits, so
 * that the flags of a colour's pawns fit side by side in one word. */
enum
{
  CAURI_SHORTCUT_WAITING = 0,
  /* From 1 to CAURI_SHORTCUT_STEPS: so many steps do not overshoot home. */
  CAURI_SHORTCUT_IN_LANE = CAURI_SHORTCUT_STEPS + 1,
  CAURI_SHORTCUT_ON_TRACK,
  CAURI_SHORTCUT_WRAPS, /* the first track cell is within reach */
};

/* For the set_up() of a family of which that holds. Turns the short cut on, unless the dice, the
 * number of pawns or a closed lane rule it out. */
void cauri_shortcut_set_up (CauriRules *rules);

/* Puts each of @pawns to add_moves(), and corrects what state->movers says of it. */
void cauri_shortcut_ask_family (CauriState *state, CauriSeat colour, CauriUse uses, unsigned pawns);

/* A bit for each pawn that has @flag. */
static inline unsigned
cauri_shortcut_read_flag (uint64_t flags, int flag)
{
  return flags >> CAURI_SHORTCUT_PAWNS * flag & ((1U << CAURI_SHORTCUT_PAWNS) - 1);
}

/* Whether two pawns or more stand on any of the @length track cells after @cell, up to the last. */
static inline bool
cauri_shortcut_is_crowded (const CauriState *state, int cell, int length)
{
  /* By length. They keep what a count has above 1. */
  static const uint8_t sieves[CAURI_SHORTCUT_STEPS + 1][8] = {
    { 0 },
    { 0, 0xfe },
    { 0, 0xfe, 0xfe },
    { 0, 0xfe, 0xfe, 0xfe },
    { 0, 0xfe, 0xfe, 0xfe, 0xfe },
    { 0, 0xfe, 0xfe, 0xfe, 0xfe, 0xfe },
    { 0, 0xfe, 0xfe, 0xfe, 0xfe, 0xfe, 0xfe },
    { 0, 0xfe, 0xfe, 0xfe, 0xfe, 0xfe, 0xfe, 0xfe },
  };
  uint64_t counts;
  uint64_t sieve;

  memcpy (&counts, &state->crowd[cell], sizeof counts);
  memcpy (&sieve, sieves[length], sizeof sieve);

  return (counts & sieve) != 0;
}

/* A bit for each pawn that stands with an earlier one of its colour. */
static inline unsigned
cauri_shortcut_find_twins (const CauriCell *cells)
{
  return (unsigned) (cells[1] == cells[0]) << 1 |
         (unsigned) ((cells[2] == cells[0]) | (cells[2] == cells[1])) << 2 |
         (unsigned) ((cells[3] == cells[0]) | (cells[3] == cells[1]) | (cells[3] == cells[2])) << 3;
}

/* Notes in state->movers which pawns of @colour can play @uses, which is worth @steps and @enters
 * or not. Returns whether any can. */
static inline bool
cauri_shortcut_find_movers (
  CauriState *state, CauriSeat colour, CauriUse uses, int steps, bool enters)
{
  const CauriRules *rules = state->rules;
  const CauriCell *cells = state->pawns.cells[colour];
  const CauriLookahead *table = rules->lookahead[colour];
  int reach = steps <= CAURI_SHORTCUT_STEPS && uses != CAURI_USE_BONUS ? steps : 0;
  unsigned twins = cauri_shortcut_find_twins (cells);
  unsigned doubtful = 0;
  uint64_t flags = 0;
  unsigned waiting, in_lane, out, fitting, movers;

  for (int pawn = CAURI_SHORTCUT_PAWNS - 1; pawn >= 0; pawn--)
    {
      const CauriLookahead *entry = &table[cells[pawn]];

      flags = 2 * flags + entry->flags;
      doubtful = 2 * doubtful + cauri_shortcut_is_crowded (state, cells[pawn], reach);
      state->movers.ends[pawn] = entry->ahead[reach];
    }

  waiting = cauri_shortcut_read_flag (flags, CAURI_SHORTCUT_WAITING);
  in_lane = cauri_shortcut_read_flag (flags, CAURI_SHORTCUT_IN_LANE);
  out = cauri_shortcut_read_flag (flags, CAURI_SHORTCUT_ON_TRACK) | in_lane;
  fitting = cauri_shortcut_read_flag (flags, reach) & out;
  movers = (reach == 0 || rules->options.bounce ? out : fitting) | (waiting & -(unsigned) enters);
  movers &= ~twins;

  doubtful &= ~waiting;
  doubtful |= out & ~fitting;
  doubtful |= cauri_shortcut_read_flag (flags, CAURI_SHORTCUT_WRAPS) &
              -(unsigned) cauri_shortcut_is_crowded (state, 0, reach);
  doubtful |= waiting & -(unsigned) (state->crowd[rules->entry[colour]] > 1);
  doubtful |= -(unsigned) ((twins & in_lane) != 0);

  state->movers.pawns = (uint8_t) movers;
  state->movers.steps = (uint8_t) steps;

  if ((doubtful & movers) != 0)
    cauri_shortcut_ask_family (state, colour, uses, doubtful & movers);

  return state->movers.pawns != 0;
}

/* The moves of the pawns that were noted. Each is written down, and counted only if it is one. */
static inline void
cauri_shortcut_add_moves (const CauriState *state, CauriSeat colour, CauriDiceMoves *out)
{
  const CauriCounts *left = &state->play.left;
  CauriUse uses = left->bonus > 0 ? CAURI_USE_BONUS : left->counts[0];
  CauriMove *moves = out->moves;
  CauriMove *move = moves;
  unsigned movers = state->movers.pawns;
  int steps = state->movers.steps;
  int n_moves = 0;

  for (int pawn = 0; pawn < CAURI_SHORTCUT_PAWNS; pawn++)
    {
      CauriCell from = state->pawns.cells[colour][pawn];
      bool enters = from == CAURI_CELL_BASE;

      _Static_assert(CAURI_PART_WALK == 0, "the kind is worked out by a product");
      move->uses = uses;
      move->as = CAURI_CARD_NONE;
      move->n_parts = 1;
      move->parts[0] = (CauriPart){ (uint8_t) (enters * CAURI_PART_ENTER),
                                    (uint8_t) colour,
                                    (uint8_t) pawn,
                                    from,
                                    state->movers.ends[pawn],
                                    (int8_t) (steps & (enters - 1)) };
      n_moves += movers >> pawn & 1;
      move = &moves[n_moves];
    }

  out->n_moves = n_moves;
}
