/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "cauri-advice.h"

#include "ai/analysis/cauri-ranking.h"
#include "words/cauri-words-motive.h"

/* All that the coach is told. */
typedef struct
{
  CauriView *view;
  gboolean has_move;
  CauriMove move;
} Question;

struct _CauriAdvice
{
  CauriView *view;
  GArray *ranking;
  GPtrArray *reasons; /* by rank; NULL until one is asked for */
  CauriDanger danger;
};

static void
question_free (gpointer data)
{
  Question *question = data;

  cauri_view_free (question->view);
  g_free (question);
}

/* @move may be NULL. */
static void
ask_in_thread (const CauriView *view,
               const CauriMove *move,
               GTaskThreadFunc answer,
               GCancellable *cancellable,
               GAsyncReadyCallback callback,
               gpointer user_data)
{
  g_autoptr (GTask) task = g_task_new (NULL, cancellable, callback, user_data);
  Question *question = g_new (Question, 1);

  *question =
    (Question){ cauri_view_copy (view), move != NULL, move != NULL ? *move : (CauriMove){ 0 } };
  g_task_set_task_data (task, question, question_free);
  g_task_run_in_thread (task, answer);
}

static gboolean
awaits_move (const CauriView *view)
{
  return view->seat == view->state.turn &&
         (view->state.phase == CAURI_PHASE_MOVE || view->state.phase == CAURI_PHASE_GIVE);
}

static const char *
ensure_reason (CauriAdvice *self, int rank, GCancellable *cancellable)
{
  const CauriMove *move = cauri_advice_get_move (self, rank);

  if (self->reasons->pdata[rank] == NULL)
    {
      CauriMotive motive = cauri_motive_find (self->view, &self->danger, move, cancellable);

      self->reasons->pdata[rank] = cauri_motive_dup_text (&motive);
    }

  return self->reasons->pdata[rank];
}

static CauriAdvice *
advise (const CauriView *view, GCancellable *cancellable)
{
  g_autoptr (CauriAdvice) self = g_new0 (CauriAdvice, 1);
  g_autoptr (CauriEvaluator) evaluator = cauri_evaluator_new (view->state.rules);
  g_autofree CauriMoveList *scratch = g_new (CauriMoveList, 1);

  self->view = cauri_view_copy (view);
  self->ranking = cauri_ranking_new (evaluator, view, scratch);
  self->reasons = g_ptr_array_new_with_free_func (g_free);
  g_ptr_array_set_size (self->reasons, cauri_advice_get_n_moves (self));

  cauri_danger_measure (view, NULL, cancellable, &self->danger);
  for (int rank = 0; rank < MIN (cauri_advice_get_n_moves (self), CAURI_ADVICE_N_READY); rank++)
    ensure_reason (self, rank, cancellable);

  return g_cancellable_is_cancelled (cancellable) ? NULL : g_steal_pointer (&self);
}

CauriAdvice *
cauri_advice_new (const CauriView *view, GCancellable *cancellable)
{
  g_return_val_if_fail (view != NULL && awaits_move (view), NULL);

  return advise (view, cancellable);
}

void
cauri_advice_free (CauriAdvice *self)
{
  if (self == NULL)
    return;

  g_ptr_array_unref (self->reasons);
  g_array_unref (self->ranking);
  cauri_view_free (self->view);
  g_free (self);
}

static void
advise_in_thread (GTask *task, gpointer source, gpointer task_data, GCancellable *cancellable)
{
  const Question *question = task_data;

  g_task_return_pointer (task, advise (question->view, cancellable),
                         (GDestroyNotify) cauri_advice_free);
}

void
cauri_advice_new_async (const CauriView *view,
                        GCancellable *cancellable,
                        GAsyncReadyCallback callback,
                        gpointer user_data)
{
  g_return_if_fail (view != NULL && awaits_move (view));

  ask_in_thread (view, NULL, advise_in_thread, cancellable, callback, user_data);
}

CauriAdvice *
cauri_advice_new_finish (GAsyncResult *result, GError **error)
{
  return g_task_propagate_pointer (G_TASK (result), error);
}

int
cauri_advice_get_n_moves (const CauriAdvice *self)
{
  return (int) self->ranking->len;
}

const CauriMove *
cauri_advice_get_move (const CauriAdvice *self, int rank)
{
  return &cauri_ranking_get (self->ranking, rank)->move;
}

double
cauri_advice_get_chance (const CauriAdvice *self, int rank)
{
  return cauri_ranking_get (self->ranking, rank)->chance;
}

const char *
cauri_advice_get_reason (CauriAdvice *self, int rank)
{
  return ensure_reason (self, rank, NULL);
}

CauriJudgement
cauri_advice_judge (const CauriAdvice *self, const CauriMove *move)
{
  int rank = cauri_ranking_find (self->ranking, self->view, move);
  double loss = cauri_ranking_get_loss (self->ranking, rank);

  return (CauriJudgement){ rank, loss, cauri_grade_from_loss (self->view->state.rules, loss) };
}

static void
reason_in_thread (GTask *task, gpointer source, gpointer task_data, GCancellable *cancellable)
{
  const Question *question = task_data;
  CauriDanger danger;
  CauriMotive motive;

  cauri_danger_measure (question->view, NULL, cancellable, &danger);
  motive = cauri_motive_find (question->view, &danger, &question->move, cancellable);
  g_task_return_pointer (task, cauri_motive_dup_text (&motive), g_free);
}

void
cauri_reason_find_async (const CauriView *view,
                         const CauriMove *move,
                         GCancellable *cancellable,
                         GAsyncReadyCallback callback,
                         gpointer user_data)
{
  g_return_if_fail (view != NULL && awaits_move (view));
  g_return_if_fail (move != NULL);

  ask_in_thread (view, move, reason_in_thread, cancellable, callback, user_data);
}

char *
cauri_reason_find_finish (GAsyncResult *result, GError **error)
{
  return g_task_propagate_pointer (G_TASK (result), error);
}

static void
measure_in_thread (GTask *task, gpointer source, gpointer task_data, GCancellable *cancellable)
{
  const Question *question = task_data;
  CauriDanger *danger = g_new (CauriDanger, 1);

  cauri_danger_measure (question->view, question->has_move ? &question->move : NULL, cancellable,
                        danger);
  g_task_return_pointer (task, danger, g_free);
}

void
cauri_danger_measure_async (const CauriView *view,
                            const CauriMove *move,
                            GCancellable *cancellable,
                            GAsyncReadyCallback callback,
                            gpointer user_data)
{
  g_return_if_fail (view != NULL && (move == NULL || awaits_move (view)));

  ask_in_thread (view, move, measure_in_thread, cancellable, callback, user_data);
}

gboolean
cauri_danger_measure_finish (GAsyncResult *result, CauriDanger *danger, GError **error)
{
  g_autofree CauriDanger *measured = g_task_propagate_pointer (G_TASK (result), error);

  if (measured != NULL)
    *danger = *measured;

  return measured != NULL;
}
