/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <adwaita.h>

#include "review/cauri-summary.h"

G_BEGIN_DECLS

/* A game of the history. Its signals "open", "review" and "remove" have no argument. */
#define CAURI_TYPE_GAME_ROW (cauri_game_row_get_type ())
G_DECLARE_FINAL_TYPE (CauriGameRow, cauri_game_row, CAURI, GAME_ROW, AdwActionRow)

GtkWidget *cauri_game_row_new (const CauriSummary *game);
const CauriSummary *cauri_game_row_get_game (CauriGameRow *self);

G_END_DECLS
