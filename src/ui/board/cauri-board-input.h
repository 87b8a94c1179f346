/* SPDX-License-Identifier: GPL-3.0-or-later */

/* The pointer and the fingers on the board: clicks, dragged pawns and cards, zooming and panning.
 * An enlarged board also follows the play. */

#pragma once

#include "cauri-pawn-layer.h"
#include "cauri-zoom.h"

G_BEGIN_DECLS

#define CAURI_TYPE_BOARD_INPUT (cauri_board_input_get_type ())
G_DECLARE_FINAL_TYPE (CauriBoardInput, cauri_board_input, CAURI, BOARD_INPUT, GObject)

/* Listens on @widget, which owns it and @pawns. */
CauriBoardInput *cauri_board_input_new (GtkWidget *widget,
                                        CauriChooser *chooser,
                                        CauriPace *pace,
                                        CauriPawnLayer *pawns);
/* @layout is borrowed until the next call. */
void cauri_board_input_set_layout (CauriBoardInput *self, const CauriLayout *layout);

CauriZoom *cauri_board_input_get_zoom (CauriBoardInput *self);
/* Multiplies the zoom's factor, and keeps in view what is being chosen. */
void cauri_board_input_zoom (CauriBoardInput *self, double by);

/* For a card that is dragged over the board. @pixel is in the widget, or outside it. */
void cauri_board_input_point (CauriBoardInput *self, CauriPoint pixel);
void cauri_board_input_drop_card (CauriBoardInput *self, CauriCard card, CauriPoint pixel);

G_END_DECLS
