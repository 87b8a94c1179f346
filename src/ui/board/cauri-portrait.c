/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "cauri-portrait.h"

#include "words/cauri-words-player.h"

CauriMotif
cauri_portrait_of_seat (CauriTable *table, CauriSeat seat)
{
  const CauriPlayer *player = cauri_table_get_setup (table)->seats[seat].player;
  const CauriTold *told = cauri_table_get_told (table);

  if (player == NULL)
    return (CauriMotif){ CAURI_MOTIF_NONE };

  return (CauriMotif){ CAURI_MOTIF_FACE, .hue = cauri_rules_get_hue (told->state.rules, seat),
                       .number = cauri_told_get_mood (told, seat),
                       .variant = cauri_words_get_player_variant (seat),
                       .text = cauri_player_get_id (player) };
}
