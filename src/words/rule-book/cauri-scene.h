/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

/* An example in the rule book. The engine plays it, so it cannot show what the rules forbid. */

#include <glib.h>

#include "engine/cauri-engine.h"

G_BEGIN_DECLS

/* Always at a table of four, with the first seat to move. */
typedef struct
{
  const char *pawns; /* as in "10 / 14 14"; all others are in the base */
  const char *uses;  /* a card, a die's face, or the number of mouths up */
  const char *ends;  /* cells that the first seat then holds; NULL if its first pawn cannot move */
  int n_captured;    /* of the other seats' pawns */
} CauriScene;

/* A plain value. */
typedef struct
{
  CauriRules rules;
  CauriPawns pawns; /* before the move */
  CauriCard card;   /* or CAURI_CARD_NONE, and then: */
  CauriThrow thrown;
  gboolean refused; /* the second seat's first pawn is in the way */
  CauriEvents events;
} CauriOutcome;

/* Plays @scene with the game and options of @rules. FALSE if it does not come out as it says.
 * @scratch is overwritten. */
gboolean cauri_scene_play (const CauriScene *scene,
                           const CauriRules *rules,
                           CauriMoveList *scratch,
                           CauriOutcome *outcome);

G_END_DECLS
