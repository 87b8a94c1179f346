/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "cauri-terminal.h"

#include <glib/gi18n.h>
#include <signal.h>
#include <stdio.h>
#include <unistd.h>

#include "cauri-cli.h"
#include "cauri-menu.h"
#include "cauri-report.h"
#include "model/cauri-words.h"

#define MAX_LINE 4096
#define ENTER_OWN_SCREEN "\033[?1049h\033[H"
#define LEAVE_OWN_SCREEN "\033[2J\033[?1049l"

typedef struct
{
  CauriGame *game;
  CauriMove draft;
  CauriSeat uncovered; /* whose cards are on the screen */
  gboolean done;
} Terminal;

static void
tell_event (CauriGame *game, const CauriEvent *event)
{
  const CauriRules *rules = cauri_game_get_rules (game);
  g_autofree char *text = cauri_words_dup_event (cauri_game_get_setup (game), rules, event);

  if (text != NULL)
    cauri_report_line (rules, cauri_words_get_subject (event), text);
}

/* NULL, and the game is left, when the input has ended. */
static char *
dup_answer (Terminal *self, const char *prompt)
{
  g_autoptr (GString) line = g_string_new (NULL);

  cauri_cli_print ("%s ", prompt);
  self->done = fflush (stdout) != 0 || !cauri_cli_read_line (line, MAX_LINE);
  if (self->done || !isatty (STDIN_FILENO))
    cauri_cli_print ("\n");

  return self->done ? NULL : g_strdup (g_strstrip (line->str));
}

static gboolean
has_secrets (CauriGame *game)
{
  unsigned people = cauri_setup_get_people (cauri_game_get_setup (game));

  return cauri_game_get_rules (game)->uses_cards && __builtin_popcount (people) > 1;
}

/* Where people share the terminal, a hand is shown on the alternate screen. That keeps it out of
 * the scrollback too. */
static void
cover_hand (Terminal *self)
{
  if (self->uncovered != CAURI_NO_SEAT && isatty (STDOUT_FILENO))
    {
      cauri_cli_print (LEAVE_OWN_SCREEN);
      (void) signal (SIGINT, SIG_DFL);
    }

  self->uncovered = CAURI_NO_SEAT;
}

static void
cover_and_end (int number)
{
  G_GNUC_UNUSED ssize_t n_written =
    write (STDOUT_FILENO, LEAVE_OWN_SCREEN, sizeof LEAVE_OWN_SCREEN - 1);

  (void) signal (number, SIG_DFL);
  (void) raise (number);
}

static void
uncover_hand (Terminal *self)
{
  CauriSeat seat = cauri_game_get_state (self->game)->turn;
  g_autofree char *name = cauri_words_dup_seat (cauri_game_get_setup (self->game),
                                                cauri_game_get_rules (self->game), seat);
  g_autofree char *prompt = cauri_words_dup_said_of (name, _ ("press Enter to see your cards"));
  g_autofree char *answer = dup_answer (self, prompt);

  self->done = self->done || g_str_equal (answer, "q");
  if (self->done)
    return;

  self->uncovered = seat;
  if (isatty (STDOUT_FILENO))
    {
      (void) signal (SIGINT, cover_and_end);
      cauri_cli_print (ENTER_OWN_SCREEN);
    }
}

static void
show_hand (const CauriState *state)
{
  const CauriHand *hand = &state->cards.hands[state->turn];
  g_autofree char *cards = cauri_words_dup_hand (hand);

  cauri_cli_print_line (_ ("Your cards: %s"), cards);

  for (int i = 0; i < hand->n_cards && state->phase == CAURI_PHASE_MOVE; i++)
    {
      g_autofree char *card = cauri_words_dup_card (hand->cards[i]);
      g_autofree char *reason = cauri_words_dup_reason (
        state->rules, cauri_explain_use (state, CAURI_USE_CARD + hand->cards[i]));

      if (reason != NULL && memchr (hand->cards, hand->cards[i], i) == NULL)
        cauri_cli_print_line ("    ✗ [%s] %s", card, reason);
    }
}

static void
show_situation (Terminal *self)
{
  const CauriState *state = cauri_game_get_state (self->game);
  g_autofree char *duty = cauri_words_dup_reason (state->rules, cauri_explain_duty (state));
  int steps_left = cauri_move_count_steps_left (&self->draft);

  if (self->draft.uses != CAURI_USE_ANY)
    {
      if (steps_left > 0)
        cauri_cli_print_line (ngettext ("%d step left", "%d steps left", steps_left), steps_left);

      return;
    }

  cauri_cli_print ("\n");
  cauri_report_position (cauri_game_get_record (self->game));
  if (state->rules->uses_cards)
    show_hand (state);

  if (duty != NULL)
    cauri_cli_print_line ("%s", duty);
}

