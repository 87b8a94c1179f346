/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "cauri-cli.h"

#include <glib/gi18n.h>
#include <stdio.h>

#include "text/cauri-text.h"
#include "text/cauri-typed.h"

CauriExit
cauri_cli_fail (CauriExit status, const char *message)
{
  g_autofree char *printable = cauri_text_dup_printable (message);

  (void) fflush (stdout);
  (void) fprintf (stderr, "cauri-cli: %s\n", printable);

  return status;
}

void
cauri_cli_print_line (const char *format, ...)
{
  va_list arguments;

  va_start (arguments, format);
  (void) vprintf (format, arguments);
  va_end (arguments);
  (void) putchar ('\n');
}

void
cauri_cli_print_json (json_t *value)
{
  g_autofree char *line = cauri_json_dup_line (value);

  printf ("%s\n", line);
  json_decref (value);
}

CauriRecord *
cauri_cli_load (const char *typed)
{
  g_autofree char *path = cauri_typed_dup_path (typed, NULL);
  g_autoptr (GFile) file = g_file_new_for_path (path);
  g_autoptr (GError) error = NULL;
  CauriRecord *record = cauri_record_load (file, &error);

  if (record == NULL)
    cauri_cli_fail (CAURI_EXIT_BAD_FILE, error->message);

  return record;
}

static gboolean
check_arguments (char **argv, const CauriCall *call, GError **error)
{
  int n_arguments = (int) g_strv_length (argv) - 1;

  /* GOption leaves "--" in place when a word after it begins with a dash. */
  if (n_arguments > 0 && g_str_equal (argv[1], "--"))
    {
      g_free (argv[1]);
      memmove (&argv[1], &argv[2], n_arguments-- * sizeof *argv);
    }

  if (n_arguments > call->max_arguments)
    return cauri_refuse (error, _ ("Unexpected argument “%s”"),
                         cauri_text_excerpt (argv[call->max_arguments + 1]).text);

  if (n_arguments < call->min_arguments)
    return cauri_refuse (error, _ ("An argument is missing. See “cauri-cli %s --help”"), argv[0]);

  return TRUE;
}

gboolean
cauri_cli_parse (GOptionContext *context, char ***argv, CauriCall *call)
{
  g_autoptr (GError) error = NULL;
  g_autofree char *game = NULL;
  g_auto (GStrv) rules = NULL;
  g_autofree char *seats = NULL;
  g_autofree char *seed = NULL;
  gpointer places[] = { &game, &rules, &seats, &seed }; /* in the order of CauriFlags */

  for (guint i = 0; i < G_N_ELEMENTS (places); i++)
    if (call->flags & (1U << i))
      {
        GOptionEntry entries[] = { cauri_game_flags[i], G_OPTION_ENTRY_NULL };

        entries[0].arg_data = places[i];
        g_option_context_add_main_entries (context, entries, GETTEXT_PACKAGE);
      }

  if (call->entries != NULL)
    g_option_context_add_main_entries (context, call->entries, GETTEXT_PACKAGE);

  cauri_setup_init (&call->setup, cauri_preset_nth (0));
  if (!g_option_context_parse_strv (context, argv, &error) ||
      !check_arguments (*argv, call, &error) ||
      !cauri_setup_apply_flags (&call->setup, game, seats, (const char *const *) rules, seed,
                                &error))
    {
      cauri_cli_fail (CAURI_EXIT_WRONG_CALL, error->message);
      return FALSE;
    }

  call->given = (game != NULL ? CAURI_FLAG_GAME : 0) | (rules != NULL ? CAURI_FLAG_RULE : 0) |
                (seats != NULL ? CAURI_FLAG_SEATS : 0) | (seed != NULL ? CAURI_FLAG_SEED : 0);

  return TRUE;
}

gboolean
cauri_cli_read_line (GString *line, gsize limit)
{
  int c;

  g_string_truncate (line, 0);
  while ((c = getchar_unlocked ()) != EOF && c != '\n')
    if (line->len <= limit)
      g_string_append_c (line, (char) c);

  return c != EOF || line->len > 0;
}
