/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <adwaita.h>

#include "review/cauri-statistics.h"

G_BEGIN_DECLS

/* The wins in some set of games, which the row's title names. */
#define CAURI_TYPE_WINS_ROW (cauri_wins_row_get_type ())
G_DECLARE_FINAL_TYPE (CauriWinsRow, cauri_wins_row, CAURI, WINS_ROW, AdwPreferencesRow)

/* Hides the row if none was played. */
void cauri_wins_row_set (CauriWinsRow *self, CauriWins wins);

G_END_DECLS
