/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

/* The characters that computer players appear as. Each level has one for every seat, so two of a
 * level differ, and handing a seat over renames nobody else. All text is translated. */

#include "ai/players/cauri-player.h"

G_BEGIN_DECLS

/* "Bruno". Like a typed name, it has no known gender or case. */
const char *cauri_words_get_player_name (const CauriPlayer *player, CauriSeat seat);
/* Which of its level's faces goes with that name. */
int cauri_words_get_player_variant (CauriSeat seat);
/* How the level plays, in a line. */
const char *cauri_words_get_player_line (const CauriPlayer *player);

G_END_DECLS
