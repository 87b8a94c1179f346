/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "cauri-rater.h"

#include <sys/resource.h>

#define LOWEST_PRIORITY 19

static gpointer
rate_in_thread (gpointer data)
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

void
cauri_rate_async (CauriRecord *record,
                  GCancellable *cancellable,
                  GAsyncReadyCallback callback,
                  gpointer user_data)
{
  GTask *task = g_task_new (NULL, cancellable, callback, user_data);

  g_task_set_task_data (task, record, (GDestroyNotify) cauri_record_free);
  g_thread_unref (g_thread_new ("cauri-rater", rate_in_thread, task));
}

gboolean
cauri_rate_finish (GAsyncResult *result, CauriErrors *errors)
{
  g_autofree CauriErrors *found = g_task_propagate_pointer (G_TASK (result), NULL);

  if (found != NULL)
    *errors = *found;

  return found != NULL;
}
