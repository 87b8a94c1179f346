/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "cauri-gallery.h"

G_BEGIN_DECLS

/* All that is settled before a game, in one view: the table and the game, and beside them or under
 * them the players and their terms. It scrolls only where it does not fit. */
GtkWidget *cauri_game_page_new (CauriDraft *draft, CauriLengths *lengths, CauriPresetFunc nth);

G_END_DECLS
