/* SPDX-License-Identifier: GPL-3.0-or-later */

/* The names of things: colours, seats, cells and cards. */

#include "config.h"

#include "cauri-words.h"

#include <glib/gi18n.h>

#include "cauri-words-player.h"
#include "text/cauri-text.h"
#include "text/cauri-typed.h"

const char *
cauri_words_get_hue (CauriHue hue)
{
  static const char *const names[CAURI_N_HUES] = {
    [CAURI_HUE_YELLOW] = NC_ ("colour", "Yellow"), [CAURI_HUE_BLUE] = NC_ ("colour", "Blue"),
    [CAURI_HUE_RED] = NC_ ("colour", "Red"),       [CAURI_HUE_GREEN] = NC_ ("colour", "Green"),
    [CAURI_HUE_ORANGE] = NC_ ("colour", "Orange"), [CAURI_HUE_PURPLE] = NC_ ("colour", "Purple"),
    [CAURI_HUE_TEAL] = NC_ ("colour", "Teal"),     [CAURI_HUE_PINK] = NC_ ("colour", "Pink"),
    [CAURI_HUE_BLACK] = NC_ ("colour", "Black"),
  };

  return g_dpgettext2 (NULL, "colour", names[hue]);
}

static gboolean
is_name_taken (const CauriSetup *setup, const char *name)
{
  for (CauriSeat seat = 0; seat < setup->n_seats; seat++)
    if (setup->seats[seat].name[0] != '\0' && cauri_typed_means (setup->seats[seat].name, name))
      return TRUE;

  return FALSE;
}

char *
cauri_words_dup_seat (const CauriSetup *setup, const CauriRules *rules, CauriSeat seat)
{
  g_autofree char *name = cauri_agent_dup_name (&setup->seats[seat]);
  const CauriPlayer *player = setup->seats[seat].player;

  if (name[0] != '\0')
    return cauri_text_dup_isolated (name);

  if (player != NULL && !is_name_taken (setup, cauri_words_get_player_name (player, seat)))
    return g_strdup (cauri_words_get_player_name (player, seat));

  return g_strdup (cauri_words_get_hue (cauri_rules_get_hue (rules, seat)));
}

/* Takes @item. */
static void
append_listed (GString *list, char *item)
{
  cauri_text_append_listed (list, item);
  g_free (item);
}

char *
cauri_words_dup_seats (const CauriSetup *setup, const CauriRules *rules, unsigned seats)
{
  GString *list = g_string_new (NULL);

  for (CauriSeat seat = 0; seat < rules->n_seats; seat++)
    if (seats & 1U << seat)
      append_listed (list, cauri_words_dup_seat (setup, rules, seat));

  return g_string_free (list, FALSE);
}

char *
cauri_words_dup_said_of (const char *name, const char *text)
{
  /* Translators: a player's name or colour, and what is said of them, as in “Red: throws 5”. */
  return g_strdup_printf (C_ ("name: event", "%s: %s"), name, text);
}

static char *
dup_short_cell (CauriCell cell)
{
  if (cauri_cell_is_track (cell))
    return g_strdup_printf ("%d", cell);

  if (cauri_cell_is_lane (cell))
    /* Translators: a cell of a colour's own way in to the goal. */
    return g_strdup_printf (C_ ("cell", "Lane %d"), cell - CAURI_CELL_LANE);

  if (cauri_cell_is_out (cell))
    /* Translators: in Pachisi, a cell of the column by which pawns leave the centre. */
    return g_strdup_printf (C_ ("cell", "Way out %d"), cell - CAURI_CELL_OUT);

  if (cauri_cell_is_pocket (cell))
    /* Translators: in Shish-besh, a safe nook beside the cell with this number. */
    return g_strdup_printf (C_ ("cell", "Pocket %d"), cell - CAURI_CELL_POCKET);

  if (cell == CAURI_CELL_HOME)
    /* Translators: the goal (meta, дом), not where pawns wait. */
    return g_strdup (C_ ("cell", "Home"));

  if (cell == CAURI_CELL_START)
    /* Translators: where a pawn comes into play. */
    return g_strdup (C_ ("cell", "Start"));

  /* Translators: where pawns wait to come into play (casa, база). */
  return g_strdup (C_ ("cell", "Base"));
}

typedef struct
{
  const char *name;
  const char *index;
} CardWords;

/* The cards that do not go by their number alone. */
static const CardWords card_words[CAURI_N_CARDS] = {
  [CAURI_CARD_ACE] = { NC_ ("card", "Ace"), NC_ ("card index", "A") },
  [CAURI_CARD_JACK] = { NC_ ("card", "Jack"), NC_ ("card index", "J") },
  [CAURI_CARD_QUEEN] = { NC_ ("card", "Queen"), NC_ ("card index", "Q") },
  [CAURI_CARD_KING] = { NC_ ("card", "King"), NC_ ("card index", "K") },
  /* Translators: the sign in the corner of the joker. */
  [CAURI_CARD_JOKER] = { NC_ ("card", "Joker"), NC_ ("card index", "★") },
  /* Translators: the card that brings a pawn out, and the sign in its corner. */
  [CAURI_CARD_START] = { NC_ ("card", "Start"), NC_ ("card index", "▲") },
  /* Translators: the card that swaps two pawns, and the sign in its corner. */
  [CAURI_CARD_SWAP] = { NC_ ("card", "Swap"), NC_ ("card index", "⇄") },
};

