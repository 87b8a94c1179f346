/* SPDX-License-Identifier: GPL-3.0-or-later */

/* The discards to look through: who laid down what in this deal, and how many of each card are gone
 * since the shuffle. */

#pragma once

#include <gtk/gtk.h>

#include "table/cauri-table.h"

G_BEGIN_DECLS

#define CAURI_TYPE_DISCARDS_VIEW (cauri_discards_view_get_type ())
G_DECLARE_FINAL_TYPE (CauriDiscardsView, cauri_discards_view, CAURI, DISCARDS_VIEW, GtkPopover)

GtkWidget *cauri_discards_view_new (CauriTable *table);

G_END_DECLS
