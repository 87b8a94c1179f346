/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include <glib/gi18n.h>

#include "cauri-cli.h"
#include "cauri-report.h"
#include "model/history/cauri-help.h"

static void
report_verdict (const CauriRecord *record)
{
  guint n_steps = cauri_record_get_n_steps (record);
  guint n_given = cauri_record_count_given (record);

  cauri_cli_print_line (ngettext ("%u step, which keeps to the rules.",
                                  "%u steps, which all keep to the rules.", n_steps),
                        n_steps);

  if (n_given == 0)
    cauri_cli_print_line ("%s", _ ("Every throw and deal is verified against the seed."));
  else
    cauri_cli_print_line (
      ngettext ("%u throw or deal is unverified: it was given, not drawn from the seed.",
                "%u throws or deals are unverified: they were given, not drawn from the seed.",
                n_given),
      n_given);

  if (cauri_record_is_assisted (record))
    {
      g_autofree char *marks = cauri_help_dup_words (cauri_help_from_marks (record));

      /* Translators: %s lists the help that a player took, such as “undo, hint”. */
      cauri_cli_print_line (_ ("Assisted: %s"), marks);
    }
}

CauriExit
cauri_cmd_check (GOptionContext *context, char ***argv)
{
  g_autoptr (CauriRecord) record = NULL;
  CauriCall call = { .min_arguments = 1, .max_arguments = 1 };

  if (!cauri_cli_parse (context, argv, &call))
    return CAURI_EXIT_WRONG_CALL;

  record = cauri_cli_load ((*argv)[1]);
  if (record == NULL)
    return CAURI_EXIT_BAD_FILE;

  cauri_report_setup (record);
  if (cauri_record_get_state (record)->phase == CAURI_PHASE_OVER)
    cauri_report_seed (record);

  cauri_cli_print ("\n");
  report_verdict (record);
  cauri_cli_print ("\n");
  cauri_report_position (record);
  cauri_cli_print ("\n");
  cauri_report_standing (record);

  return CAURI_EXIT_SUCCESS;
}
