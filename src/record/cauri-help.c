/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "cauri-help.h"

#include <glib/gi18n.h>

#include "text/cauri-text.h"

static const struct
{
  CauriHelp help;
  const char *mark;
  const char *name;
} kinds[] = {
  /* Translators: each "mark" is an item in a list that follows “Marked:”. */
  { CAURI_HELP_UNDO, CAURI_MARK_UNDO, NC_ ("mark", "undo") },
  { CAURI_HELP_HINT, CAURI_MARK_HINT, NC_ ("mark", "hints") },
  { CAURI_HELP_DANGER, CAURI_MARK_DANGER, NC_ ("mark", "danger shown") },
  { CAURI_HELP_TUTOR, CAURI_MARK_TUTOR, NC_ ("mark", "tutor") },
  { CAURI_HELP_REVIEW, CAURI_MARK_REVIEW, NC_ ("mark", "review") },
  { CAURI_HELP_TAKEOVER, CAURI_MARK_TAKEOVER, NC_ ("mark", "seat taken over from a computer") },
  { CAURI_HELP_HANDOVER, CAURI_MARK_HANDOVER, NC_ ("mark", "seat handed to a computer") },
  { CAURI_HELP_GIVEN, NULL, NC_ ("mark", "entered dice or cards") },
  { CAURI_HELP_CHOSEN_SEED, CAURI_MARK_CHOSEN_SEED, NC_ ("mark", "chosen seed") },
  { CAURI_HELP_REVEALED_SEED, CAURI_MARK_REVEALED_SEED, NC_ ("mark", "revealed seed") },
  { CAURI_HELP_OTHER, NULL, NC_ ("mark", "other help") },
};

static CauriHelp
help_from_mark (const char *mark)
{
  for (gsize i = 0; i < G_N_ELEMENTS (kinds); i++)
    if (g_strcmp0 (mark, kinds[i].mark) == 0)
      return kinds[i].help;

  return CAURI_HELP_OTHER;
}

CauriHelp
cauri_help_from_marks (const CauriRecord *record)
{
  CauriHelp help = 0;

  for (const char *const *mark = cauri_record_get_marks (record); *mark != NULL; mark++)
    help |= help_from_mark (*mark);

  return help;
}

char *
cauri_help_dup_words (CauriHelp help)
{
  GString *list = g_string_new (NULL);

  for (gsize i = 0; i < G_N_ELEMENTS (kinds); i++)
    if (help & kinds[i].help)
      cauri_text_append_listed (list, g_dpgettext2 (GETTEXT_PACKAGE, "mark", kinds[i].name));

  return g_string_free (list, FALSE);
}
