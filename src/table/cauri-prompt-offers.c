/* SPDX-License-Identifier: GPL-3.0-or-later */

/* The labels of the chooser's offers. */

#include "cauri-prompt.h"

#include "words/cauri-words.h"

/* A label depends on the others, from which it must differ. */
static char *
dup_move_label (CauriChooser *chooser, const CauriWording *wording, int index)
{
  g_autoptr (GArray) moves = g_array_new (FALSE, FALSE, sizeof (CauriMove));
  g_auto (GStrv) labels = NULL;

  g_array_append_vals (moves, &cauri_chooser_get_offer (chooser, index)->move, 1);
  for (int i = 0; i < cauri_chooser_get_n_offers (chooser); i++)
    {
      const CauriOffer *offer = cauri_chooser_get_offer (chooser, i);

      if (i != index && offer->label == NULL && offer->n_ends <= 1 && offer->move.n_parts > 0)
        g_array_append_vals (moves, &offer->move, 1);
    }

  labels =
    cauri_words_dup_choices (wording, cauri_table_get_state (cauri_chooser_get_table (chooser)),
                             &g_array_index (moves, CauriMove, 0), (int) moves->len,
                             cauri_chooser_get_begun (chooser)->n_parts);

  return g_strdup (labels[0]);
}

static char *
dup_label (CauriChooser *chooser, const CauriWording *wording, int index)
{
  const CauriOffer *offer = cauri_chooser_get_offer (chooser, index);
  const CauriPart *part = &offer->move.parts[cauri_chooser_get_begun (chooser)->n_parts];
  CauriState state = *cauri_table_get_state (cauri_chooser_get_table (chooser));

  if (offer->label != NULL)
    return g_strdup (offer->label);

  if (cauri_chooser_get_ask (chooser) == CAURI_ASK_REAL_DICE)
    return g_strdup_printf ("%d", offer->face);

  if (cauri_chooser_get_ask (chooser) == CAURI_ASK_ROLE)
    return cauri_words_dup_card (offer->move.as);

  if (offer->n_ends <= 1)
    return dup_move_label (chooser, wording, index);

  state.pawns = cauri_chooser_get_pawns (chooser);

  return cauri_words_dup_pawn_choice (wording, &state, part->colour, part->from);
}

char *
cauri_prompt_dup_offer (CauriChooser *chooser, int index)
{
  return dup_label (chooser, cauri_table_get_wording (cauri_chooser_get_table (chooser)), index);
}

char *
cauri_prompt_dup_spoken_offer (CauriChooser *chooser, int index)
{
  CauriWording wording =
    cauri_wording_spell_out (*cauri_table_get_wording (cauri_chooser_get_table (chooser)));

  return dup_label (chooser, &wording, index);
}
