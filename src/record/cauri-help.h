/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "cauri-record.h"

G_BEGIN_DECLS

typedef enum
{
  CAURI_HELP_UNDO = 1 << 0,
  CAURI_HELP_HINT = 1 << 1,
  CAURI_HELP_REVIEW = 1 << 2,
  CAURI_HELP_GIVEN = 1 << 3, /* real dice, or given hands */
  CAURI_HELP_CHOSEN_SEED = 1 << 4,
  CAURI_HELP_REVEALED_SEED = 1 << 5,
  CAURI_HELP_OTHER = 1 << 6, /* an unknown mark, or a starting position */
  CAURI_HELP_TAKEOVER = 1 << 7,
  CAURI_HELP_HANDOVER = 1 << 8,
  CAURI_HELP_DANGER = 1 << 9,
  CAURI_HELP_TUTOR = 1 << 10,
  CAURI_HELP_ALL = 2 * CAURI_HELP_TUTOR - 1,

  /* The dice to come were known, so they could be steered from one seat to another. */
  CAURI_HELP_FORESIGHT = CAURI_HELP_UNDO | CAURI_HELP_REVEALED_SEED,
  /* A person asked to see more than the table shows. */
  CAURI_HELP_INSIGHT =
    CAURI_HELP_FORESIGHT | CAURI_HELP_HINT | CAURI_HELP_REVIEW | CAURI_HELP_TAKEOVER,
} CauriHelp;

/* What the marks of @record stand for. */
CauriHelp cauri_help_from_marks (const CauriRecord *record);
/* A translated list, such as "undo, hints". */
char *cauri_help_dup_words (CauriHelp help);

G_END_DECLS
