/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

/* What the rule book says of one game, under the rules in force. */

#include "cauri-rule-text.h"

G_BEGIN_DECLS

typedef struct
{
  char *title;             /* a card's name, or NULL */
  char *text;              /* translated, and plain */
  gboolean changed;        /* the game's usual rules say otherwise */
  const CauriScene *scene; /* or NULL */
  guint32 cards;           /* a bit for each CauriCard that it is about */
} CauriParagraph;

const char *cauri_chapter_get_heading (CauriSection section);
/* The CauriParagraphs of @section, which may be none. */
GPtrArray *cauri_chapter_dup_section (const CauriRules *rules, CauriSection section);
/* The CauriLandmarks of the board. */
GPtrArray *cauri_chapter_dup_landmarks (const CauriRules *rules);

G_END_DECLS
