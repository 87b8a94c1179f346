/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "cauri-input.h"

#include <glib-unix.h>
#include <glib/gi18n.h>
#include <signal.h>
#include <stdio.h>
#include <unistd.h>

#include "cauri-cli.h"
#include "text/cauri-typed.h"

#define MAX_LINE 4096

static const int signals[] = { SIGINT, SIGHUP, SIGTERM };

static guint signal_ids[G_N_ELEMENTS (signals)];
static int last_signal;
static gboolean at_terminal; /* isatty() denies it once the terminal has closed */
static gboolean interrupted;
static gboolean told_to_end;

static gboolean
signal_cb (gpointer number)
{
  last_signal = GPOINTER_TO_INT (number);
  interrupted = TRUE;
  told_to_end |= last_signal != SIGINT;

  return G_SOURCE_CONTINUE;
}

void
cauri_input_begin (void)
{
  /* A line that waited in a buffer would not wake the main loop. */
  (void) setvbuf (stdin, NULL, _IONBF, 0);
  at_terminal = isatty (STDIN_FILENO);

  /* A script may run under nohup. */
  for (gsize i = 0; i < G_N_ELEMENTS (signals); i++)
    if (at_terminal || signals[i] == SIGINT)
      signal_ids[i] = g_unix_signal_add (signals[i], signal_cb, GINT_TO_POINTER (signals[i]));
}

void
cauri_input_end (void)
{
  for (gsize i = 0; i < G_N_ELEMENTS (signals); i++)
    g_clear_handle_id (&signal_ids[i], g_source_remove);

  if (last_signal != 0)
    {
      (void) fflush (stdout);
      (void) raise (last_signal);
    }
}

gboolean
cauri_input_is_interrupted (void)
{
  return interrupted;
}

gboolean
cauri_input_is_terminal (void)
{
  return at_terminal;
}

/* The input of a closed terminal can end before its signal comes. */
gboolean
cauri_input_is_cut_off (void)
{
  GPollFD input = { .fd = STDIN_FILENO, .events = G_IO_HUP };

  return told_to_end || (at_terminal && g_poll (&input, 1, 0) > 0);
}

static gboolean
readable_cb (int fd, GIOCondition condition, gpointer readable)
{
  *(gboolean *) readable = TRUE;

  return G_SOURCE_CONTINUE;
}

static gboolean
await_input (void)
{
  gboolean readable = FALSE;
  guint id =
    g_unix_fd_add (STDIN_FILENO, G_IO_IN | G_IO_HUP | G_IO_ERR | G_IO_NVAL, readable_cb, &readable);

  while (!readable && !interrupted)
    g_main_context_iteration (NULL, TRUE);

  g_source_remove (id);

  return !interrupted;
}

char *
cauri_input_dup_answer (const char *prompt)
{
  g_autoptr (GString) line = g_string_new (NULL);
  gboolean answered;

  if (cauri_input_is_cut_off ())
    return NULL;

  /* A terminal goes on after Ctrl+D. */
  clearerr (stdin);
  interrupted = FALSE;

  printf ("%s ", prompt);
  answered = fflush (stdout) == 0 && await_input () && cauri_cli_read_line (line, MAX_LINE);
  if (!answered || !cauri_input_is_terminal ())
    printf ("\n");

  return answered ? g_strdup (g_strstrip (line->str)) : NULL;
}

static gboolean
abbreviates (const char *answer, const char *word)
{
  g_autofree char *beginning = cauri_typed_dup_folded (answer);
  g_autofree char *whole = cauri_typed_dup_folded (word);

  return g_str_has_prefix (whole, beginning);
}

gboolean
cauri_input_confirm (const char *question, gboolean usual)
{
  /* Translators: typed in a terminal, where its first letter will do. */
  const char *yes = C_ ("answer", "yes");
  /* Translators: typed in a terminal, where its first letter will do. */
  const char *no = C_ ("answer", "no");
  /* Translators: a question, the words for yes and no, and the one that Enter stands for. */
  g_autofree char *prompt =
    g_strdup_printf (_ ("%s (%s/%s, Enter for %s) >"), question, yes, no, usual ? yes : no);

  for (;;)
    {
      g_autofree char *answer = cauri_input_dup_answer (prompt);

      if (answer == NULL)
        return FALSE;
      if (answer[0] == '\0')
        return usual;
      if (abbreviates (answer, no) || abbreviates (answer, "no"))
        return FALSE;
      if (abbreviates (answer, yes) || abbreviates (answer, "yes"))
        return TRUE;
    }
}