static void
show_help (void)
{
  static const char *const keys[][2] = {
    /* Translators: these describe what can be typed during a game in the terminal. */
    { "1, 2, …", N_ ("Take that choice; Enter alone throws, or takes the first") },
    { "b", N_ ("Take back a card that is half played") },
    { "u", N_ ("Undo your last decision") },
    { "r", N_ ("Redo what was undone") },
    { "p", N_ ("Show where the pawns stand") },
    { N_ ("s FILE"), N_ ("Save the game") },
    { "q", N_ ("Quit") },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (keys); i++)
    cauri_cli_print_line ("  %s%*s%s", _ (keys[i][0]),
                          12 - (int) g_utf8_strlen (_ (keys[i][0]), -1), "", _ (keys[i][1]));
}

static void
save (Terminal *self, const char *path)
{
  if (cauri_cli_save (cauri_game_get_record (self->game), path))
    cauri_cli_print_line ("%s", _ ("The game is saved."));
}

static void
travel (Terminal *self, gboolean back)
{
  if (!(back ? cauri_game_can_undo (self->game) : cauri_game_can_redo (self->game)))
    {
      cauri_cli_print_line ("%s",
                            back ? _ ("There is nothing to undo") : _ ("There is nothing to redo"));
      return;
    }

  cover_hand (self);
  self->draft = (CauriMove){ 0 };
  (back ? cauri_game_undo : cauri_game_redo) (self->game);
}

static void
obey (Terminal *self, char *answer)
{
  if (g_str_equal (answer, "q"))
    self->done = TRUE;
  else if (g_str_equal (answer, "b"))
    self->draft = (CauriMove){ 0 };
  else if (g_str_equal (answer, "u") || g_str_equal (answer, "r"))
    travel (self, answer[0] == 'u');
  else if (g_str_equal (answer, "p"))
    cauri_report_position (cauri_game_get_record (self->game));
  else if (g_str_has_prefix (answer, "s "))
    save (self, g_strchug (answer + 2));
  else
    show_help ();
}

static char *
dup_answer_to (Terminal *self, const char *request)
{
  const CauriState *state = cauri_game_get_state (self->game);
  g_autofree char *name =
    cauri_words_dup_seat (cauri_game_get_setup (self->game), state->rules, state->turn);
  g_autofree char *said = cauri_words_dup_said_of (name, request);
  g_autofree char *prompt = g_strconcat (said, " >", NULL);

  return dup_answer (self, prompt);
}

static void
ask_throw (Terminal *self)
{
  g_autofree char *answer = dup_answer_to (self, _ ("press Enter to throw"));

  if (answer == NULL)
    return;

  if (answer[0] == '\0' || g_str_equal (answer, "1"))
    cauri_game_throw (self->game);
  else
    obey (self, answer);
}

static void
choose (Terminal *self, const CauriMenuItem *item)
{
  self->draft = item->whole ? (CauriMove){ 0 } : item->move;
  if (!item->whole)
    return;

  cover_hand (self);
  cauri_game_play (self->game, &item->move);
}

static void
ask_move (Terminal *self)
{
  g_autoptr (GArray) menu = cauri_menu_new (self->game, &self->draft);
  g_autofree char *answer = NULL;
  guint64 number = 1;

  show_situation (self);
  for (guint i = 0; i < menu->len; i++)
    cauri_cli_print_line ("%5u) %s", i + 1, g_array_index (menu, CauriMenuItem, i).label);

  answer = dup_answer_to (self, _ ("choose a number"));
  if (answer == NULL)
    return;

  if (answer[0] == '\0' || g_ascii_string_to_unsigned (answer, 10, 1, menu->len, &number, NULL))
    choose (self, &g_array_index (menu, CauriMenuItem, number - 1));
  else if (g_ascii_isdigit (answer[0]))
    cauri_cli_print_line ("%s", _ ("There is no choice with that number."));
  else
    obey (self, answer);
}

static void
ask (Terminal *self)
{
  const CauriState *state = cauri_game_get_state (self->game);

  if (state->phase == CAURI_PHASE_THROW)
    ask_throw (self);
  else if (has_secrets (self->game) && self->uncovered != state->turn)
    uncover_hand (self);
  else
    ask_move (self);
}

void
cauri_terminal_play (CauriGame *game)
{
  Terminal self = { .game = game, .uncovered = CAURI_NO_SEAT };
  gulong handler = g_signal_connect (game, "event", G_CALLBACK (tell_event), NULL);

  while (!self.done && !ferror (stdout))
    {
      if (cauri_game_is_asking (game))
        ask (&self);
      else if (cauri_game_get_state (game)->phase != CAURI_PHASE_OVER ||
               cauri_game_is_telling (game))
        g_main_context_iteration (NULL, TRUE);
      else
        self.done = TRUE;
    }

  cover_hand (&self);
  g_signal_handler_disconnect (game, handler);
}
