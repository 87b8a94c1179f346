/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "cauri-rules.h"

typedef enum
{
  CAURI_PHASE_THROW,
  CAURI_PHASE_DEAL,
  CAURI_PHASE_GIVE,
  CAURI_PHASE_MOVE,
  CAURI_PHASE_OVER,
} CauriPhase;

enum
{
  CAURI_NO_PAWN = 255
};

/* What a seat has done and is owed in its turn, in a dice game. */
typedef struct
{
  uint8_t dice[CAURI_MAX_DICE]; /* the faces, or Pachisi's count, still to be played; else 0 */
  uint8_t again;                /* the CauriWhy for which an extra throw is owed, or 0 */
  uint8_t sixes;                /* sixes or doubles thrown in a row */
  uint8_t tries;                /* Ludo: throws made with no pawn out */
  uint8_t bonus;                /* Parchís: the count of the bonus that waits, or 0 */
  uint8_t bonus_pawn;           /* the only pawn that may take it, or CAURI_NO_PAWN */
  uint8_t last_colour;          /* the pawn moved last in this turn, */
  uint8_t last_pawn;            /* or CAURI_NO_PAWN */
  CauriCell left_block;         /* the block that the first die of doubles opened, or 0 */
  uint8_t movers;               /* if known, a bit for each pawn that can move, before any duty; */
  uint8_t steps;                /* how far, */
  CauriCell ends[CAURI_ROAD_PAWNS]; /* and to where */
} CauriTurn;

/* Where the cards are. The stock has no order: each card is drawn from it as it is dealt. */
typedef struct
{
  CauriHand hands[CAURI_MAX_SEATS];
  CauriCard gifts[CAURI_MAX_SEATS]; /* what each seat picked for its team-mate in this deal */
  uint8_t stock[CAURI_N_CARDS];     /* how many of each card */
  uint8_t discards[CAURI_N_CARDS];
  uint8_t leader;   /* of this deal or, while one is awaited, of the coming one */
  uint8_t forged;   /* hands were given that the stock could not supply, since the last shuffle */
  uint32_t n_deals; /* made so far */
} CauriCards;

/* A moment of a game: a small value, copied by assignment. Read the fields freely, and change
 * them only through cauri-play.h. */
typedef struct
{
  const CauriRules *rules;
  CauriPawns pawns;
  uint8_t phase;    /* a CauriPhase */
  uint8_t turn;     /* the seat to act */
  uint8_t finished; /* a bit for each finished colour */
  uint8_t dropped;  /* a bit for each seat whose whole side has finished */
  uint8_t opened;   /* Pachisi: a bit for each seat that has moved a pawn */
  uint8_t n_places;
  uint8_t places[CAURI_MAX_SEATS]; /* the sides that have finished, in that order */
  uint8_t later[CAURI_MAX_SEATS];  /* Parchís: a bit for each pawn that was second on its cell */
  CauriThrow thrown;               /* the last throw */
  CauriTurn play;
  /* How many pawns take up each track cell; then zeros, for a glance ahead from the lane. */
  uint8_t crowd[CAURI_CELL_HOME + CAURI_ROAD_SIGHT + 1];
  CauriCards cards;
} CauriState;

/* The opening position, with @first to throw or lead. */
void cauri_state_init (CauriState *state, const CauriRules *rules, CauriSeat first);

/* The colour that @seat moves: its own or, once that is finished, the next unfinished one of its
 * side. */
CauriSeat cauri_state_get_colour (const CauriState *state, CauriSeat seat);
/* A bit for each colour that counts as "your pawns" for @seat now. */
unsigned cauri_state_get_colours (const CauriState *state, CauriSeat seat);

/* How many pawns of @colour stand on @cell. */
static inline int
cauri_state_count (const CauriState *state, CauriSeat colour, int cell)
{
  int count = 0;

  for (int pawn = 0; pawn < CAURI_MAX_PAWNS; pawn++)
    count += state->pawns.cells[colour][pawn] == cell;

  return count;
}

/* How many pawns of @colour are home or, where there is no home, in the lane. */
int cauri_state_count_arrived (const CauriState *state, CauriSeat colour);
/* How much of the whole way the pawns of @colour have gone, from 0 to 1. */
double cauri_state_get_progress (const CauriState *state, CauriSeat colour);
/* The place of @seat's side, from 1: finished sides in their order, then the others by progress.
 * Sides that are level share a place. */
int cauri_state_get_place (const CauriState *state, CauriSeat seat);
/* A bit for each seat of the side that finished first; 0 while there is none. */
unsigned cauri_state_get_winners (const CauriState *state);
/* Who gets the card that @seat gives. */
CauriSeat cauri_state_get_receiver (const CauriState *state, CauriSeat seat);

/* Names the first invariant that does not hold, in English, or returns NULL. For tests. */
const char *cauri_state_check (const CauriState *state);
