/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "cauri-review-private.h"

#include "record/cauri-secrecy.h"

enum
{
  N_REPORTS = 100
};

typedef struct
{
  CauriReview *review;
  CauriProgressFunc progress;
  gpointer user_data;
  int n_reported; /* the worker's own */
  int n_done;     /* atomic: the same, for the caller's thread */
} Job;

static CauriReview *
review_new_blank (const CauriRecord *record)
{
  CauriReview *self = g_new0 (CauriReview, 1);

  self->record = cauri_record_copy (record);
  self->viewer = cauri_secrecy_find_reviewer (record);
  self->steps = g_new0 (CauriReviewStep, cauri_record_get_n_steps (record));
  for (CauriSeat seat = 0; seat < CAURI_MAX_SEATS; seat++)
    self->seats[seat].hidden = !cauri_review_shows_seat (self, seat);

  return self;
}

CauriReview *
cauri_review_new (const CauriRecord *record, GCancellable *cancellable)
{
  g_autoptr (CauriReview) self = review_new_blank (record);

  return cauri_review_analyse (self, cancellable, NULL, NULL) ? g_steal_pointer (&self) : NULL;
}

void
cauri_review_free (CauriReview *self)
{
  if (self == NULL)
    return;

  cauri_record_free (self->record);
  g_free (self->steps);
  g_free (self);
}

static void
job_free (gpointer data)
{
  Job *job = data;

  cauri_review_free (job->review);
  g_free (job);
}

static gboolean
tell_progress (gpointer data)
{
  GTask *task = data;
  Job *job = g_task_get_task_data (task);

  if (!g_task_get_completed (task) && !g_cancellable_is_cancelled (g_task_get_cancellable (task)))
    job->progress ((double) g_atomic_int_get (&job->n_done) / N_REPORTS, job->user_data);

  return G_SOURCE_REMOVE;
}

static void
send_progress (double fraction, gpointer task)
{
  Job *job = g_task_get_task_data (task);
  g_autoptr (GSource) source = NULL;

  if (job->progress == NULL || (int) (fraction * N_REPORTS) == job->n_reported)
    return;

  job->n_reported = (int) (fraction * N_REPORTS);
  g_atomic_int_set (&job->n_done, job->n_reported);
  source = g_idle_source_new ();
  g_task_attach_source (task, source, tell_progress);
}

static void
review_in_thread (GTask *task, gpointer source, gpointer task_data, GCancellable *cancellable)
{
  Job *job = task_data;

  /* A review that was cut short is never handed out, since the task is then cancelled too. */
  cauri_review_analyse (job->review, cancellable, send_progress, task);
  g_task_return_pointer (task, g_steal_pointer (&job->review), (GDestroyNotify) cauri_review_free);
}

void
cauri_review_new_async (const CauriRecord *record,
                        GCancellable *cancellable,
                        CauriProgressFunc progress,
                        GAsyncReadyCallback callback,
                        gpointer user_data)
{
  g_autoptr (GTask) task = g_task_new (NULL, cancellable, callback, user_data);
  Job *job = g_new (Job, 1);

  *job = (Job){ review_new_blank (record), progress, user_data };
  g_task_set_task_data (task, job, job_free);
  g_task_run_in_thread (task, review_in_thread);
}

CauriReview *
cauri_review_new_finish (GAsyncResult *result, GError **error)
{
  return g_task_propagate_pointer (G_TASK (result), error);
}

const CauriRecord *
cauri_review_get_record (const CauriReview *self)
{
  return self->record;
}

const char *
cauri_review_get_seed (const CauriReview *self)
{
  if (cauri_record_get_state (self->record)->phase != CAURI_PHASE_OVER)
    return NULL;

  return cauri_record_get_seed (self->record);
}

gboolean
cauri_review_shows_seat (const CauriReview *self, CauriSeat seat)
{
  return self->viewer == CAURI_NO_SEAT || self->viewer == seat;
}

CauriSeat
cauri_review_get_viewer (const CauriReview *self)
{
  return self->viewer;
}

const CauriReviewStep *
cauri_review_get_step (const CauriReview *self, guint index)
{
  g_assert (index < cauri_record_get_n_steps (self->record));

  return &self->steps[index];
}

const CauriChances *
cauri_review_get_chances (const CauriReview *self, guint n_steps)
{
  return n_steps == 0 ? &self->opening : &cauri_review_get_step (self, n_steps - 1)->chances;
}

const CauriReviewSeat *
cauri_review_get_seat (const CauriReview *self, CauriSeat seat)
{
  return &self->seats[seat];
}

static int
compare_losses (gconstpointer a, gconstpointer b, gpointer data)
{
  const CauriReviewStep *steps = data;
  float first = steps[*(const guint *) a].loss;
  float second = steps[*(const guint *) b].loss;

  return (first < second) - (first > second);
}

GArray *
cauri_review_dup_worst (const CauriReview *self, unsigned seats, guint limit)
{
  GArray *worst = g_array_new (FALSE, FALSE, sizeof (guint));

  for (guint i = 0; i < cauri_record_get_n_steps (self->record); i++)
    if (self->steps[i].grade != CAURI_GRADE_FINE &&
        (seats & 1U << cauri_record_get_step (self->record, i)->seat))
      g_array_append_val (worst, i);

  g_array_sort_with_data (worst, compare_losses, self->steps);

  return g_array_set_size (worst, MIN (worst->len, limit));
}

CauriRecord *
cauri_review_dup_branch (const CauriReview *self, guint n_steps)
{
  CauriRecord *branch = cauri_record_copy (self->record);

  cauri_record_add_mark (branch, CAURI_MARK_REVIEW);
  if (n_steps < cauri_record_get_n_steps (branch))
    cauri_record_rewind (branch, n_steps);

  return branch;
}
