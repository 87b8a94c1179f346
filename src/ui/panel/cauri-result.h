/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

/* The end of a game, in the panel: the score, the places and Play Again. It shows itself
 * when the game is over, and never takes the focus, so that one Space too many starts nothing. */

#include <adwaita.h>

#include "table/cauri-table.h"

G_BEGIN_DECLS

#define CAURI_TYPE_RESULT (cauri_result_get_type ())
G_DECLARE_FINAL_TYPE (CauriResult, cauri_result, CAURI, RESULT, AdwBin)

GtkWidget *cauri_result_new (CauriTable *table);

G_END_DECLS
