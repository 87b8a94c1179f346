/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

/* Computer players at work. All that they get of a record is one seat's view and their own seed. */

#include "record/cauri-record.h"

G_BEGIN_DECLS

/* The index in @moves, the legal moves in @record's state, of what @player would play. */
int cauri_think (const CauriRecord *record,
                 const CauriPlayer *player,
                 const CauriMoveList *moves,
                 GCancellable *cancellable);
/* Makes the step that @record awaits: a throw, a deal, or the move of the computer player whose
 * turn it is. @scratch is overwritten. @events and @cancellable may be NULL. */
void cauri_think_and_step (CauriRecord *record,
                           CauriMoveList *scratch,
                           CauriEvents *events,
                           GCancellable *cancellable);

/* On a worker thread, for the computer player whose turn it is. Gives that index, and fails only if
 * it was cancelled at any time before the finish. */
void cauri_think_async (const CauriRecord *record,
                        GCancellable *cancellable,
                        GAsyncReadyCallback callback,
                        gpointer user_data);
int cauri_think_finish (GAsyncResult *result, GError **error);

/* Plays a copy of @record to its end on a worker thread. Only computer players may be left to act.
 * Gives the copy, and fails only if it was cancelled. */
void cauri_play_out_async (const CauriRecord *record,
                           GCancellable *cancellable,
                           GAsyncReadyCallback callback,
                           gpointer user_data);
CauriRecord *cauri_play_out_finish (GAsyncResult *result, GError **error);

G_END_DECLS
