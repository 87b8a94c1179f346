/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

/* The pawns on the board, which walk as the game tells of their moves. */

#include "table/cauri-chooser.h"
#include "ui/draw/cauri-pace.h"
#include "ui/draw/cauri-stage.h"

G_BEGIN_DECLS

#define CAURI_TYPE_PAWN_LAYER (cauri_pawn_layer_get_type ())
G_DECLARE_FINAL_TYPE (CauriPawnLayer, cauri_pawn_layer, CAURI, PAWN_LAYER, CauriStage)

CauriPawnLayer *cauri_pawn_layer_new (CauriChooser *chooser, CauriPace *pace);
/* @layout is borrowed until the next call. */
void cauri_pawn_layer_set_layout (CauriPawnLayer *self, const CauriLayout *layout);

/* Where the pawns rest, or will once they have walked. */
const CauriSpots *cauri_pawn_layer_get_spots (CauriPawnLayer *self);
/* Shows @pawn in the hand at @point, until the question changes. If it is then moved to the cell
 * under it, it only settles there. */
void cauri_pawn_layer_carry (CauriPawnLayer *self, CauriTarget pawn, CauriPoint point);
/* Whether @point is on a walking pawn, and not on where that will stop. */
gboolean cauri_pawn_layer_is_passing (CauriPawnLayer *self, CauriPoint point);

G_END_DECLS
