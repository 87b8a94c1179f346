/* SPDX-License-Identifier: GPL-3.0-or-later */

/* The luck and the error rates of the history's games, worked out one game at a time. */

#include "cauri-history-private.h"

/* Judging a game takes seconds. One that is further down the list, or far longer than any real
 * game, waits until it is reviewed. */
#define JUDGED_UNASKED 20
#define MOST_STEPS_UNASKED 10000

static void
keep_rating_in_queue (GTask *task, gpointer source, gpointer game, GCancellable *cancellable)
{
  cauri_index_set_rating (((CauriHistory *) source)->index, game);
  g_task_return_boolean (task, TRUE);
}

static void
save_index_in_queue (GTask *task, gpointer source, gpointer data, GCancellable *cancellable)
{
  cauri_index_save (((CauriHistory *) source)->index);
  g_task_return_boolean (task, TRUE);
}

void
cauri_history_save_index (CauriHistory *self)
{
  g_autoptr (GTask) task = g_task_new (self, NULL, NULL, NULL);

  cauri_queue_push (self->queue, task, save_index_in_queue);
}

static void
end_rating (CauriHistory *self)
{
  int index = cauri_history_find_game (self->games, &self->rated.line);

  if (index >= 0)
    cauri_summary_copy_rating (&g_array_index (self->games, CauriSummary, index), &self->rated);

  g_clear_object (&self->rating);
  cauri_history_rate_next (self);

  /* The index is as long as the history, so it is written once for a run of games. */
  if (self->rating == NULL)
    cauri_history_save_index (self);

  g_signal_emit_by_name (self, "rated");
}

/* The list waits for this, since a listing that was on its way would have lacked the errors. */
static void
rating_kept_cb (GObject *source, GAsyncResult *result, gpointer data)
{
  if (g_task_propagate_boolean (G_TASK (result), NULL))
    end_rating (CAURI_HISTORY (source));
}

static void
survey_in_thread (GTask *task, gpointer source, gpointer record, GCancellable *cancellable)
{
  g_task_return_pointer (task, cauri_review_new (record, cancellable),
                         (GDestroyNotify) cauri_review_free);
}

static void
judge_in_thread (GTask *task, gpointer source, gpointer record, GCancellable *cancellable)
{
  CauriReview *review = cauri_review_new (record, cancellable);

  if (review != NULL)
    cauri_review_judge_people (review, cancellable);

  g_task_return_pointer (task, review, (GDestroyNotify) cauri_review_free);
}

static void
keep_rating (CauriHistory *self, const CauriReview *review)
{
  g_autoptr (GTask) task = g_task_new (self, self->rating, rating_kept_cb, NULL);

  cauri_summary_rate (&self->rated, review);
  g_task_set_task_data (task, g_memdup2 (&self->rated, sizeof self->rated), g_free);
  cauri_queue_push (self->queue, task, keep_rating_in_queue);
}

static void
reviewed_cb (GObject *source, GAsyncResult *result, gpointer data)
{
  g_autoptr (CauriReview) review = g_task_propagate_pointer (G_TASK (result), NULL);

  if (review != NULL)
    keep_rating (CAURI_HISTORY (source), review);
}

static void
opened_to_rate_cb (GObject *source, GAsyncResult *result, gpointer data)
{
  CauriHistory *self = CAURI_HISTORY (source);
  g_autoptr (GError) error = NULL;
  CauriRecord *record = cauri_history_open_finish (result, &error);

  if (record != NULL)
    {
      g_autoptr (GTask) task = g_task_new (self, self->rating, reviewed_cb, NULL);

      g_task_set_task_data (task, record, (GDestroyNotify) cauri_record_free);
      g_task_set_priority (task, G_PRIORITY_LOW);
      g_task_run_in_thread (task, self->judges ? judge_in_thread : survey_in_thread);
    }
  else if (!g_error_matches (error, G_IO_ERROR, G_IO_ERROR_CANCELLED))
    {
      /* It passes for a game without decisions until the next listing. */
      cauri_history_note_trouble (self, error);
      end_rating (self);
    }
}

void
cauri_history_rate_next (CauriHistory *self)
{
  for (guint i = 0; i < self->games->len && self->rating == NULL; i++)
    {
      const CauriSummary *game = &g_array_index (self->games, CauriSummary, i);

      if (game->rated || !cauri_summary_is_ratable (game))
        continue;

      self->rated = *game;
      self->judges =
        game->analyser == 0 && i < JUDGED_UNASKED && game->line.n_steps <= MOST_STEPS_UNASKED;
      self->rating = g_cancellable_new ();
      cauri_history_open_async (self, game, self->rating, opened_to_rate_cb, NULL);
    }
}

void
cauri_history_stop_rating (CauriHistory *self)
{
  g_cancellable_cancel (self->rating);
  g_clear_object (&self->rating);
}

void
cauri_history_keep_review (CauriHistory *self, const CauriReview *review)
{
  CauriLine line = cauri_line_of (cauri_review_get_record (review));
  int index =
    self->games != NULL && self->queue != NULL ? cauri_history_find_game (self->games, &line) : -1;
  const CauriSummary *game = index >= 0 ? &g_array_index (self->games, CauriSummary, index) : NULL;

  if (game == NULL || !cauri_summary_is_ratable (game) || game->analyser == CAURI_ANALYSIS_VERSION)
    return;

  cauri_history_stop_rating (self);
  self->rated = *game;
  self->rating = g_cancellable_new ();
  keep_rating (self, review);
}
