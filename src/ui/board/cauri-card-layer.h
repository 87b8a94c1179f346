/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

/* The cards on the table: each seat's hand face down, and the last ones played in the middle. It
 * is drawn from the events and the sizes of the hands, so it cannot give a card away. */

#include "cauri-stage.h"
#include "ui/play/cauri-pace.h"

G_BEGIN_DECLS

#define CAURI_TYPE_CARD_LAYER (cauri_card_layer_get_type ())
G_DECLARE_FINAL_TYPE (CauriCardLayer, cauri_card_layer, CAURI, CARD_LAYER, CauriStage)

CauriCardLayer *cauri_card_layer_new (CauriGame *game, CauriPace *pace);
/* @layout is borrowed until the next call. */
void cauri_card_layer_set_layout (CauriCardLayer *self, const CauriLayout *layout);

G_END_DECLS
