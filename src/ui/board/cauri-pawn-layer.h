/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

/* The pawns on the board, which walk as the game tells of their moves. */

#include "cauri-stage.h"
#include "ui/play/cauri-chooser.h"
#include "ui/play/cauri-pace.h"

G_BEGIN_DECLS

#define CAURI_TYPE_PAWN_LAYER (cauri_pawn_layer_get_type ())
G_DECLARE_FINAL_TYPE (CauriPawnLayer, cauri_pawn_layer, CAURI, PAWN_LAYER, CauriStage)

CauriPawnLayer *cauri_pawn_layer_new (CauriChooser *chooser, CauriPace *pace);
/* @layout is borrowed until the next call. */
void cauri_pawn_layer_set_layout (CauriPawnLayer *self, const CauriLayout *layout);

/* Where the pawns are shown: with a half-built seven, after its parts so far. */
const CauriPawns *cauri_pawn_layer_get_pawns (CauriPawnLayer *self);
const CauriSpots *cauri_pawn_layer_get_spots (CauriPawnLayer *self);
/* Whether @point is on a walking pawn, and not on where that will stop. */
gboolean cauri_pawn_layer_is_passing (CauriPawnLayer *self, CauriPoint point);

G_END_DECLS
