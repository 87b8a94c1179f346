/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Plays each moment's flourish over the board. They keep their own time, whatever the speed, and
 * the game does not wait for them. Where nothing may move, each is shown still for as long. */

#pragma once

#include "ui/draw/cauri-pace.h"
#include "ui/draw/cauri-sprite.h"

G_BEGIN_DECLS

#define CAURI_TYPE_FLOURISH_LAYER (cauri_flourish_layer_get_type ())
G_DECLARE_FINAL_TYPE (CauriFlourishLayer, cauri_flourish_layer, CAURI, FLOURISH_LAYER, GtkWidget)

/* The end of a game veils @board. */
CauriFlourishLayer *
cauri_flourish_layer_new (CauriTable *table, CauriPace *pace, CauriSprite *board);

/* @layout is borrowed until the next call. A game that is over shows its end, still. */
void cauri_flourish_layer_set_layout (CauriFlourishLayer *self, const CauriLayout *layout);

G_END_DECLS
