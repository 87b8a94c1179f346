/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "cauri-menu.h"

#include "model/cauri-words.h"

#define MAX_LISTED_MOVES 8

static void
clear_item (gpointer item)
{
  g_free (((CauriMenuItem *) item)->label);
}

/* Takes @text and @heading, which may be NULL. */
static void
add_item (GArray *menu, char *heading, char *text, const CauriMove *move, gboolean whole)
{
  CauriMenuItem item = { text, *move, whole };

  if (heading != NULL)
    {
      item.label = g_strdup_printf ("[%s] %s", heading, text);
      g_free (heading);
      g_free (text);
    }

  g_array_append_val (menu, item);
}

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

static void
add_use (GArray *menu, CauriGame *game, CauriUse uses, int n_moves)
{
  const CauriState *state = cauri_game_get_state (game);
  const CauriMoveList *moves = cauri_game_get_moves (game);
  CauriCard card = cauri_use_get_card (uses);

  if (card != CAURI_CARD_NONE && n_moves > MAX_LISTED_MOVES)
    {
      gboolean wild = cauri_rules_get_card_effect (state->rules, card).wild;
      g_autofree char *effect = cauri_words_dup_card_effect (state->rules, card);

      add_item (menu, cauri_words_dup_card (card), g_strconcat (effect, "…", NULL),
                &(CauriMove){ .uses = uses, .as = wild ? CAURI_CARD_NONE : card }, FALSE);
      return;
    }

  for (const CauriMove *move = moves->moves; move < moves->moves + moves->n_moves; move++)
    if (move->uses == uses)
      add_item (menu, dup_heading (state, move),
                cauri_words_dup_move (cauri_game_get_setup (game), state, move, 0), move, TRUE);
}

static void
add_uses (GArray *menu, CauriGame *game)
{
  const CauriMoveList *moves = cauri_game_get_moves (game);
  int n_moves[G_MAXUINT8 + 1] = { 0 };

  for (int i = 0; i < moves->n_moves; i++)
    n_moves[moves->moves[i].uses]++;

  for (int uses = 0; uses <= G_MAXUINT8; uses++)
    if (n_moves[uses] > 0)
      add_use (menu, game, (CauriUse) uses, n_moves[uses]);
}

static void
add_roles (GArray *menu, const CauriState *state, CauriUse uses)
{
  CauriPartList parts;

  for (CauriMove draft = { uses, CAURI_CARD_ACE }; draft.as < CAURI_N_CARDS; draft.as++)
    if (cauri_list_next_parts (state, &draft, &parts) > 0)
      add_item (menu, cauri_words_dup_card (draft.as),
                cauri_words_dup_card_effect (state->rules, draft.as), &draft, FALSE);
}

static void
add_parts (GArray *menu, CauriGame *game, const CauriMove *draft)
{
  const CauriState *state = cauri_game_get_state (game);
  CauriPartList parts;

  cauri_list_next_parts (state, draft, &parts);
  for (int i = 0; i < parts.n_parts; i++)
    {
      const CauriPart *part = &parts.parts[i];
      CauriMove move = *draft;

      move.parts[move.n_parts++] = *part;
      add_item (menu, part->steps != 0 ? g_strdup_printf ("%+d", part->steps) : NULL,
                cauri_words_dup_move (cauri_game_get_setup (game), state, &move, draft->n_parts),
                &move, cauri_move_count_steps_left (state->rules, &move) == 0);
    }
}

GArray *
cauri_menu_new (CauriGame *game, const CauriMove *draft)
{
  GArray *menu = g_array_new (FALSE, FALSE, sizeof (CauriMenuItem));

  g_array_set_clear_func (menu, clear_item);

  if (draft->uses == CAURI_USE_ANY)
    add_uses (menu, game);
  else if (draft->as == CAURI_CARD_NONE)
    add_roles (menu, cauri_game_get_state (game), draft->uses);
  else
    add_parts (menu, game, draft);

  return menu;
}
