/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "cauri-worker.h"

#include "model/cauri-autosave-file.h"

struct _CauriWorker
{
  CauriArchive *archive;
  GThreadPool *thread; /* made for the first job */
};

CauriJob *
cauri_job_new (CauriJobKind kind, const CauriRecord *now, const CauriRecord *origin)
{
  CauriJob *job = g_new0 (CauriJob, 1);

  job->kind = kind;
  if (now != NULL)
    job->sitting = (CauriSitting){ cauri_record_copy (now), cauri_record_copy (origin) };

  return job;
}

static void
job_free (gpointer data)
{
  CauriJob *job = data;

  g_clear_pointer (&job->sitting.now, cauri_record_free);
  g_clear_pointer (&job->sitting.origin, cauri_record_free);
  g_clear_pointer (&job->games, g_array_unref);
  g_clear_object (&job->listing);
  g_clear_error (&job->failure);
  g_clear_error (&job->trouble);
  g_free (job);
}

CauriJob *
cauri_job_finish (GAsyncResult *result)
{
  GTask *task = G_TASK (result);

  return g_task_propagate_boolean (task, NULL) ? g_task_get_task_data (task) : NULL;
}

static void
change_archive (CauriArchive *archive, CauriJob *job)
{
  if (job->kind == CAURI_JOB_ADD || job->kind == CAURI_JOB_PUT_AWAY)
    cauri_archive_add (archive, &job->sitting, g_get_real_time () / G_USEC_PER_SEC);
  else if (job->kind == CAURI_JOB_LIST)
    job->games = cauri_archive_list (archive, &job->sitting, job->listing, &job->trouble);
  else if (job->kind == CAURI_JOB_CLEAR)
    cauri_archive_clear (archive, job->sitting.now, &job->trouble);

  if (!cauri_archive_sync (archive, &job->failure) && job->kind == CAURI_JOB_PUT_AWAY)
    cauri_archive_rescue_autosave (archive);

  if (job->kind == CAURI_JOB_PUT_AWAY)
    cauri_autosave_file_release ();
}

static void
open_game (CauriArchive *archive, const CauriSummary *game, GTask *task)
{
  GError *error = NULL;
  CauriRecord *record = cauri_archive_open (archive, game, &error);

  if (record != NULL)
    g_task_return_pointer (task, record, (GDestroyNotify) cauri_record_free);
  else
    g_task_return_error (task, error);
}

static void
work (gpointer data, gpointer archive)
{
  g_autoptr (GTask) task = data;
  CauriJob *job = g_task_get_task_data (task);

  if (job->kind == CAURI_JOB_OPEN)
    {
      open_game (archive, &job->game, task);
      return;
    }

  if (job->kind == CAURI_JOB_SET_ERRORS)
    cauri_archive_set_errors (archive, &job->game);
  else
    change_archive (archive, job);

  g_task_return_boolean (task, TRUE);
}

CauriWorker *
cauri_worker_new (void)
{
  CauriWorker *self = g_new0 (CauriWorker, 1);

  self->archive = cauri_archive_new ();

  return self;
}

void
cauri_worker_free (CauriWorker *self)
{
  g_return_if_fail (self->thread == NULL);

  cauri_archive_free (self->archive);
  g_free (self);
}

void
cauri_worker_push (CauriWorker *self,
                   CauriJob *job,
                   GCancellable *cancellable,
                   GAsyncReadyCallback callback,
                   gpointer user_data)
{
  GTask *task = g_task_new (NULL, cancellable, callback, user_data);

  if (self->thread == NULL)
    self->thread = g_thread_pool_new (work, self->archive, 1, FALSE, NULL);

  if (job->kind == CAURI_JOB_PUT_AWAY)
    cauri_autosave_file_hold ();

  g_task_set_task_data (task, job, job_free);
  g_thread_pool_push (self->thread, task, NULL);
}

void
cauri_worker_flush (CauriWorker *self,
                    GCancellable *cancellable,
                    GAsyncReadyCallback callback,
                    gpointer user_data)
{
  if (self->thread == NULL)
    return;

  cauri_worker_push (self, cauri_job_new (CAURI_JOB_SYNC, NULL, NULL), cancellable, callback,
                     user_data);
  g_thread_pool_free (g_steal_pointer (&self->thread), FALSE, TRUE);
}

void
cauri_worker_open_async (CauriWorker *self,
                         const CauriSummary *game,
                         GCancellable *cancellable,
                         GAsyncReadyCallback callback,
                         gpointer user_data)
{
  CauriJob *job = cauri_job_new (CAURI_JOB_OPEN, NULL, NULL);

  job->game = *game;
  cauri_worker_push (self, job, cancellable, callback, user_data);
}

CauriRecord *
cauri_worker_open_finish (GAsyncResult *result, GError **error)
{
  return g_task_propagate_pointer (G_TASK (result), error);
}
