/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <adwaita.h>

G_BEGIN_DECLS

/* A title over text in fixed type, with a button that copies it. */
#define CAURI_TYPE_CODE_ROW (cauri_code_row_get_type ())
G_DECLARE_FINAL_TYPE (CauriCodeRow, cauri_code_row, CAURI, CODE_ROW, AdwPreferencesRow)

void cauri_code_row_set_text (CauriCodeRow *self, const char *text);

G_END_DECLS
