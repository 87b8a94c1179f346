/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "cauri-autosave.h"
#include "cauri-history.h"
#include "cauri-queue.h"
#include "host/cauri-host.h"

G_BEGIN_DECLS

/* Borrows all of these until it is closed. */
CauriHistory *cauri_history_new (CauriHost *host,
                                 CauriQueue *queue,
                                 CauriFolder *folder,
                                 CauriArchive *archive,
                                 CauriAutosave *autosave);
/* Waits for the queue. */
void cauri_history_close (CauriHistory *self);
/* Lists the games again, if they have ever been asked for. */
void cauri_history_refresh (CauriHistory *self);

G_END_DECLS
