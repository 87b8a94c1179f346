/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

/* Tells the game to whoever sees neither the board nor the log: a screen reader or a terminal.
 * Each thing that has been shown is told once, with its dice, cards and cells.
 *
 * The signal "line" (int seat, const char *text) comes when a turn ends. The seat is as in the log.
 * A "reset" of the table drops what was still to be told. */

#include "cauri-table.h"

G_BEGIN_DECLS

#define CAURI_TYPE_NARRATOR (cauri_narrator_get_type ())
G_DECLARE_FINAL_TYPE (CauriNarrator, cauri_narrator, CAURI, NARRATOR, GObject)

CauriNarrator *cauri_narrator_new (CauriTable *table);
/* Tells the present turn as far as it has come. Call it before a question, and at the end. */
void cauri_narrator_flush (CauriNarrator *self);

G_END_DECLS
