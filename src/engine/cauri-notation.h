/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

/* The names of cells, cards and positions in records and the protocol. They are never translated.
 */

#include "cauri-move.h"
#include "cauri-state.h"

typedef struct
{
  char text[12];
} CauriName;

typedef struct
{
  char text[CAURI_MAX_SEATS * (CAURI_MAX_PAWNS * 8 + 3)];
} CauriPositionText;

CauriName cauri_cell_get_name (CauriCell cell);
/* CAURI_CELL_NONE if no board has such a cell. */
CauriCell cauri_cell_from_name (const char *name);

CauriName cauri_card_get_name (CauriCard card);
/* CAURI_CARD_NONE if this game's deck has no such card. */
CauriCard cauri_card_from_name (const CauriRules *rules, const char *name);

CauriName cauri_use_get_name (CauriUse use);
/* CAURI_USE_ANY if nothing of that name is spent in this game. */
CauriUse cauri_use_from_name (const CauriRules *rules, const char *name);

const char *cauri_phase_get_name (CauriPhase phase);

/* As in "5 5 base base / 39 base base base". Pawns keep their order, so that parsing the text
 * gives the same state. */
CauriPositionText cauri_position_to_text (const CauriState *state);

typedef enum
{
  CAURI_POSITION_OK,
  CAURI_POSITION_SEAT_COUNT,    /* @count seats were given */
  CAURI_POSITION_PAWN_COUNT,    /* @seat has @count pawns */
  CAURI_POSITION_UNKNOWN_CELL,  /* the word at @start is no cell */
  CAURI_POSITION_OFF_ROUTE,     /* the pawns of @seat never stand on @cell */
  CAURI_POSITION_NOT_FRESH,     /* a pawn of @seat on its own start, @cell, is always fresh */
  CAURI_POSITION_OVERFULL,      /* @cell cannot hold these pawns together */
  CAURI_POSITION_BAD_MARK,      /* the * on @cell does not mark the later of two colours */
  CAURI_POSITION_ALREADY_WON,   /* by the side of @seat */
  CAURI_POSITION_SEAT_FINISHED, /* @seat is to move but throws no more */
} CauriPositionFault;

typedef struct
{
  CauriPositionFault fault;
  CauriSeat seat;
  CauriCell cell;
  int count;
  size_t start; /* and length: the offending word, in bytes of the text */
  size_t length;
} CauriPositionError;

/* Puts the pawns of a state fresh from cauri_state_init() where @text says; such a game has no
 * opening throws. If that cannot be, returns false, fills @error and leaves the state alone. */
bool cauri_position_parse (CauriState *state, const char *text, CauriPositionError *error);
