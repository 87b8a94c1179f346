/* SPDX-License-Identifier: GPL-3.0-or-later */

/* What the board says of the seats: their names and partners, whose turn it is and who leads. In a
 * card game also the computer players' faces, and which deal this is. */

#pragma once

#include "table/cauri-table.h"
#include "ui/draw/cauri-stage.h"

G_BEGIN_DECLS

#define CAURI_TYPE_SEAT_LAYER (cauri_seat_layer_get_type ())
G_DECLARE_FINAL_TYPE (CauriSeatLayer, cauri_seat_layer, CAURI, SEAT_LAYER, CauriStage)

CauriSeatLayer *cauri_seat_layer_new (CauriTable *table);

/* @layout is borrowed until the next call. */
void cauri_seat_layer_set_layout (CauriSeatLayer *self, const CauriLayout *layout);

G_END_DECLS
