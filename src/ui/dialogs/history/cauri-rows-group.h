/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <adwaita.h>

G_BEGIN_DECLS

/* A group that is filled afresh, and hidden while it is empty. */
#define CAURI_TYPE_ROWS_GROUP (cauri_rows_group_get_type ())
G_DECLARE_FINAL_TYPE (CauriRowsGroup, cauri_rows_group, CAURI, ROWS_GROUP, AdwPreferencesGroup)

void cauri_rows_group_clear (CauriRowsGroup *self);
void cauri_rows_group_add (CauriRowsGroup *self, GtkWidget *row);
/* A row with @value at its end. All are plain text, and @subtitle may be NULL. */
void cauri_rows_group_add_fact (CauriRowsGroup *self,
                                const char *title,
                                const char *subtitle,
                                const char *value);

G_END_DECLS
