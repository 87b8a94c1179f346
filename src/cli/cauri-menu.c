/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "cauri-menu.h"

#include "words/cauri-words.h"

/* What the move spends, or NULL if its label says that already. */
static char *
dup_heading (const CauriState *state, const CauriMove *move)
{
  if (move->n_parts == 0)
    return NULL;

  if (state->rules->uses_cards)
    return cauri_words_dup_card (cauri_use_get_card (move->uses));

  if (move->uses == CAURI_USE_SUM)
    return g_strdup_printf ("%d+%d", state->play.left.counts[0], state->play.left.counts[1]);

  return g_strdup_printf ("%d",
                          move->uses == CAURI_USE_BONUS ? state->play.left.bonus : move->uses);
}

/* Takes @text and @heading, which may be NULL. */
static char *
join (char *heading, char *text)
{
  char *label = heading != NULL ? g_strdup_printf ("[%s] %s", heading, text) : g_strdup (text);

  g_free (heading);
  g_free (text);

  return label;
}

char *
cauri_menu_dup_label (CauriChooser *chooser, const CauriMove *answer)
{
  CauriTable *table = cauri_chooser_get_table (chooser);
  const CauriState *state = cauri_table_get_state (table);
  const CauriMove *begun = cauri_chooser_get_begun (chooser);
  char *text;
  int steps;

  if (cauri_chooser_answer_picks_card (chooser, answer))
    {
      CauriCard card = begun->uses != 0 ? answer->as : cauri_use_get_card (answer->uses);
      g_autofree char *effect = cauri_words_dup_card_effect (state->rules, card);

      return join (cauri_words_dup_card (card),
                   g_strconcat (effect, begun->uses != 0 ? "" : "…", NULL));
    }

  text = cauri_words_dup_move (cauri_table_get_setup (table), state, answer, begun->n_parts);
  if (begun->uses == 0)
    return join (dup_heading (state, answer), text);

  steps = answer->parts[begun->n_parts].steps;

  return join (steps != 0 ? g_strdup_printf ("%+d", steps) : NULL, text);
}
