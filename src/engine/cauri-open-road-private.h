/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

/* A short cut for games of one die in which a pawn has one move at most, along its route.
 *
 * Nothing can stop a pawn there but a count that does not fit, or a cell with two pawns on it. So
 * most pawns can be judged at a glance, with no branch for the processor to guess, and only the
 * others are put to the family's add_moves(), which has the last word. cauri_state_check() holds
 * the two against each other. */

#include "cauri-board-private.h"

#include <stdlib.h>
#include <string.h>

enum
{
  CAURI_ROAD_PAWNS = 4,
  CAURI_ROAD_SIGHT = 7, /* the most cells that a glance takes in */
};

/* Whether two pawns or more stand on any of the @length track cells after @cell, up to the last. */
static inline bool
cauri_road_is_crowded (const CauriState *state, int cell, int length)
{
  /* By length. They keep what a count has above 1. */
  static const uint8_t sieves[CAURI_ROAD_SIGHT + 1][8] = {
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
cauri_road_find_twins (const CauriCell *cells)
{
  return (unsigned) (cells[1] == cells[0]) << 1 |
         (unsigned) ((cells[2] == cells[0]) | (cells[2] == cells[1])) << 2 |
         (unsigned) ((cells[3] == cells[0]) | (cells[3] == cells[1]) | (cells[3] == cells[2])) << 3;
}

/* Notes in state->play which pawns of @colour can play @uses, which is worth @steps and @enters or
 * not. Returns whether any can. */
static inline bool
cauri_road_find_movers (CauriState *state, CauriSeat colour, CauriUse uses, int steps, bool enters)
{
  const CauriRules *rules = state->rules;
  const CauriCell *cells = state->pawns.cells[colour];
  int sight = steps < CAURI_ROAD_SIGHT ? steps : CAURI_ROAD_SIGHT;
  int last_start = rules->last_step - (rules->options.bounce ? 1 : steps);
  unsigned twins = cauri_road_find_twins (cells);
  unsigned waiting = 0;
  unsigned fitting = 0;
  unsigned in_lane = 0;
  unsigned wrapping = 0;
  unsigned doubtful = 0;

  for (int pawn = 0; pawn < CAURI_ROAD_PAWNS; pawn++)
    {
      int footing = rules->footing[colour][cells[pawn]];

      waiting |= (unsigned) (cells[pawn] == CAURI_CELL_BASE) << pawn;
      fitting |= (unsigned) (rules->step[colour][cells[pawn]] <= last_start) << pawn;
      in_lane |= (unsigned) cauri_cell_is_lane (cells[pawn]) << pawn;
      wrapping |= (unsigned) (footing + steps > rules->track_length) << pawn;
      doubtful |= (unsigned) ((footing != 0) & cauri_road_is_crowded (state, footing, sight))
                  << pawn;
    }

  doubtful |= wrapping & -(unsigned) cauri_road_is_crowded (state, 0, sight);
  doubtful |= waiting & -(unsigned) (state->crowd[rules->entry[colour]] > 1);
  doubtful |= -(unsigned) ((steps > sight) | ((twins & in_lane) != 0) | (uses == CAURI_USE_BONUS) |
                           rules->options.bounce);
  fitting = ((fitting & ~waiting) | (waiting & -(unsigned) enters)) & ~twins;

  for (doubtful &= fitting; doubtful != 0; doubtful &= doubtful - 1)
    {
      int pawn = __builtin_ctz (doubtful);
      CauriMove move;
      CauriDiceMoves out = { &move };

      cauri_family (state)->dice->add_moves (state, colour, pawn, uses, &out);
      fitting &= ~((unsigned) (out.n_moves == 0) << pawn);
    }

  state->play.movers = (uint8_t) fitting;
  state->play.steps = (uint8_t) steps;

  return fitting != 0;
}

/* The moves of the pawns that were noted. Each is written down, and counted only if it is one. */
static inline void
cauri_road_add_moves (const CauriState *state, CauriSeat colour, CauriDiceMoves *out)
{
  const CauriRules *rules = state->rules;
  CauriUse uses = state->play.bonus > 0 ? CAURI_USE_BONUS : state->play.dice[0];
  unsigned movers = state->play.movers;
  int steps = state->play.steps;
  CauriMove *moves = out->moves;
  CauriCell from[CAURI_ROAD_PAWNS];
  CauriCell to[CAURI_ROAD_PAWNS];
  int n_moves = 0;

  /* All is read before anything is written, or each read would wait for the write before it. */
  for (int pawn = 0; pawn < CAURI_ROAD_PAWNS; pawn++)
    {
      int step = rules->step[colour][state->pawns.cells[colour][pawn]];
      int end = step + 1 + ((steps - 1) & -(step != 0));

      from[pawn] = state->pawns.cells[colour][pawn];
      to[pawn] = rules->route[colour][rules->last_step - abs (rules->last_step - end)];
    }

  for (int pawn = 0; pawn < CAURI_ROAD_PAWNS; pawn++)
    {
      bool enters = from[pawn] == CAURI_CELL_BASE;
      CauriMove *move = &moves[n_moves];

      _Static_assert(CAURI_PART_WALK == 0, "the kind is worked out by a product");
      move->uses = uses;
      move->as = CAURI_CARD_NONE;
      move->n_parts = 1;
      move->parts[0] = (CauriPart){ (uint8_t) (enters * CAURI_PART_ENTER),
                                    (uint8_t) colour,
                                    (uint8_t) pawn,
                                    from[pawn],
                                    to[pawn],
                                    (int8_t) (steps & (enters - 1)) };
      n_moves += movers >> pawn & 1;
    }

  out->n_moves = n_moves;
}
