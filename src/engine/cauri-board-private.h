/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

/* Finding and moving pawns, for all families. */

#include "cauri-family-private.h"

typedef struct
{
  CauriSeat colour; /* CAURI_NO_SEAT if there is no such pawn */
  int pawn;
} CauriPawnId;

/* Whether no earlier pawn of the colour stands on the same cell: alike pawns are one choice. */
static inline bool
cauri_board_is_first (const CauriState *state, CauriSeat colour, int pawn)
{
  const CauriCell *cells = state->pawns.cells[colour];

  for (int other = 0; other < pawn; other++)
    if (cells[other] == cells[pawn])
      return false;

  return true;
}

/* Puts a pawn on a cell, with no regard to the rules. */
static inline void
cauri_board_put (CauriState *state, CauriSeat colour, int pawn, int cell)
{
  const uint8_t *footing = state->rules->footing[colour];
  CauriCell *place = &state->pawns.cells[colour][pawn];

  /* crowd[0] counts the pawns that are off the track, which spares a branch here. */
  state->crowd[footing[*place]]--;
  state->crowd[footing[cell]]++;
  *place = (CauriCell) cell;
}

/* Fills @found with the pawns that take up a track cell, at most @max, and returns their number. */
int cauri_board_find (const CauriState *state, int cell, CauriPawnId *found, int max);
/* The first pawn that takes up a track cell. */
CauriPawnId cauri_board_find_one (const CauriState *state, int cell);
/* Whether a pawn other than @pawn stands on a private cell of @colour. */
bool cauri_board_is_taken (const CauriState *state, CauriSeat colour, int pawn, int cell);
/* A cell that holds more than it can, and in @colour one of those there; or CAURI_CELL_NONE. */
CauriCell cauri_board_find_overfull (const CauriState *state, CauriSeat *colour);

/* Puts the pawn of @part on its end, and tells the way. */
void cauri_board_walk (CauriState *state, const CauriPart *part, CauriEvents *events);
void cauri_board_capture (CauriState *state, CauriPawnId victim, CauriEvents *events);
void cauri_board_send_back (
  CauriState *state, CauriPawnId id, int to, CauriReason reason, CauriEvents *events);
/* Does all that a part does to the pawns, notes a finished colour, and returns whether it captured.
 */
bool
cauri_board_apply (CauriState *state, const CauriPart *part, CauriCard as, CauriEvents *events);

/* A walk along the colour's route, turning back at its end. */
int cauri_board_trace_route (const CauriState *state, const CauriPart *part, CauriCell *path);
/* A walk that stays on the track, in either direction. */
int cauri_board_trace_track (const CauriState *state, const CauriPart *part, CauriCell *path);

static inline bool
cauri_board_is_side_finished (const CauriState *state, CauriSeat seat)
{
  unsigned side = state->rules->side_seats[seat];

  return (state->finished & side) == side;
}

/* Gives the mover's side, which has just finished, its place. Returns whether that ends the game.
 */
bool cauri_board_finish_side (CauriState *state, CauriEvents *events);
