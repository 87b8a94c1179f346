/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

/* The tactics of a position at a glance: who is exposed, who chases whom, and who is held up.
 * It is an estimate made for speed. It leaves out bonuses, jumps and backward moves. */

#include "cauri-rule-profile.h"

enum
{
  CAURI_MAX_GROUPS = CAURI_MAX_SEATS * CAURI_MAX_PAWNS,
};

/* The pawns of one colour on one cell of the track, beside it or in the base. */
typedef struct
{
  CauriCellInfo info;
  uint8_t colour;
  uint8_t company; /* a CauriCompany */
  uint8_t traits;  /* CAURI_TRAIT_* */
  uint8_t gap;     /* the steps to what bars its way, or 0 if nothing near does */
  float progress;  /* from 0 to 1 */
  float stake;     /* what a hit would cost: its progress, or more if all depends on this pawn */
  float risk[2];   /* of being hit: [1] before its colour moves again, and [0] if it then stays */
  float pursuit;   /* the enemies behind it, each counting for less the farther it is */
} CauriPawnGroup;

/* A group with an enemy group ahead, within the horizon. */
typedef struct
{
  uint8_t chaser;
  uint8_t target;
  uint8_t distance;
  bool first;   /* the chaser moves before the target does */
  float chance; /* of a hit */
} CauriChase;

typedef struct
{
  int n_groups;
  int n_chases;
  uint8_t wait[CAURI_MAX_SEATS];    /* for each colour, how many seats act before its own */
  uint8_t in_base[CAURI_MAX_SEATS]; /* how many pawns */
  CauriUnseen unseen;               /* only with cards */
  CauriPawnGroup groups[CAURI_MAX_GROUPS];
  CauriChase chases[CAURI_MAX_GROUPS * CAURI_MAX_GROUPS];
} CauriTactics;

/* Looks at nothing that is hidden. In a card game, @hand holds the cards that the one who looks
 * knows the others not to have. */
void cauri_tactics_init (CauriTactics *self,
                         const CauriRuleProfile *profile,
                         const CauriState *state,
                         const CauriHand *hand);

/* How far the foremost pawn of @colour has come. */
static inline int
cauri_find_leading_step (const CauriState *state, CauriSeat colour)
{
  int most = 0;

  for (int pawn = 0; pawn < state->rules->n_pawns; pawn++)
    {
      int step = state->rules->step[colour][state->pawns.cells[colour][pawn]];

      most = step > most ? step : most;
    }

  return most;
}
