/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <adwaita.h>

G_BEGIN_DECLS

/* The settings that apply at once. */
#define CAURI_TYPE_TABLE_PAGE (cauri_table_page_get_type ())
G_DECLARE_FINAL_TYPE (CauriTablePage, cauri_table_page, CAURI, TABLE_PAGE, AdwPreferencesPage)

AdwPreferencesPage *cauri_table_page_new (GSettings *settings);

G_END_DECLS
