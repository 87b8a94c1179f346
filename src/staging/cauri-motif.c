/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "cauri-motif.h"

#include "art/cauri-board-art.h"
#include "art/cauri-face-art.h"
#include "art/cauri-piece-art.h"
#include "words/cauri-words-player.h"

gboolean
cauri_motif_equal (const CauriMotif *a, const CauriMotif *b)
{
  return a->kind == b->kind && a->rules == b->rules && a->hue == b->hue && a->number == b->number &&
         a->layout == b->layout && a->variant == b->variant && g_strcmp0 (a->text, b->text) == 0 &&
         a->aspect == b->aspect && a->indent == b->indent;
}

double
cauri_motif_get_aspect (const CauriMotif *self)
{
  if (self->kind == CAURI_MOTIF_SIGN)
    return self->aspect;

  return self->kind == CAURI_MOTIF_CARD ? CAURI_CARD_ASPECT : 1;
}

char *
cauri_motif_dup_svg (const CauriMotif *self, CauriStyle style)
{
  switch (self->kind)
    {
    case CAURI_MOTIF_BOARD:
      return cauri_board_art_dup_svg (self->layout, style);
    case CAURI_MOTIF_PAWN:
      return cauri_piece_art_dup_pawn (self->rules, self->hue, self->number, style);
    case CAURI_MOTIF_CUP:
      return cauri_piece_art_dup_cup (self->hue, style);
    case CAURI_MOTIF_DIE:
      return cauri_piece_art_dup_die (self->number, self->hue, style);
    case CAURI_MOTIF_SHELL:
      return cauri_piece_art_dup_shell (self->number, style);
    case CAURI_MOTIF_BADGE:
      return cauri_piece_art_dup_badge (self->hue, style);
    case CAURI_MOTIF_FACE:
      return cauri_face_art_dup_svg (self->text, self->variant, self->number, self->hue, style);
    case CAURI_MOTIF_ORNAMENT:
      return cauri_ornament_art_dup (self->variant, self->hue, style);
    case CAURI_MOTIF_DISC:
      return cauri_ornament_art_dup_disc (self->variant, self->number, self->hue, style);
    case CAURI_MOTIF_SIGN:
      return cauri_ornament_art_dup_sign (self->variant, self->aspect, self->hue, style);
    default:
      return self->number == CAURI_CARD_HIDDEN
               ? cauri_piece_art_dup_card_back (style)
               : cauri_piece_art_dup_card (self->rules, (CauriCard) self->number, style);
    }
}

CauriMotif
cauri_motif_of_face (CauriTable *table, CauriSeat seat)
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
