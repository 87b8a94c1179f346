/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

/* The store's games, as a list to show and to change. Signals:
 *
 *   changed   cauri_history_get_games() has a new array
 *   rated     a game in that array has got its error rate */

#include "review/cauri-summary.h"

G_BEGIN_DECLS

#define CAURI_TYPE_HISTORY (cauri_history_get_type ())
G_DECLARE_FINAL_TYPE (CauriHistory, cauri_history, CAURI, HISTORY, GObject)

/* Lists the games afresh, and "changed" follows. From then on the list is kept up to date, and
 * games are rated in the background: all for luck, and the newest that lack one for an error rate.
 */
void cauri_history_load (CauriHistory *self);
/* An array of CauriSummary, newest first, borrowed until "changed"; NULL until it is loaded. The
 * line on the board is in it only if it is finished. */
const GArray *cauri_history_get_games (CauriHistory *self);
/* Why files could not be read, written or removed, and what became of them, or NULL. Each trouble
 * is handed out once; look after "changed". */
char *cauri_history_take_trouble (CauriHistory *self);

/* Reads the whole record of a listed game. */
void cauri_history_open_async (CauriHistory *self,
                               const CauriSummary *game,
                               GCancellable *cancellable,
                               GAsyncReadyCallback callback,
                               gpointer user_data);
CauriRecord *cauri_history_open_finish (GAsyncResult *result, GError **error);
/* Whether @record is of a game that guests are still playing, on the board or put aside. */
gboolean cauri_history_is_sealed (CauriHistory *self, const CauriRecord *record);
/* Marks a listed, unfinished game, of which @record is the whole record. */
void cauri_history_add_mark (CauriHistory *self, const CauriRecord *record, const char *mark);
/* A listed game takes its error rate from @review, which has judged its people, unless it has one
 * from the same analysis. */
void cauri_history_keep_review (CauriHistory *self, const CauriReview *review);

/* Whether, at the last listing, the game on the board was finished but not in the history. */
gboolean cauri_history_can_add (CauriHistory *self);
/* Adds the game on the board, if it is finished. */
void cauri_history_add (CauriHistory *self);
void cauri_history_remove (CauriHistory *self, const CauriSummary *game);

/* Whether the last listing found a game, or a file that was set aside. */
gboolean cauri_history_can_clear (CauriHistory *self);
/* Removes all of those, and with them the statistics. The game on the board goes on. */
void cauri_history_clear (CauriHistory *self);

G_END_DECLS
