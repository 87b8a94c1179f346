/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "cauri-think.h"

/* All that a worker knows. */
typedef struct
{
  const CauriPlayer *player;
  CauriView *view;
  guint64 seed;
} Question;

static void
question_free (gpointer data)
{
  Question *question = data;

  cauri_view_free (question->view);
  g_free (question);
}

static const CauriPlayer *
get_player_to_act (const CauriRecord *record)
{
  return cauri_record_get_setup (record)->seats[cauri_record_get_state (record)->turn].player;
}

int
cauri_think (const CauriRecord *record,
             const CauriPlayer *player,
             const CauriMoveList *moves,
             GCancellable *cancellable)
{
  const CauriState *state = cauri_record_get_state (record);
  CauriView view;

  if (moves->n_moves == 1)
    return 0;

  cauri_view_init (&view, state, state->turn);

  return cauri_player_choose (player, &view, moves, cauri_record_get_player_seed (record),
                              cancellable);
}

void
cauri_think_and_step (CauriRecord *record,
                      CauriMoveList *scratch,
                      CauriEvents *events,
                      GCancellable *cancellable)
{
  const CauriState *state = cauri_record_get_state (record);

  if (state->phase == CAURI_PHASE_THROW)
    {
      cauri_record_throw (record, NULL, events);
    }
  else if (state->phase == CAURI_PHASE_DEAL)
    {
      cauri_record_deal (record, NULL, events);
    }
  else
    {
      int choice;

      cauri_list_moves (state, scratch);
      choice = cauri_think (record, get_player_to_act (record), scratch, cancellable);
      cauri_record_play (record, &scratch->moves[choice], events);
    }
}

static void
think_in_thread (GTask *task, gpointer source, gpointer task_data, GCancellable *cancellable)
{
  const Question *question = task_data;
  g_autofree CauriMoveList *moves = g_new (CauriMoveList, 1);

  cauri_list_moves (&question->view->state, moves);
  g_task_return_int (task, cauri_player_choose (question->player, question->view, moves,
                                                question->seed, cancellable));
}

void
cauri_think_async (const CauriRecord *record,
                   GCancellable *cancellable,
                   GAsyncReadyCallback callback,
                   gpointer user_data)
{
  g_autoptr (GTask) task = g_task_new (NULL, cancellable, callback, user_data);
  const CauriState *state = cauri_record_get_state (record);
  Question *question = g_new (Question, 1);
  CauriView view;

  cauri_view_init (&view, state, state->turn);
  *question = (Question){ get_player_to_act (record), cauri_view_copy (&view),
                          cauri_record_get_player_seed (record) };

  g_task_set_task_data (task, question, question_free);
  g_task_run_in_thread (task, think_in_thread);
}

int
cauri_think_finish (GAsyncResult *result, GError **error)
{
  return (int) g_task_propagate_int (G_TASK (result), error);
}

static void
play_out_in_thread (GTask *task, gpointer source, gpointer record, GCancellable *cancellable)
{
  g_autofree CauriMoveList *scratch = g_new (CauriMoveList, 1);

  while (cauri_record_get_state (record)->phase != CAURI_PHASE_OVER &&
         !g_cancellable_is_cancelled (cancellable))
    cauri_think_and_step (record, scratch, NULL, cancellable);

  g_task_return_pointer (task, cauri_record_copy (record), (GDestroyNotify) cauri_record_free);
}

void
cauri_play_out_async (const CauriRecord *record,
                      GCancellable *cancellable,
                      GAsyncReadyCallback callback,
                      gpointer user_data)
{
  g_autoptr (GTask) task = g_task_new (NULL, cancellable, callback, user_data);

  g_task_set_task_data (task, cauri_record_copy (record), (GDestroyNotify) cauri_record_free);
  g_task_run_in_thread (task, play_out_in_thread);
}

CauriRecord *
cauri_play_out_finish (GAsyncResult *result, GError **error)
{
  return g_task_propagate_pointer (G_TASK (result), error);
}
