/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "cauri-review-private.h"

#include "record/cauri-secrecy.h"

/* More than a deal or a round of four has. */
#define PAST_STEPS 40

static CauriReview *
review_new_blank (const CauriRecord *record)
{
  CauriReview *self = g_new0 (CauriReview, 1);

  self->record = cauri_record_copy (record);
  self->viewer = cauri_secrecy_find_reviewer (record);
  self->steps = g_new0 (CauriReviewStep, cauri_record_get_n_steps (record));
  self->decisions = g_array_new (FALSE, FALSE, sizeof (guint));
  for (CauriSeat seat = 0; seat < CAURI_MAX_SEATS; seat++)
    self->seats[seat].hidden = !cauri_review_shows_seat (self, seat);

  return self;
}

CauriReview *
cauri_review_new (const CauriRecord *record, GCancellable *cancellable)
{
  g_autoptr (CauriReview) self = review_new_blank (record);

  return cauri_review_survey (self, cancellable) ? g_steal_pointer (&self) : NULL;
}

void
cauri_review_free (CauriReview *self)
{
  if (self == NULL)
    return;

  cauri_record_free (self->record);
  g_array_unref (self->decisions);
  g_free (self->steps);
  g_free (self);
}

static void
survey_in_thread (GTask *task, gpointer source, gpointer record, GCancellable *cancellable)
{
  g_task_return_pointer (task, cauri_review_new (record, cancellable),
                         (GDestroyNotify) cauri_review_free);
}

void
cauri_review_new_async (const CauriRecord *record,
                        GCancellable *cancellable,
                        GAsyncReadyCallback callback,
                        gpointer user_data)
{
  g_autoptr (GTask) task = g_task_new (NULL, cancellable, callback, user_data);

  g_task_set_task_data (task, cauri_record_copy (record), (GDestroyNotify) cauri_record_free);
  g_task_run_in_thread (task, survey_in_thread);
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

unsigned
cauri_review_get_learners (const CauriReview *self)
{
  const CauriSetup *setup = cauri_record_get_setup (self->record);
  unsigned shown = self->viewer != CAURI_NO_SEAT ? 1U << self->viewer : (1U << setup->n_seats) - 1;
  unsigned people = cauri_setup_get_people (setup) & shown;

  return people != 0 ? people : shown;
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
  float first = steps[*(const guint *) a].verdict.loss;
  float second = steps[*(const guint *) b].verdict.loss;

  return (first < second) - (first > second);
}

GArray *
cauri_review_dup_worst (const CauriReview *self, unsigned seats, guint limit)
{
  GArray *worst = g_array_new (FALSE, FALSE, sizeof (guint));

  for (guint i = 0; i < cauri_record_get_n_steps (self->record); i++)
    if (self->steps[i].verdict.grade != CAURI_GRADE_FINE &&
        (seats & 1U << cauri_record_get_step (self->record, i)->seat))
      g_array_append_val (worst, i);

  g_array_sort_with_data (worst, compare_losses, self->steps);

  return g_array_set_size (worst, MIN (worst->len, limit));
}

GArray *
cauri_review_dup_situation (const CauriReview *self, guint index, CauriView *view)
{
  GArray *past = g_array_new (FALSE, FALSE, sizeof (CauriEvent));
  CauriReplay replay;
  CauriEvents events;

  cauri_replay_init (&replay, self->record, index - MIN (index, PAST_STEPS));
  while (replay.n_steps < index && cauri_replay_next (&replay, &events) != NULL)
    g_array_append_vals (past, events.events, events.n_events);

  cauri_view_init (view, &replay.state, replay.state.turn);

  return past;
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
