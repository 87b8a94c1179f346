/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

/* What is thrown in a game, how it can fall, and what that is worth. */

#include "cauri-types.h"

typedef enum
{
  CAURI_THROW_NOTHING, /* a card game */
  CAURI_THROW_DICE,
  CAURI_THROW_COWRIES,
} CauriThrowKind;

/* What is in the cup. */
typedef struct
{
  uint8_t kind;     /* a CauriThrowKind */
  uint8_t n_pieces; /* dice or shells; each is one draw */
  uint8_t n_values; /* in a CauriThrow, */
  uint8_t lowest;   /* each from this */
  uint8_t highest;  /* to this */
} CauriThrowSet;

CauriThrowSet cauri_throw_set (CauriThrowKind kind, int n_pieces);

/* How many shells there are in @set: 0 if it holds none. */
static inline int
cauri_throw_count_shells (const CauriThrowSet *set)
{
  return set->kind == CAURI_THROW_COWRIES ? set->n_pieces : 0;
}

/* How many dice there are in @set: 0 if it holds none. */
static inline int
cauri_throw_count_dice (const CauriThrowSet *set)
{
  return set->kind == CAURI_THROW_DICE ? set->n_pieces : 0;
}

/* A die is one draw out of 6 and a shell is one draw out of 2. */
static inline CauriThrow
cauri_draw_throw (const CauriThrowSet *set, CauriDrawFunc draw, void *data)
{
  CauriThrow thrown = { set->n_values };

  if (set->kind == CAURI_THROW_COWRIES)
    for (int i = 0; i < set->n_pieces; i++)
      thrown.values[0] += draw (2, data);
  else
    for (int i = 0; i < CAURI_MAX_DICE && i < set->n_pieces; i++)
      thrown.values[i] = (uint8_t) (draw (6, data) + 1);

  return thrown;
}

bool cauri_throw_is_valid (const CauriThrowSet *set, const CauriThrow *thrown);

typedef struct
{
  uint8_t count; /* the dice added up, or what the cowries count */
  bool grace;    /* of cowries: it brings a pawn out, */
  bool again;    /* and it earns another throw */
} CauriThrowWorth;

CauriThrowWorth cauri_throw_get_worth (const CauriThrowSet *set, const CauriThrow *thrown);

enum
{
  CAURI_MAX_THROWS = 21
};

/* Every throw of a set, with its chance. Two dice count once for both of their orders. */
typedef struct
{
  int n_throws; /* 0 in a card game */
  CauriThrow throws[CAURI_MAX_THROWS];
  float chances[CAURI_MAX_THROWS];
} CauriThrows;

void cauri_throws_init (CauriThrows *self, const CauriThrowSet *set);
/* The index of the throw at @fraction, from 0 to 1, of the way through all of their chances. */
int cauri_throws_pick (const CauriThrows *self, float fraction);
