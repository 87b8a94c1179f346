/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

/* A short cut for games of one die in which a pawn has one move at most, along its route.
 *
 * Nothing can stop a pawn there but a count that does not fit, or a cell with two pawns on it. So
 * most pawns can be judged at a glance, with no branch for the processor to guess, and only the
 * others are put to the family's add_moves(), which has the last word. cauri_state_check() holds
 * the two against each other. */

#include "cauri-board-private.h"

#include <string.h>

/* What a signpost's marks say of a pawn on its cell. Each is the lowest of four bits, so that the
 * marks of a colour's pawns fit side by side in one word. */
enum
{
  CAURI_MARK_WAITING = 0,
  /* From 1 to CAURI_ROAD_SIGHT: so many steps do not overshoot home. */
  CAURI_MARK_IN_LANE = CAURI_ROAD_SIGHT + 1,
  CAURI_MARK_ON_TRACK,
  CAURI_MARK_WRAPS, /* the first track cell is in sight */
};

/* Fills in rules->signposts, once the routes are laid. */
void cauri_road_put_up_signposts (CauriRules *rules);

/* Puts each of @pawns to add_moves(), and corrects what state->play says of it. */
void cauri_road_ask_family (CauriState *state, CauriSeat colour, CauriUse uses, unsigned pawns);

/* A bit for each pawn that has @mark. */
static inline unsigned
cauri_road_read_mark (uint64_t marks, int mark)
{
  return marks >> CAURI_ROAD_PAWNS * mark & ((1U << CAURI_ROAD_PAWNS) - 1);
}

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
  const CauriSignpost *signposts = rules->signposts[colour];
  int sight = steps <= CAURI_ROAD_SIGHT && uses != CAURI_USE_BONUS ? steps : 0;
  unsigned twins = cauri_road_find_twins (cells);
  unsigned doubtful = 0;
  uint64_t marks = 0;
  unsigned waiting, in_lane, out, fitting, movers;

  for (int pawn = CAURI_ROAD_PAWNS - 1; pawn >= 0; pawn--)
    {
      const CauriSignpost *signpost = &signposts[cells[pawn]];

      marks = 2 * marks + signpost->marks;
      doubtful = 2 * doubtful + cauri_road_is_crowded (state, cells[pawn], sight);
      state->play.ends[pawn] = signpost->ahead[sight];
    }

  waiting = cauri_road_read_mark (marks, CAURI_MARK_WAITING);
  in_lane = cauri_road_read_mark (marks, CAURI_MARK_IN_LANE);
  out = cauri_road_read_mark (marks, CAURI_MARK_ON_TRACK) | in_lane;
  fitting = cauri_road_read_mark (marks, sight) & out;
  movers = (sight == 0 || rules->options.bounce ? out : fitting) | (waiting & -(unsigned) enters);
  movers &= ~twins;

  doubtful &= ~waiting;
  doubtful |= out & ~fitting;
  doubtful |= cauri_road_read_mark (marks, CAURI_MARK_WRAPS) &
              -(unsigned) cauri_road_is_crowded (state, 0, sight);
  doubtful |= waiting & -(unsigned) (state->crowd[rules->entry[colour]] > 1);
  doubtful |= -(unsigned) ((twins & in_lane) != 0);

  state->play.movers = (uint8_t) movers;
  state->play.steps = (uint8_t) steps;

  if ((doubtful & movers) != 0)
    cauri_road_ask_family (state, colour, uses, doubtful & movers);

  return state->play.movers != 0;
}

/* The moves of the pawns that were noted. Each is written down, and counted only if it is one. */
static inline void
cauri_road_add_moves (const CauriState *state, CauriSeat colour, CauriDiceMoves *out)
{
  const CauriTurn *play = &state->play;
  CauriUse uses = play->bonus > 0 ? CAURI_USE_BONUS : play->dice[0];
  CauriMove *moves = out->moves;
  CauriMove *move = moves;
  unsigned movers = play->movers;
  int steps = play->steps;
  int n_moves = 0;

  for (int pawn = 0; pawn < CAURI_ROAD_PAWNS; pawn++)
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
                                    play->ends[pawn],
                                    (int8_t) (steps & (enters - 1)) };
      n_moves += movers >> pawn & 1;
      move = &moves[n_moves];
    }

  out->n_moves = n_moves;
}
