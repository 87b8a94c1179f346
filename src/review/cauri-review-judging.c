/* SPDX-License-Identifier: GPL-3.0-or-later */

/* The coach's verdict on each decision of a review. Each takes one thread, and several are judged
 * side by side. */

#include "cauri-review-private.h"

#include "ai/cauri-parallel.h"
#include "setup/cauri-shared-rules.h"

enum
{
  FOR_EACH_CORE = 12 /* decisions in one go: well under a second of work */
};

typedef struct
{
  guint index;
  CauriView *view;
  CauriMove move;
  CauriVerdict verdict;
} Decision;

typedef struct
{
  CauriReview *review; /* not the workers' to touch */
  GCancellable *cancellable;
  int n_threads;
  int n_decisions;
  Decision decisions[];
} Batch;

/* The next decisions that come before number @end. */
static Batch *
batch_new (CauriReview *review, guint end, int n_threads)
{
  int count = (int) MIN (end - review->n_judged, (guint) (FOR_EACH_CORE * n_threads));
  Batch *self = g_malloc0 (sizeof (Batch) + count * sizeof (Decision));

  *self = (Batch){ review, NULL, n_threads, count };
  for (int i = 0; i < count; i++)
    {
      guint index = g_array_index (review->decisions, guint, review->n_judged + i);
      const CauriStep *step = cauri_record_get_step (review->record, index);
      CauriReplay replay;
      CauriView view;

      cauri_replay_init (&replay, review->record, index);
      cauri_view_init (&view, &replay.state, step->seat);
      self->decisions[i] = (Decision){ index, cauri_view_copy (&view), step->move };
    }

  return self;
}

static void
batch_free (Batch *self)
{
  for (int i = 0; i < self->n_decisions; i++)
    cauri_view_free (self->decisions[i].view);

  g_free (self);
}

G_DEFINE_AUTOPTR_CLEANUP_FUNC (Batch, batch_free)

static void
judge_decision (int job, int worker, void *data)
{
  Batch *batch = data;
  Decision *decision = &batch->decisions[job];

  decision->verdict = cauri_verdict_find (decision->view, &decision->move, 1, batch->cancellable);
}

static void
batch_judge (Batch *self, GCancellable *cancellable)
{
  self->cancellable = cancellable;
  cauri_parallel_run (self->n_decisions, self->n_threads, judge_decision, self);
}

static void
add_error (CauriErrors *errors, float loss)
{
  errors->n_decisions++;
  errors->loss += loss;
}

static void
batch_book (const Batch *self)
{
  CauriReview *review = self->review;

  review->n_judged += self->n_decisions;
  for (const Decision *each = self->decisions; each < self->decisions + self->n_decisions; each++)
    {
      const CauriStep *step = cauri_record_get_step (review->record, each->index);
      CauriReviewSeat *mover = &review->seats[step->seat];

      review->steps[each->index].pending = false;
      review->steps[each->index].verdict = each->verdict;
      if (!each->verdict.is_real)
        continue;

      mover->n_graded[each->verdict.grade]++;
      add_error (&mover->all, each->verdict.loss);
      if (step->by_person)
        add_error (&mover->by_person, each->verdict.loss);
    }
}

static gboolean
judge_until (CauriReview *self, guint end, int n_threads, GCancellable *cancellable)
{
  while (self->n_judged < end)
    {
      g_autoptr (Batch) batch = batch_new (self, end, n_threads);

      batch_judge (batch, cancellable);
      if (g_cancellable_is_cancelled (cancellable))
        return FALSE;

      batch_book (batch);
    }

  return TRUE;
}

void
cauri_review_judge (CauriReview *self)
{
  judge_until (self, self->decisions->len, (int) g_get_num_processors (), NULL);
}

gboolean
cauri_review_judge_people (CauriReview *self, GCancellable *cancellable)
{
  return judge_until (self, self->n_by_people, 1, cancellable);
}

static void
judge_in_thread (GTask *task, gpointer source, gpointer batch, GCancellable *cancellable)
{
  batch_judge (batch, cancellable);
  g_task_return_boolean (task, TRUE);
}

void
cauri_review_judge_some_async (CauriReview *self,
                               GCancellable *cancellable,
                               GAsyncReadyCallback callback,
                               gpointer user_data)
{
  g_autoptr (GTask) task = g_task_new (NULL, cancellable, callback, user_data);

  g_task_set_task_data (task, batch_new (self, self->decisions->len, (int) g_get_num_processors ()),
                        (GDestroyNotify) batch_free);
  g_task_run_in_thread (task, judge_in_thread);
}

gboolean
cauri_review_judge_some_finish (GAsyncResult *result)
{
  if (!g_task_propagate_boolean (G_TASK (result), NULL))
    return FALSE;

  batch_book (g_task_get_task_data (G_TASK (result)));

  return TRUE;
}

double
cauri_review_get_progress (const CauriReview *self)
{
  return self->decisions->len > 0 ? (double) self->n_judged / self->decisions->len : 1;
}

gboolean
cauri_review_has_judged_people (const CauriReview *self)
{
  return self->n_judged >= self->n_by_people;
}
