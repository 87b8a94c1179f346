/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

/* The board with all that is on it, as large a square as fits unless it is enlarged. */

#include <gtk/gtk.h>

#include "cauri-board-input.h"
#include "table/cauri-danger-watch.h"
#include "ui/draw/cauri-pace.h"

G_BEGIN_DECLS

#define CAURI_TYPE_BOARD_VIEW (cauri_board_view_get_type ())
G_DECLARE_FINAL_TYPE (CauriBoardView, cauri_board_view, CAURI, BOARD_VIEW, GtkWidget)

GtkWidget *cauri_board_view_new (CauriChooser *chooser,
                                 CauriDangerWatch *watch,
                                 CauriPace *pace,
                                 GSettings *settings);
CauriBoardInput *cauri_board_view_get_input (CauriBoardView *self);
/* Draws the moves among these CauriEvents, such as a log entry's, until it is given NULL. */
void cauri_board_view_show_events (CauriBoardView *self, GArray *events);

/* The middle of a cell, in the widget's coordinates. */
CauriPoint cauri_board_view_locate (CauriBoardView *self, CauriSeat colour, CauriCell cell);

G_END_DECLS
