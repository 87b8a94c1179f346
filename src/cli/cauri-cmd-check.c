/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include <glib/gi18n.h>

#include "cauri-cli.h"
#include "cauri-report.h"
#include "record/cauri-help.h"
#include "record/cauri-record-past.h"
#include "words/cauri-words.h"

static void
report_start (const CauriRecord *record)
{
  CauriStart start = cauri_record_get_start (record);
  g_autofree char *first = cauri_words_dup_seat (cauri_record_get_setup (record),
                                                 cauri_record_get_rules (record), start.first);

  if (start.pawns != NULL)
    cauri_cli_print_line (_ ("The game begins from a set position, not reached by play: %s"),
                          start.pawns);

  /* They are not shown, since the game may still be going on. */
  if (start.hands != NULL)
    puts (_ ("The first hands were given, not dealt from the seed."));

  if (start.first != 0)
    /* Translators: %s is a player's name or colour. */
    cauri_cli_print_line (_ ("First to play: %s"), first);
}

static void
report_handovers (const CauriRecord *record)
{
  CauriSetup setup = cauri_record_get_first_setup (record);
  const CauriRules *rules = cauri_record_get_rules (record);
  CauriHandover handover;

  for (guint i = 0; cauri_record_get_handover (record, i, &handover); i++)
    {
      CauriAgent *agent = &setup.seats[handover.seat];
      g_autofree char *name = cauri_words_dup_seat (&setup, rules, handover.seat);

      /* Translators: a step's number, a seat's name or colour, who played it until then and who
       * plays it next: “Person”, or a computer level. */
      cauri_cli_print_line (_ ("Seat change before step %u: %s, from %s to %s"),
                            handover.n_steps + 1, name, cauri_report_get_who (agent->player),
                            cauri_report_get_who (handover.player));
      agent->player = handover.player;
    }
}

static void
report_verdict (const CauriRecord *record)
{
  guint n_steps = cauri_record_get_n_steps (record);
  guint n_given = cauri_record_count_given (record);

  cauri_cli_print_line (ngettext ("%u step, which keeps to the rules.",
                                  "%u steps, which all keep to the rules.", n_steps),
                        n_steps);

  if (n_given == 0)
    puts (_ ("Every throw and deal is verified against the seed."));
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

  cauri_cli_print_line ("%s",
                        _ ("A file cannot prove who chose the moves, that nobody picked or knew "
                           "the seed, or that no mark of assistance was removed."));
}

CauriExit
cauri_cmd_check (GOptionContext *context, char ***argv)
{
  g_autoptr (CauriRecord) record = NULL;
  CauriCall call = { .min_arguments = 1, .max_arguments = 1 };
  CauriSetup first_setup;

  if (!cauri_cli_parse (context, argv, &call))
    return CAURI_EXIT_WRONG_CALL;

  record = cauri_cli_load ((*argv)[1]);
  if (record == NULL)
    return CAURI_EXIT_BAD_FILE;

  first_setup = cauri_record_get_first_setup (record);
  cauri_report_setup (record, &first_setup);
  if (cauri_record_get_state (record)->phase == CAURI_PHASE_OVER)
    cauri_report_seed (record);

  printf ("\n");
  report_start (record);
  report_handovers (record);
  report_verdict (record);
  printf ("\n");
  cauri_report_position (record);
  printf ("\n");
  cauri_report_standing (record);

  return CAURI_EXIT_SUCCESS;
}
