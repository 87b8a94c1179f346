/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

/* Runs tasks one after another on a worker thread. Only the main thread calls these. */

#include <gio/gio.h>

G_BEGIN_DECLS

typedef struct _CauriQueue CauriQueue;

CauriQueue *cauri_queue_new (void);
/* Waits for the tasks first. */
void cauri_queue_free (CauriQueue *self);

/* As g_task_run_in_thread(), but after all the tasks before it, and even if it is cancelled. */
void cauri_queue_push (CauriQueue *self, GTask *task, GTaskThreadFunc func);
/* Returns when every task has run. Their callbacks come later, from the main loop. */
void cauri_queue_wait (CauriQueue *self);

G_END_DECLS
