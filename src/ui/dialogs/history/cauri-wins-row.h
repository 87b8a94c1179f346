/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <adwaita.h>

#include "review/cauri-statistics.h"

G_BEGIN_DECLS

/* The wins in some set of games, which the row's title names. */
#define CAURI_TYPE_WINS_ROW (cauri_wins_row_get_type ())
G_DECLARE_FINAL_TYPE (CauriWinsRow, cauri_wins_row, CAURI, WINS_ROW, AdwPreferencesRow)

/* @assisted are told apart. Either may be of no game. */
GtkWidget *cauri_wins_row_new (const char *title, CauriWins wins, CauriWins assisted);

G_END_DECLS
