/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

/* What makes two records the same game, and the same way through it.
 *
 * A game keeps its id through undo, saving and loading. A line is one sequence of its steps: undo,
 * or playing a saved file twice, gives one game several lines. */

#include "cauri-record.h"

G_BEGIN_DECLS

/* Hex digits. */
typedef struct
{
  char text[CAURI_GAME_ID_DIGITS + 1];
} CauriDigest;

typedef struct
{
  CauriDigest game;
  CauriDigest steps;
  guint n_steps;
  gboolean finished;
} CauriLine;

/* These two take time in step with the game's length. */
CauriLine cauri_line_of (const CauriRecord *record);
/* Whether @record is of the same game, and begins with all the steps of @self. */
gboolean cauri_line_leads_to (const CauriLine *self, const CauriRecord *record);

gboolean cauri_line_equal (const CauriLine *a, const CauriLine *b);

/* "20270131T184502Z-GAME-STEPS-412-finished.cauri", for a @time in seconds since 1970. */
char *cauri_line_dup_file_name (const CauriLine *self, gint64 time);
/* FALSE for any other name. */
gboolean cauri_line_parse_file_name (CauriLine *self, gint64 *time, const char *name);

G_END_DECLS
