/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

/* The tactics of a position at a glance: who is exposed, who chases whom, and who is held up.
 * It is an estimate made for speed. It leaves out bonuses, jumps and backward moves. */

#include "cauri-terrain.h"

enum
{
  CAURI_MAX_POSTS = CAURI_MAX_SEATS * CAURI_MAX_PAWNS,
};

/* The pawns of one colour on one cell of the track, beside it or in the base. */
typedef struct
{
  CauriSpot spot;
  uint8_t colour;
  uint8_t company; /* a CauriCompany */
  uint8_t stance;  /* CAURI_STANCE_* */
  uint8_t gap;     /* the steps to what bars its way, or 0 if nothing near does */
  float progress;  /* from 0 to 1 */
  float risk[2];   /* of being hit: [1] before its colour moves again, and [0] if it then stays */
  float pursuit;   /* the enemies behind it, each counting for less the farther it is */
} CauriPost;

/* A post with an enemy post ahead, within the horizon. */
typedef struct
{
  uint8_t chaser;
  uint8_t quarry;
  uint8_t distance;
  bool first;   /* the chaser moves before the quarry does */
  float chance; /* of a hit */
} CauriChase;

typedef struct
{
  int n_posts;
  int n_chases;
  uint8_t wait[CAURI_MAX_SEATS];    /* for each colour, how many seats act before its own */
  uint8_t in_base[CAURI_MAX_SEATS]; /* how many pawns */
  CauriUnseen unseen;               /* only with cards */
  CauriPost posts[CAURI_MAX_POSTS];
  CauriChase chases[CAURI_MAX_POSTS * CAURI_MAX_POSTS];
} CauriSurvey;

/* Looks at nothing that is hidden. In a card game, @hand holds the cards that the one who looks
 * knows the others not to have. */
void cauri_survey_init (CauriSurvey *self,
                        const CauriTerrain *terrain,
                        const CauriState *state,
                        const CauriHand *hand);
