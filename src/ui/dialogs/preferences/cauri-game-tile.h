/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <adwaita.h>

#include "setup/cauri-draft.h"

G_BEGIN_DECLS

/* A picture of a board that chooses its game. */
#define CAURI_TYPE_GAME_TILE (cauri_game_tile_get_type ())
G_DECLARE_FINAL_TYPE (CauriGameTile, cauri_game_tile, CAURI, GAME_TILE, GtkFlowBoxChild)

/* With @duo, it stands for the game of two that has a name of its own. */
GtkWidget *
cauri_game_tile_new_for_preset (CauriDraft *draft, const CauriPreset *preset, gboolean duo);
/* For the saved table of that name, which it can also remove. */
GtkWidget *cauri_game_tile_new_for_table (CauriDraft *draft, const char *name);

G_END_DECLS
