/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

/* All seats, with team-mates together on one card. */

#include <gtk/gtk.h>

#include "cauri-seat-view.h"

G_BEGIN_DECLS

#define CAURI_TYPE_SEAT_LIST (cauri_seat_list_get_type ())
G_DECLARE_FINAL_TYPE (CauriSeatList, cauri_seat_list, CAURI, SEAT_LIST, GtkBox)

GtkWidget *cauri_seat_list_new (CauriTable *table);

G_END_DECLS
