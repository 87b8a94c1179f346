/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <adwaita.h>

#include "setup/cauri-draft.h"

G_BEGIN_DECLS

/* The game, its seats, and the saving of both as a table. */
#define CAURI_TYPE_GAME_PAGE (cauri_game_page_get_type ())
G_DECLARE_FINAL_TYPE (CauriGamePage, cauri_game_page, CAURI, GAME_PAGE, AdwPreferencesPage)

AdwPreferencesPage *cauri_game_page_new (CauriDraft *draft);

G_END_DECLS
