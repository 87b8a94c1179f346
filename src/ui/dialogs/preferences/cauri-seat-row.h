/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <adwaita.h>

#include "setup/cauri-draft.h"

G_BEGIN_DECLS

/* The colour, name and player of one seat. It hides while the game has no such seat. */
#define CAURI_TYPE_SEAT_ROW (cauri_seat_row_get_type ())
G_DECLARE_FINAL_TYPE (CauriSeatRow, cauri_seat_row, CAURI, SEAT_ROW, GtkListBoxRow)

GtkWidget *cauri_seat_row_new (CauriDraft *draft, CauriSeat seat);

G_END_DECLS
