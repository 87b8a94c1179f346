/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

/* The games that were played, kept under $XDG_DATA_HOME/cauri/.
 *
 * A game goes in when it ends or, if a person has acted in it, when another replaces it; the
 * autosave waits for that. All work on the disk is done on a worker thread, and none before it is
 * needed. Signals:
 *
 *   changed   cauri_history_get_games() has a new array
 *   rated     a game in that array has got its error rate
 *   failed    (const char *message) games cannot be written; once for each run of failures. They
 *             stay in memory and are tried again. */

#include "cauri-summary.h"
#include "model/cauri-game.h"

G_BEGIN_DECLS

#define CAURI_TYPE_HISTORY (cauri_history_get_type ())
G_DECLARE_FINAL_TYPE (CauriHistory, cauri_history, CAURI, HISTORY, GObject)

/* Keeps a reference to @game. */
CauriHistory *cauri_history_new (CauriGame *game);
/* Returns when every game is on disk, or could not be written. For quitting. */
void cauri_history_flush (CauriHistory *self);

/* Lists the games afresh, and "changed" follows. From then on the list is kept up to date, and
 * games that lack an error rate are reviewed in the background. */
void cauri_history_load (CauriHistory *self);
/* An array of CauriSummary, newest first, borrowed until "changed"; NULL until it is loaded. The
 * game in play is in it only if it is finished. */
const GArray *cauri_history_get_games (CauriHistory *self);
/* Why files could not be read or removed, and what became of them, or NULL. Each trouble is handed
 * out once; look after "changed". */
char *cauri_history_take_trouble (CauriHistory *self);

/* Reads the whole record of a listed game. */
void cauri_history_open_async (CauriHistory *self,
                               const CauriSummary *game,
                               GCancellable *cancellable,
                               GAsyncReadyCallback callback,
                               gpointer user_data);
CauriRecord *cauri_history_open_finish (GAsyncResult *result, GError **error);
/* Marks a listed, unfinished game, of which @record is the whole record. */
void cauri_history_add_mark (CauriHistory *self, const CauriRecord *record, const char *mark);

/* Removes every game, and with them the statistics. The game in play goes on. */
void cauri_history_clear (CauriHistory *self);

G_END_DECLS
