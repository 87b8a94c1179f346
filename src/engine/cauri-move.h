/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "cauri-types.h"

/* What a move spends. 1 to 35 are a die's face or Pachisi's count. */
typedef uint8_t CauriUse;

enum
{
  CAURI_USE_ANY = 0, /* only in questions to the engine */
  CAURI_USE_SUM = 40,
  CAURI_USE_BONUS,
  CAURI_USE_PASS,
  CAURI_USE_FOLD,
  CAURI_USE_CARD = 64, /* plus a CauriCard */
};

/* CAURI_CARD_NONE if no card is spent. */
static inline CauriCard
cauri_use_get_card (int use)
{
  return (CauriCard) (use > CAURI_USE_CARD ? use - CAURI_USE_CARD : CAURI_CARD_NONE);
}

typedef enum
{
  CAURI_PART_WALK,
  CAURI_PART_ENTER, /* from the base straight to the entry; Pachisi's pawns walk out instead */
  CAURI_PART_JUMP,  /* from corner to corner */
  CAURI_PART_SWAP,  /* with the pawn on @to */
} CauriPartKind;

/* What one pawn does. */
typedef struct
{
  uint8_t kind; /* a CauriPartKind */
  uint8_t colour;
  uint8_t pawn; /* of several alike on one cell, always the first */
  CauriCell from;
  CauriCell to;
  int8_t steps; /* of a walk, and negative if backward; else 0 */
} CauriPart;

enum
{
  CAURI_MAX_PARTS = 7
};

/* A pass, a fold, a discarded card and a card given to a team-mate have no parts. Only a seven
 * has more than one. Parts beyond @n_parts hold nothing of meaning. */
typedef struct
{
  CauriUse uses;
  CauriCard as; /* the card whose effect is played: not the one spent, if that is a joker */
  uint8_t n_parts;
  CauriPart parts[CAURI_MAX_PARTS];
} CauriMove;

/* How many moves there can be.
 *
 * The burning seven has the most. Its result is fixed by how many of the steps each of four pawns
 * takes and by how each ends: on the track, in the lane or captured (a pawn that takes no step
 * stays or is captured). Summed over the ways to share s steps, that is at most f(s) = 96, 312,
 * 744, 1473, 2580, 4146 and 6252 for s = 1 to 7. A colour can finish in one way only, which
 * leaves at most 6 steps for a second colour and 5 for a third. So a seven has at most
 * f(7) + f(6) + f(5) = 12978 results, reached through at most 30159 positions.
 *
 * A seven for two of twelve pawns has at most 12 * 11 * 6 * 4 + 24 results, and Partners' fewer
 * than 2000. All other ranks together have at most 12 * (14 counts * 2 ends + 1 + 28 swaps) = 684.
 * A joker can repeat each of these once. */
enum
{
  CAURI_MAX_DICE_MOVES = 32, /* 5 pawns, each with 2 dice and 3 jumps, are the most */
  CAURI_MAX_MOVES = 2 * (12978 + 684),
  CAURI_MAX_POSITIONS = 32768,
};

/* Room for the engine to tell positions apart while it lists moves. */
typedef struct
{
  CauriPawns pawns;
  uint32_t hash; /* its lowest bits are the steps that a seven has left */
} CauriPositionKey;

typedef struct
{
  unsigned n_keys;
  unsigned n_slots;
  uint16_t slots[2 * CAURI_MAX_POSITIONS];
  CauriPositionKey keys[CAURI_MAX_POSITIONS];
} CauriPositionSet;

/* Some megabytes, of which only the part in use is ever touched: allocate it on the heap, without
 * clearing it, and use it again and again. */
typedef struct
{
  int n_moves;
  CauriMove moves[CAURI_MAX_MOVES];
  CauriPositionSet seen;
} CauriMoveList;

/* Twelve pawns that can each swap with 28 others are the most. */
enum
{
  CAURI_MAX_NEXT_PARTS = 12 * 28
};

typedef struct
{
  int n_parts;
  CauriPart parts[CAURI_MAX_NEXT_PARTS];
} CauriPartList;
