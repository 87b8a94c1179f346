/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "cauri-record-scan.h"

typedef struct
{
  const CauriScan *scan;
  CauriRecord *record;
  gpointer data;
} Job;

static void
job_free (gpointer data)
{
  Job *job = data;

  cauri_record_free (job->record);
  g_free (job);
}

static void
count_in_thread (GTask *task, gpointer source, gpointer data, GCancellable *cancellable)
{
  const Job *job = data;
  gpointer figures;

  if (g_task_return_error_if_cancelled (task))
    return;

  figures = g_malloc0 (job->scan->size);
  job->scan->count (figures, job->record);
  g_task_return_pointer (task, figures, g_free);
}

static void
counted_cb (GObject *source, GAsyncResult *result, gpointer work)
{
  const Job *job = g_task_get_task_data (G_TASK (result));
  g_autofree gpointer figures = g_task_propagate_pointer (G_TASK (result), NULL);

  if (figures == NULL)
    return;

  g_clear_object ((GCancellable **) work);
  job->scan->show (job->data, figures);
}

void
cauri_scan_start (GCancellable **work,
                  const CauriScan *scan,
                  const CauriRecord *record,
                  gpointer data)
{
  g_autoptr (GTask) task = NULL;
  Job *job = g_new (Job, 1);

  cauri_scan_stop (work);
  *work = g_cancellable_new ();
  *job = (Job){ scan, cauri_record_copy (record), data };
  task = g_task_new (NULL, *work, counted_cb, work);
  g_task_set_task_data (task, job, job_free);
  g_task_run_in_thread (task, count_in_thread);
}

void
cauri_scan_stop (GCancellable **work)
{
  g_cancellable_cancel (*work);
  g_clear_object (work);
}
