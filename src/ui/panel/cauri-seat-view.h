/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

/* One seat: its name, its progress, and who plays it, which can be changed in mid-game. */

#include <gtk/gtk.h>

#include "table/cauri-table.h"

G_BEGIN_DECLS

#define CAURI_TYPE_SEAT_VIEW (cauri_seat_view_get_type ())
G_DECLARE_FINAL_TYPE (CauriSeatView, cauri_seat_view, CAURI, SEAT_VIEW, GtkBox)

/* For the game as it is until its next "reset". */
CauriSeatView *cauri_seat_view_new (CauriTable *table, CauriSeat seat);
void cauri_seat_view_update (CauriSeatView *self);

G_END_DECLS
