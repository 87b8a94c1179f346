/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "cauri-step.h"

#include <glib/gi18n.h>

#include "text/cauri-text.h"

#define MAX_TEXT 512

static const char *const step_names[] = {
  [CAURI_STEP_THROW] = "throw",
  [CAURI_STEP_DEAL] = "deal",
  [CAURI_STEP_MOVE] = "play",
  NULL,
};

static const char *const part_names[] = {
  [CAURI_PART_WALK] = "walk",
  [CAURI_PART_ENTER] = "enter",
  [CAURI_PART_JUMP] = "jump",
  [CAURI_PART_SWAP] = "swap",
  NULL,
};

static void
append_hands (GString *text, const CauriHand *hands, int n_seats)
{
  for (CauriSeat seat = 0; seat < n_seats; seat++)
    {
      g_string_append (text, seat > 0 ? " /" : "");
      for (int i = 0; i < hands[seat].n_cards; i++)
        g_string_append_printf (text, " %s", cauri_card_get_name (hands[seat].cards[i]).text);
    }
}

static void
append_move (GString *text, const CauriMove *move)
{
  g_string_append_printf (text, " %s", cauri_use_get_name (move->uses).text);
  if (move->n_parts > 0 && move->as != cauri_use_get_card (move->uses))
    g_string_append_printf (text, " as %s", cauri_card_get_name (move->as).text);

  for (int i = 0; i < move->n_parts; i++)
    {
      const CauriPart *part = &move->parts[i];

      g_string_append_printf (text, "%c %d %s %s %s", i == 0 ? ':' : ',', part->colour,
                              part_names[part->kind], cauri_cell_get_name (part->from).text,
                              cauri_cell_get_name (part->to).text);
      if (part->kind == CAURI_PART_WALK)
        g_string_append_printf (text, " %+d", part->steps);
    }
}

void
cauri_step_append_text (const CauriStep *self, const CauriRules *rules, GString *text)
{
  g_string_append (text, self->given ? "given " : "");
  g_string_append (text, step_names[self->kind]);

  if (self->kind == CAURI_STEP_MOVE)
    append_move (text, &self->move);
  else if (self->kind == CAURI_STEP_DEAL)
    append_hands (text, self->hands, rules->n_seats);
  else
    for (int i = 0; i < self->thrown.n_values; i++)
      g_string_append_printf (text, " %d", self->thrown.values[i]);
}

/* The words of a line. Its commas and colon are only for the eye. */
typedef struct
{
  char text[MAX_TEXT];
  char *rest;
  const char *word; /* empty at the end */
} Words;

static void
next_word (Words *words)
{
  const char *word = strtok_r (words->word == NULL ? words->text : NULL, " ,:", &words->rest);

  words->word = word != NULL ? word : "";
}

static gboolean
at_end (const Words *words)
{
  return words->word[0] == '\0';
}

static gboolean
take_word (Words *words, const char *word)
{
  if (!g_str_equal (words->word, word))
    return FALSE;

  next_word (words);

  return TRUE;
}

static gboolean
take_name (Words *words, const char *const *names, guint8 *index)
{
  for (*index = 0; names[*index] != NULL; ++*index)
    if (take_word (words, names[*index]))
      return TRUE;

  return FALSE;
}

static gboolean
take_number (Words *words, int min, int max, gint64 *number)
{
  if (!g_ascii_string_to_signed (words->word, 10, min, max, number, NULL))
    return FALSE;

  next_word (words);

  return TRUE;
}

static gboolean
take_cell (Words *words, CauriCell *cell)
{
  *cell = cauri_cell_from_name (words->word);
  next_word (words);

  return *cell != CAURI_CELL_NONE;
}

static gboolean
parse_throw (Words *words, CauriThrow *thrown)
{
  gint64 value;

  while (thrown->n_values < CAURI_MAX_DICE && take_number (words, 0, G_MAXUINT8, &value))
    thrown->values[thrown->n_values++] = (guint8) value;

  return at_end (words);
}

static gboolean
parse_hands (Words *words, const CauriRules *rules, CauriHand *hands)
{
  for (CauriSeat seat = 0; seat < rules->n_seats; seat++)
    {
      if (seat > 0 && !take_word (words, "/"))
        return FALSE;

      while (cauri_hand_add_named (&hands[seat], rules, words->word, NULL))
        next_word (words);
    }

  return at_end (words);
}

static gboolean
parse_part (Words *words, const CauriRules *rules, CauriPart *part)
{
  gint64 colour;
  gint64 steps = 0;

  if (!take_number (words, 0, rules->n_colours - 1, &colour) ||
      !take_name (words, part_names, &part->kind) || !take_cell (words, &part->from) ||
      !take_cell (words, &part->to) ||
      (part->kind == CAURI_PART_WALK && !take_number (words, G_MININT8, G_MAXINT8, &steps)))
    return FALSE;

  part->colour = (guint8) colour;
  part->steps = (gint8) steps;

  return TRUE;
}

