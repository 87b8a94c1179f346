/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "model/coach/cauri-review.h"

G_BEGIN_DECLS

/* Reviews @record, which it takes, with the cycles that nothing else wants. */
void cauri_rate_async (CauriRecord *record,
                       GCancellable *cancellable,
                       GAsyncReadyCallback callback,
                       gpointer user_data);
/* The errors of all the people in the game. FALSE if it was cancelled at any time before. */
gboolean cauri_rate_finish (GAsyncResult *result, CauriErrors *errors);

G_END_DECLS
