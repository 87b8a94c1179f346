/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include <glib/gi18n.h>

#include "cauri-cli.h"
#include "cauri-input.h"
#include "cauri-report.h"
#include "cauri-terminal.h"
#include "record/cauri-secrecy.h"
#include "text/cauri-typed.h"

/* Takes @record. */
static CauriExit
play (CauriRecord *record, const char *typed_source, const char *typed_target)
{
  g_autofree char *source = typed_source != NULL ? cauri_typed_dup_path (typed_source, NULL) : NULL;
  g_autofree char *target = typed_target != NULL ? cauri_typed_dup_path (typed_target, NULL) : NULL;
  g_autoptr (CauriHost) host = cauri_host_new (record);
  g_autoptr (CauriSaver) saver = cauri_saver_new (host, source, target);
  const CauriRecord *played;
  gboolean saved;

  if (saver == NULL)
    return CAURI_EXIT_BAD_FILE;

  cauri_input_begin ();
  cauri_report_setup (record, cauri_record_get_setup (record));
  if (cauri_setup_get_people (cauri_host_get_setup (host)) != 0)
    puts (_ ("Type ? for help."));

  printf ("\n");
  cauri_terminal_play (host, saver);

  played = cauri_host_get_record (host);
  if (cauri_record_get_state (played)->phase == CAURI_PHASE_OVER)
    {
      printf ("\n");
      cauri_report_standing (played);
      cauri_report_seed (played);
    }

  saved = cauri_saver_finish (saver);
  cauri_input_end ();

  return saved ? CAURI_EXIT_SUCCESS : CAURI_EXIT_BAD_FILE;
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

  record = (*argv)[1] != NULL ? cauri_cli_load ((*argv)[1]) : cauri_record_new_typed (&call.setup);

  if (record != NULL && cauri_secrecy_is_sealed (record))
    {
      cauri_record_free (record);
      return cauri_cli_fail (CAURI_EXIT_BAD_FILE,
                             _ ("Guests are playing this game. Go on with it by “cauri-cli host”"));
    }

  return record != NULL ? play (record, (*argv)[1], save_path) : CAURI_EXIT_BAD_FILE;
}
