/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Arrows for moves that have been made: the others' since the last turn, and the parts of a seven
 * so far. Those that share cells run side by side, along the cells' edges. */

#pragma once

#include <gtk/gtk.h>

#include "art/cauri-layout.h"
#include "table/cauri-chooser.h"

G_BEGIN_DECLS

#define CAURI_TYPE_TRAIL_LAYER (cauri_trail_layer_get_type ())
G_DECLARE_FINAL_TYPE (CauriTrailLayer, cauri_trail_layer, CAURI, TRAIL_LAYER, GtkDrawingArea)

/* Follows the key "show-trails". */
CauriTrailLayer *cauri_trail_layer_new (CauriChooser *chooser, GSettings *settings);

/* @layout is borrowed until the next call. */
void cauri_trail_layer_set_layout (CauriTrailLayer *self, const CauriLayout *layout);

/* Shows these CauriEvents instead, and boldly, until it is given NULL or a layout. */
void cauri_trail_layer_show_events (CauriTrailLayer *self, GArray *events);

G_END_DECLS
