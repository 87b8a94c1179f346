/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

/* An example in the rule book or a lesson. The engine plays it, so it cannot show what the rules
 * forbid. */

#include <glib.h>

#include "engine/cauri-engine.h"

G_BEGIN_DECLS

#define CAURI_SCENE_SEATS 4

/* Always with the first seat to move. */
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

/* The position before the throw, or with the card in hand. Unless the scene places it, the first
 * seat's last pawn stands on @spare. FALSE if there can be no such position. */
gboolean cauri_scene_set_up (const CauriScene *scene,
                             const CauriRules *rules,
                             CauriCell spare,
                             CauriState *state);
CauriThrow cauri_scene_get_throw (const CauriScene *scene, const CauriRules *rules);
/* Whether @move, in @state, is the one that the scene shows, or says cannot be made. */
gboolean
cauri_scene_is_about (const CauriScene *scene, const CauriState *state, const CauriMove *move);
/* Makes any throw in @state, which is as set up, and lists its @moves. Returns such a one, or NULL.
 */
const CauriMove *
cauri_scene_find_move (const CauriScene *scene, CauriState *state, CauriMoveList *moves);

/* Plays @scene with the game and options of @rules. FALSE if it does not come out as it says.
 * @scratch is overwritten. */
gboolean cauri_scene_play (const CauriScene *scene,
                           const CauriRules *rules,
                           CauriMoveList *scratch,
                           CauriOutcome *outcome);

G_END_DECLS
