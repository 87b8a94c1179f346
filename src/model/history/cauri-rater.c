/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "cauri-rater.h"

#include <sys/resource.h>

#define LOWEST_PRIORITY 19

typedef struct
{
  CauriWorker *worker;
  CauriSummary game;
} Rating;

static gpointer
review_in_thread (gpointer data)
{
  g_autoptr (GTask) task = data;
  const CauriRecord *record = g_task_get_task_data (task);
  g_autoptr (CauriReview) review = NULL;
  CauriErrors *errors = g_new0 (CauriErrors, 1);

#ifdef __linux__
  /* Here that is this thread's alone. It cannot be taken back, so the thread is not a pool's. */
  setpriority (PRIO_PROCESS, 0, LOWEST_PRIORITY);
#endif

  review = cauri_review_new (record, g_task_get_cancellable (task));
  for (CauriSeat seat = 0; review != NULL && seat < cauri_record_get_rules (record)->n_seats;
       seat++)
    {
      errors->n_decisions += cauri_review_get_seat (review, seat)->by_person.n_decisions;
      errors->loss += cauri_review_get_seat (review, seat)->by_person.loss;
    }

  g_task_return_pointer (task, errors, g_free);

  return NULL;
}

/* The answer waits for this, since a listing that was on its way would have lacked the errors. */
static void
on_kept (GObject *source, GAsyncResult *result, gpointer data)
{
  g_autoptr (GTask) task = data;

  g_task_return_boolean (task, TRUE);
}

static void
on_reviewed (GObject *source, GAsyncResult *result, gpointer data)
{
  g_autoptr (GTask) task = data;
  Rating *rating = g_task_get_task_data (task);
  GError *error = NULL;
  g_autofree CauriErrors *errors = g_task_propagate_pointer (G_TASK (result), &error);
  CauriJob *job;

  if (errors == NULL)
    {
      g_task_return_error (task, error);
      return;
    }

  rating->game.errors = *errors;
  job = cauri_job_new (CAURI_JOB_SET_ERRORS, NULL, NULL);
  job->game = rating->game;
  cauri_worker_push (rating->worker, job, NULL, on_kept, g_steal_pointer (&task));
}

static void
on_opened (GObject *source, GAsyncResult *result, gpointer data)
{
  g_autoptr (GTask) task = data;
  GError *error = NULL;
  CauriRecord *record = cauri_worker_open_finish (result, &error);
  GTask *review;

  if (record == NULL)
    {
      g_task_return_error (task, error);
      return;
    }

  review = g_task_new (NULL, g_task_get_cancellable (task), on_reviewed, g_object_ref (task));
  g_task_set_task_data (review, record, (GDestroyNotify) cauri_record_free);
  g_thread_unref (g_thread_new ("cauri-rater", review_in_thread, review));
}

void
cauri_rate_async (CauriWorker *worker,
                  const CauriSummary *game,
                  GCancellable *cancellable,
                  GAsyncReadyCallback callback,
                  gpointer user_data)
{
  GTask *task = g_task_new (NULL, cancellable, callback, user_data);
  Rating *rating = g_new (Rating, 1);

  *rating = (Rating){ worker, *game };
  g_task_set_task_data (task, rating, g_free);
  cauri_worker_open_async (worker, game, cancellable, on_opened, task);
}

gboolean
cauri_rate_finish (GAsyncResult *result, CauriSummary *game, GError **error)
{
  const Rating *rating = g_task_get_task_data (G_TASK (result));

  *game = rating->game;

  return g_task_propagate_boolean (G_TASK (result), error);
}