static gboolean
parse_move (Words *words, const CauriRules *rules, CauriMove *move)
{
  move->uses = cauri_use_from_name (rules, words->word);
  move->as = cauri_use_get_card (move->uses);
  next_word (words);

  if (take_word (words, "as"))
    {
      move->as = cauri_card_from_name (rules, words->word);
      if (move->as == CAURI_CARD_NONE)
        return FALSE;

      next_word (words);
    }

  while (!at_end (words) && move->n_parts < CAURI_MAX_PARTS)
    if (!parse_part (words, rules, &move->parts[move->n_parts++]))
      return FALSE;

  return move->uses != CAURI_USE_ANY && at_end (words);
}

static gboolean
parse_words (Words *words, const CauriRules *rules, CauriStep *step)
{
  next_word (words);
  step->given = take_word (words, "given");
  if (!take_name (words, step_names, &step->kind))
    return FALSE;

  if (step->kind == CAURI_STEP_THROW)
    return parse_throw (words, &step->thrown);

  if (step->kind == CAURI_STEP_DEAL)
    return parse_hands (words, rules, step->hands);

  return !step->given && parse_move (words, rules, &step->move);
}

gboolean
cauri_step_parse (CauriStep *self, const CauriRules *rules, const char *text, GError **error)
{
  Words words = { 0 };

  memset (self, 0, sizeof *self);
  if (g_strlcpy (words.text, text, sizeof words.text) >= sizeof words.text ||
      !parse_words (&words, rules, self))
    return cauri_refuse (error, _ ("“%s” is not a throw, deal or move of this game"),
                         cauri_text_excerpt (text).text);

  return TRUE;
}

gboolean
cauri_step_check_phase (CauriStepKind kind, const CauriState *state, GError **error)
{
  switch (state->phase)
    {
    case CAURI_PHASE_THROW:
      return kind == CAURI_STEP_THROW ||
             cauri_refuse (error, _ ("The game is waiting for a throw"));
    case CAURI_PHASE_DEAL:
      return kind == CAURI_STEP_DEAL || cauri_refuse (error, _ ("The game is waiting for a deal"));
    case CAURI_PHASE_GIVE:
      return kind == CAURI_STEP_MOVE ||
             cauri_refuse (error, _ ("The game is waiting for a card to be given"));
    case CAURI_PHASE_MOVE:
      return kind == CAURI_STEP_MOVE || cauri_refuse (error, _ ("The game is waiting for a move"));
    default:
      return cauri_refuse (error, _ ("The game is already over"));
    }
}

static gboolean
check_deal (const CauriHand *hands, const CauriState *state, GError **error)
{
  for (CauriSeat seat = 0; seat < state->rules->n_seats; seat++)
    if (hands[seat].n_cards != cauri_get_deal_size (state, seat))
      /* Translators: a seat's number, the right number of cards and the number given. */
      return cauri_refuse (error, _ ("In this deal the hand of seat %d must be of size %d, not %d"),
                           seat, cauri_get_deal_size (state, seat), hands[seat].n_cards);

  return TRUE;
}

gboolean
cauri_step_check (CauriStep *self, const CauriState *state, GError **error)
{
  g_autoptr (GString) text = NULL;

  if (!cauri_step_check_phase (self->kind, state, error))
    return FALSE;

  if (self->kind == CAURI_STEP_DEAL)
    return check_deal (self->hands, state, error);

  if (self->kind == CAURI_STEP_THROW
        ? cauri_throw_is_valid (cauri_state_get_throw_set (state), &self->thrown)
        : cauri_resolve_move (state, &self->move))
    return TRUE;

  text = g_string_new (NULL);
  cauri_step_append_text (self, state->rules, text);
  if (self->kind == CAURI_STEP_THROW)
    return cauri_refuse (error, _ ("The dice or shells of this game cannot show “%s”"), text->str);

  /* Translators: a move in the notation of saved games, and a seat's number. */
  return cauri_refuse (error, _ ("“%s” is not a legal move for seat %d"), text->str, state->turn);
}

gboolean
cauri_hands_check_count (const CauriRules *rules, guint n_hands, GError **error)
{
  if (!rules->uses_cards)
    return cauri_refuse (error, _ ("The game “%s” is not played with cards"), rules->preset->id);

  if (n_hands != (guint) rules->n_seats)
    /* Translators: the right number, and the number that was given. */
    return cauri_refuse (error, _ ("The number of hands must be %d, not %u"), rules->n_seats,
                         n_hands);

  return TRUE;
}

gboolean
cauri_hand_add_named (CauriHand *hand, const CauriRules *rules, const char *name, GError **error)
{
  CauriCard card = cauri_card_from_name (rules, name);

  if (card == CAURI_CARD_NONE)
    return cauri_refuse (error, _ ("This game has no card “%s”"), cauri_text_excerpt (name).text);

  if (hand->n_cards == CAURI_MAX_HAND)
    return cauri_refuse (error, _ ("A hand has too many cards"));

  hand->cards[hand->n_cards++] = card;

  return TRUE;
}
