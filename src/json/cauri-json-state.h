/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

/* A game's state in the protocol's notation. docs/command-line.md describes the members. */

#include "cauri-json.h"
#include "engine/cauri-engine.h"

G_BEGIN_DECLS

/* The part of a good reply that anybody may see: "ok", "step", "phase", "turn", "values" in a dice
 * game, "winners" and "pawns". @state may be a view's. */
json_t *cauri_json_new_state (const CauriState *state, guint n_steps);
/* The value of "moves": each with its place in the list as its id. @state may be the view of the
 * seat to act. */
json_t *cauri_json_new_moves (const CauriState *state, const CauriMoveList *moves);

/* The names of the cards, none of which may be hidden. */
json_t *cauri_json_new_hand (const CauriHand *hand);
json_t *cauri_json_new_hands (const CauriHand *hands, int n_seats);

G_END_DECLS
