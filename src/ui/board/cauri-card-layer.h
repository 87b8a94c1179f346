/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

/* The cards on the table: each seat's hand face down, and the last ones played in the middle. */

#include "ui/draw/cauri-pace.h"
#include "ui/draw/cauri-stage.h"

G_BEGIN_DECLS

#define CAURI_TYPE_CARD_LAYER (cauri_card_layer_get_type ())
G_DECLARE_FINAL_TYPE (CauriCardLayer, cauri_card_layer, CAURI, CARD_LAYER, CauriStage)

CauriCardLayer *cauri_card_layer_new (CauriTable *table, CauriPace *pace);
/* @layout is borrowed until the next call. */
void cauri_card_layer_set_layout (CauriCardLayer *self, const CauriLayout *layout);

G_END_DECLS
