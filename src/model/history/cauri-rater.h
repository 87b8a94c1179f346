/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "cauri-worker.h"

G_BEGIN_DECLS

/* Reviews a listed game, with the cycles that nothing else wants, and gives the archive the errors
 * of all the people in it. Cancel it before @worker is flushed for the last time. */
void cauri_rate_async (CauriWorker *worker,
                       const CauriSummary *game,
                       GCancellable *cancellable,
                       GAsyncReadyCallback callback,
                       gpointer user_data);
/* Sets @game to the one that was given, with its errors if it could be read. */
gboolean cauri_rate_finish (GAsyncResult *result, CauriSummary *game, GError **error);

G_END_DECLS
