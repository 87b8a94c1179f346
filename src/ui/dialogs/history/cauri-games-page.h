/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <adwaita.h>

#include "store/cauri-history.h"

#include "record/cauri-record.h"
#include "ui/widgets/cauri-dialog.h"

G_BEGIN_DECLS

/* The games of the history, newest first and a few at a time. */
#define CAURI_TYPE_GAMES_PAGE (cauri_games_page_get_type ())
G_DECLARE_FINAL_TYPE (CauriGamesPage, cauri_games_page, CAURI, GAMES_PAGE, AdwPreferencesPage)

/* Call it once. The page closes its dialog before it calls @play. */
void cauri_games_page_follow (CauriGamesPage *self,
                              CauriHistory *history,
                              CauriPlayFunc play,
                              gpointer data);

G_END_DECLS
