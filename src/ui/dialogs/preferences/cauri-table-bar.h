/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <adwaita.h>

#include "setup/cauri-draft.h"

G_BEGIN_DECLS

/* The saved tables, to choose from, and the saving and removing of one. */
#define CAURI_TYPE_TABLE_BAR (cauri_table_bar_get_type ())
G_DECLARE_FINAL_TYPE (CauriTableBar, cauri_table_bar, CAURI, TABLE_BAR, GtkBox)

GtkWidget *cauri_table_bar_new (CauriDraft *draft);

G_END_DECLS
