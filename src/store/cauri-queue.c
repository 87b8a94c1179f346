/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "cauri-queue.h"

struct _CauriQueue
{
  GThreadPool *pool; /* NULL while nothing has been pushed since the last wait */
};

typedef struct
{
  GTask *task;
  GTaskThreadFunc func;
} Entry;

static void
run (gpointer data, gpointer unused)
{
  g_autofree Entry *entry = data;
  g_autoptr (GTask) task = entry->task;

  entry->func (task, g_task_get_source_object (task), g_task_get_task_data (task),
               g_task_get_cancellable (task));
}

CauriQueue *
cauri_queue_new (void)
{
  return g_new0 (CauriQueue, 1);
}

void
cauri_queue_free (CauriQueue *self)
{
  cauri_queue_wait (self);
  g_free (self);
}

void
cauri_queue_push (CauriQueue *self, GTask *task, GTaskThreadFunc func)
{
  Entry *entry = g_new (Entry, 1);

  if (self->pool == NULL)
    self->pool = g_thread_pool_new (run, NULL, 1, FALSE, NULL);

  *entry = (Entry){ g_object_ref (task), func };
  g_thread_pool_push (self->pool, entry, NULL);
}

void
cauri_queue_wait (CauriQueue *self)
{
  if (self->pool != NULL)
    g_thread_pool_free (g_steal_pointer (&self->pool), FALSE, TRUE);
}
