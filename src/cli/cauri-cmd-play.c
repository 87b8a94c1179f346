/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include <errno.h>
#include <glib/gi18n.h>
#include <glib/gstdio.h>

#include "cauri-cli.h"
#include "cauri-report.h"
#include "cauri-terminal.h"

/* So that an interrupt at a prompt loses nothing. */
static void
keep (CauriGame *game, char *path)
{
  if (cauri_game_is_asking (game) && !cauri_cli_save (cauri_game_get_record (game), path))
    g_signal_handlers_disconnect_by_func (game, keep, path);
}

/* Whether @path holds something, and is not the file @opened, which may be NULL. */
static gboolean
is_taken (const char *path, const char *opened)
{
  GStatBuf target;
  GStatBuf source;

  if (g_stat (path, &target) != 0 || !S_ISREG (target.st_mode) || target.st_size == 0)
    return FALSE;

  return opened == NULL || g_stat (opened, &source) != 0 || source.st_dev != target.st_dev ||
         source.st_ino != target.st_ino;
}

static CauriExit
refuse_taken (const char *path)
{
  g_autofree char *name = g_filename_display_name (path);
  g_autofree char *preface = g_strdup_printf (_ ("Cannot save “%s”: "), name);
  g_autofree char *message = g_strconcat (preface, g_strerror (EEXIST), NULL);

  return cauri_cli_fail (CAURI_EXIT_BAD_FILE, message);
}

/* Takes @record. */
static CauriExit
play (CauriRecord *record, char *save_path)
{
  g_autoptr (CauriGame) game = cauri_game_new (record);
  const CauriRecord *played;

  /* A file that cannot be written is better found out now than after the game. */
  if (save_path != NULL && !cauri_cli_save (record, save_path))
    return CAURI_EXIT_BAD_FILE;

  if (save_path != NULL)
    g_signal_connect (game, "changed", G_CALLBACK (keep), save_path);

  cauri_report_setup (record);
  if (cauri_setup_get_people (cauri_game_get_setup (game)) != 0)
    cauri_cli_print_line ("%s", _ ("Type ? for help."));

  cauri_cli_print ("\n");
  cauri_terminal_play (game);

  played = cauri_game_get_record (game);
  if (cauri_record_get_state (played)->phase == CAURI_PHASE_OVER)
    {
      cauri_cli_print ("\n");
      cauri_report_standing (played);
      cauri_report_seed (played);
    }

  return save_path == NULL || cauri_cli_save (played, save_path) ? CAURI_EXIT_SUCCESS
                                                                 : CAURI_EXIT_BAD_FILE;
}

CauriExit
cauri_cmd_play (GOptionContext *context, char ***argv)
{
  g_autofree char *save_path = NULL;
  const GOptionEntry entries[] = {
    { "save", 0, 0, G_OPTION_ARG_FILENAME, &save_path, N_ ("Keep the game in this file as it goes"),
      N_ ("FILE") },
    G_OPTION_ENTRY_NULL,
  };
  CauriCall call = { .flags = CAURI_FLAG_ALL, .entries = entries, .max_arguments = 1 };
  CauriRecord *record;

  if (!cauri_cli_parse (context, argv, &call))
    return CAURI_EXIT_WRONG_CALL;

  if ((*argv)[1] != NULL && call.given != 0)
    return cauri_cli_fail (CAURI_EXIT_WRONG_CALL,
                           _ ("A saved game has its own --game, --seats, --rule and --seed"));

  if (save_path != NULL && is_taken (save_path, (*argv)[1]))
    return refuse_taken (save_path);

  record = (*argv)[1] != NULL ? cauri_cli_load ((*argv)[1]) : cauri_record_new_typed (&call.setup);

  return record != NULL ? play (record, save_path) : CAURI_EXIT_BAD_FILE;
}