char *
cauri_words_dup_card (CauriCard card)
{
  if (card >= CAURI_N_CARDS)
    return g_strdup (C_ ("card", "Face down"));

  return g_strdup (card_words[card].name != NULL
                     ? g_dpgettext2 (NULL, "card", card_words[card].name)
                     : cauri_card_get_name (card).text);
}

char *
cauri_words_dup_card_index (CauriCard card)
{
  if (card >= CAURI_N_CARDS)
    return g_strdup ("");

  return g_strdup (card_words[card].index != NULL
                     ? g_dpgettext2 (NULL, "card index", card_words[card].index)
                     : cauri_card_get_name (card).text);
}

char *
cauri_words_dup_hand (const CauriHand *hand)
{
  GString *list = g_string_new (NULL);

  for (int i = 0; i < hand->n_cards; i++)
    append_listed (list, cauri_words_dup_card (hand->cards[i]));

  return g_string_free (list, FALSE);
}

static const char *
get_split_effect (CauriCardEffect effect)
{
  if (effect.splits_in_two)
    return _ ("Move 7 forward, with one pawn or split between two");

  if (effect.burns)
    return _ ("Move 7 forward, shared among any pawns, capturing all that is passed");

  return _ ("Move 7 forward, shared among any pawns");
}

static char *
dup_entering_effect (CauriCardEffect effect)
{
  if (effect.forward[1] > 0)
    /* Translators: two numbers of cells. */
    return g_strdup_printf (_ ("Bring a pawn out, or move %d or %d forward"), effect.forward[0],
                            effect.forward[1]);

  if (effect.forward[0] > 0)
    return g_strdup_printf (_ ("Bring a pawn out, or move %d forward"), effect.forward[0]);

  return g_strdup (_ ("Bring a pawn out"));
}

char *
cauri_words_dup_card_effect (const CauriRules *rules, CauriCard card)
{
  CauriCardEffect effect = cauri_rules_get_card_effect (rules, card);

  if (effect.wild)
    return g_strdup (_ ("Stands for any other card"));

  if (effect.splits)
    return g_strdup (get_split_effect (effect));

  if (effect.swaps)
    return g_strdup (effect.swaps_any ? _ ("Swap any two pawns that stand alone on the track")
                                      : _ ("Swap a pawn with one of another colour"));

  if (effect.enters)
    return dup_entering_effect (effect);

  if (effect.back > 0)
    return g_strdup_printf (
      effect.forward[0] > 0 ? _ ("Move %d forward or back") : _ ("Move %d back"), effect.back);

  if (effect.forward[1] > 0)
    /* Translators: two numbers of cells. */
    return g_strdup_printf (_ ("Move %d or %d forward"), effect.forward[0], effect.forward[1]);

  return g_strdup_printf (_ ("Move %d forward"), effect.forward[0]);
}

static int
compare_progress (gconstpointer a, gconstpointer b, gpointer steps)
{
  const guint8 *step = steps;

  return step[*(const CauriCell *) b] - step[*(const CauriCell *) a];
}

/* The foremost first, and those that share a cell together. */
static char *
dup_pawns (const CauriState *state, CauriSeat colour)
{
  const CauriRules *rules = state->rules;
  GString *list = g_string_new (NULL);
  g_autoptr (GArray) cells = g_array_new (FALSE, FALSE, sizeof (CauriCell));

  for (int pawn = 0; pawn < rules->n_pawns; pawn++)
    if (memchr (state->pawns.cells[colour], state->pawns.cells[colour][pawn], pawn) == NULL)
      g_array_append_val (cells, state->pawns.cells[colour][pawn]);

  g_array_sort_with_data (cells, compare_progress, (gpointer) rules->step[colour]);
  for (guint i = 0; i < cells->len; i++)
    {
      CauriCell cell = g_array_index (cells, CauriCell, i);
      int count = cauri_state_count (state, colour, cell);

      append_listed (list, dup_short_cell (cell));
      if (count > 1)
        g_string_append_printf (list, " ×%d", count);
    }

  return g_string_free (list, FALSE);
}

char *
cauri_words_dup_position (const CauriSetup *setup, const CauriState *state)
{
  GString *lines = g_string_new (NULL);

  for (CauriSeat colour = 0; colour < state->rules->n_seats; colour++)
    {
      g_autofree char *name = cauri_words_dup_seat (setup, state->rules, colour);
      g_autofree char *pawns = dup_pawns (state, colour);
      g_autofree char *line = cauri_words_dup_said_of (name, pawns);

      g_string_append_printf (lines, "%s%s", colour > 0 ? "\n" : "", line);
    }

  return g_string_free (lines, FALSE);
}
