/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <adwaita.h>

#include "setup/cauri-draft.h"

G_BEGIN_DECLS

/* How many play, and who sits where. */
#define CAURI_TYPE_PLAYERS_BOX (cauri_players_box_get_type ())
G_DECLARE_FINAL_TYPE (CauriPlayersBox, cauri_players_box, CAURI, PLAYERS_BOX, GtkBox)

GtkWidget *cauri_players_box_new (CauriDraft *draft);

G_END_DECLS
