/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "cauri-history.h"

#include "cauri-rater.h"
#include "cauri-worker.h"
#include "model/cauri-game-private.h"

/* More would not fit in an alert. */
#define MAX_TROUBLE_BYTES 600

struct _CauriHistory
{
  GObject parent_instance;

  CauriGame *game;
  CauriRecord *origin; /* of the game in play; NULL while it is being replaced */
  gboolean was_over;

  CauriWorker *worker;
  GCancellable *alive;   /* cancelled when answers must no longer come here */
  GCancellable *listing; /* cancelled when a long listing would keep a game waiting */

  gboolean wanted; /* the list of games */
  GArray *games;
  gboolean failing;
  GHashTable *troubles; /* every message so far */
  GString *untold;

  GCancellable *rating; /* while a game is being rated */
};

G_DEFINE_FINAL_TYPE (CauriHistory, cauri_history, G_TYPE_OBJECT)

enum
{
  CHANGED,
  RATED,
  FAILED,
  N_SIGNALS,
};

static guint signals[N_SIGNALS];

static void rate_next (CauriHistory *self);

static void
note_trouble (CauriHistory *self, const GError *trouble)
{
  if (trouble != NULL && g_hash_table_add (self->troubles, g_strdup (trouble->message)) &&
      self->untold->len < MAX_TROUBLE_BYTES)
    g_string_append_printf (self->untold, "%s%s", self->untold->len > 0 ? "\n\n" : "",
                            trouble->message);
}

static void
on_done (GObject *source, GAsyncResult *result, gpointer data)
{
  CauriJob *job = cauri_job_finish (result);
  g_autoptr (CauriHistory) self = NULL;
  gboolean was_failing;

  /* @data is gone. */
  if (job == NULL)
    return;

  self = g_object_ref (data);
  was_failing = self->failing;
  self->failing = job->failure != NULL;
  if (self->failing && !was_failing)
    g_signal_emit (self, signals[FAILED], 0, job->failure->message);

  note_trouble (self, job->trouble);

  if (job->games != NULL && !g_cancellable_is_cancelled (job->listing))
    {
      g_clear_pointer (&self->games, g_array_unref);
      self->games = g_steal_pointer (&job->games);
      rate_next (self);
      g_signal_emit (self, signals[CHANGED], 0);
    }
}

static void
push (CauriHistory *self, CauriJob *job)
{
  cauri_worker_push (self->worker, job, self->alive, on_done, self);
}

static void
push_for_game (CauriHistory *self, CauriJobKind kind)
{
  CauriJob *job = cauri_job_new (kind, cauri_game_get_record (self->game), self->origin);

  /* Every change is followed by a new listing, which makes the last one needless. */
  g_cancellable_cancel (self->listing);
  g_clear_object (&self->listing);
  if (kind == CAURI_JOB_LIST)
    job->listing = g_object_ref (self->listing = g_cancellable_new ());

  push (self, job);
}

static void
list_again (CauriHistory *self)
{
  if (self->wanted)
    push_for_game (self, CAURI_JOB_LIST);
}

static void
on_rated (GObject *source, GAsyncResult *result, gpointer data)
{
  g_autoptr (GError) error = NULL;
  CauriHistory *self = data;
  CauriSummary rated;

  if (!cauri_rate_finish (result, &rated, &error) &&
      g_error_matches (error, G_IO_ERROR, G_IO_ERROR_CANCELLED))
    return;

  /* One that could not be read passes for a game without decisions until the next listing. */
  note_trouble (self, error);
  for (guint i = 0; i < self->games->len; i++)
    {
      CauriSummary *game = &g_array_index (self->games, CauriSummary, i);

      if (cauri_line_equal (&game->line, &rated.line))
        {
          game->rated = TRUE;
          game->errors = rated.errors;
        }
    }

  g_clear_object (&self->rating);
  rate_next (self);

  /* The index is as long as the history, so it is written once for a run of games. */
  if (self->rating == NULL)
    push (self, cauri_job_new (CAURI_JOB_SYNC, NULL, NULL));

  g_signal_emit (self, signals[RATED], 0);
}

static void
rate_next (CauriHistory *self)
{
  for (guint i = 0; i < self->games->len && self->rating == NULL; i++)
    {
      const CauriSummary *game = &g_array_index (self->games, CauriSummary, i);

      if (game->rated || !cauri_summary_is_ratable (game))
        continue;

      self->rating = g_cancellable_new ();
      cauri_rate_async (self->worker, game, self->rating, on_rated, self);
    }
}

static void
stop_rating (CauriHistory *self)
{
  g_cancellable_cancel (self->rating);
  g_clear_object (&self->rating);
}

static gboolean
is_over (CauriHistory *self)
{
  return cauri_game_get_state (self->game)->phase == CAURI_PHASE_OVER;
}

static gboolean
has_person_acted (const CauriRecord *record)
{
  for (guint i = 0; i < cauri_record_get_n_steps (record); i++)
    if (cauri_record_get_step (record, i)->by_person)
      return TRUE;

  return FALSE;
}

static void
adopt (CauriHistory *self)
{
  g_autofree char *id = cauri_line_dup_missing_id (cauri_game_get_record (self->game));

  if (id != NULL)
    cauri_game_set_id (self->game, id);

  self->origin = cauri_record_copy (cauri_game_get_record (self->game));
}

static void
follow (CauriHistory *self)
{
  gboolean was_over = self->was_over;

  if (self->origin == NULL)
    {
      adopt (self);
      list_again (self);
    }

  self->was_over = is_over (self);
  if (self->was_over && !was_over)
    cauri_history_load (self);
}

static void
on_leaving (CauriHistory *self)
{
  /* A listener may have replaced the game again before the last one was heard of. */
  if (self->origin == NULL)
    adopt (self);

  if (is_over (self) || has_person_acted (cauri_game_get_record (self->game)))
    push_for_game (self, CAURI_JOB_PUT_AWAY);

  g_clear_pointer (&self->origin, cauri_record_free);
  self->was_over = FALSE;
}

static void
cauri_history_dispose (GObject *object)
{
  CauriHistory *self = CAURI_HISTORY (object);

  if (self->game != NULL)
    g_signal_handlers_disconnect_by_data (self->game, self);

  g_cancellable_cancel (self->alive);
  self->wanted = FALSE;
  stop_rating (self);
  cauri_history_flush (self);
  g_clear_object (&self->game);

  G_OBJECT_CLASS (cauri_history_parent_class)->dispose (object);
}

static void
cauri_history_finalize (GObject *object)
{
  CauriHistory *self = CAURI_HISTORY (object);

  g_clear_pointer (&self->origin, cauri_record_free);
  g_clear_pointer (&self->games, g_array_unref);
  g_clear_object (&self->listing);
  g_object_unref (self->alive);
  g_hash_table_unref (self->troubles);
  g_string_free (self->untold, TRUE);
  cauri_worker_free (self->worker);

  G_OBJECT_CLASS (cauri_history_parent_class)->finalize (object);
}

static guint
add_signal (const char *name, gboolean has_message)
{
  return g_signal_new (name, CAURI_TYPE_HISTORY, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                       G_TYPE_NONE, has_message ? 1 : 0, G_TYPE_STRING);
}

static void
cauri_history_class_init (CauriHistoryClass *klass)
{
  G_OBJECT_CLASS (klass)->dispose = cauri_history_dispose;
  G_OBJECT_CLASS (klass)->finalize = cauri_history_finalize;

  signals[CHANGED] = add_signal ("changed", FALSE);
  signals[RATED] = add_signal ("rated", FALSE);
  signals[FAILED] = add_signal ("failed", TRUE);
}

static void
cauri_history_init (CauriHistory *self)
{
  self->worker = cauri_worker_new ();
  self->alive = g_cancellable_new ();
  self->untold = g_string_new (NULL);
  self->troubles = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);
}

CauriHistory *
cauri_history_new (CauriGame *game)
{
  CauriHistory *self = g_object_new (CAURI_TYPE_HISTORY, NULL);

  self->game = g_object_ref (game);
  /* If its end was not kept at the time, that is made good when it is listed or replaced. */
  self->was_over = is_over (self);
  adopt (self);

  g_signal_connect_swapped (game, "leaving", G_CALLBACK (on_leaving), self);
  g_signal_connect_swapped (game, "reset", G_CALLBACK (follow), self);
  g_signal_connect_swapped (game, "stepped", G_CALLBACK (follow), self);

  return self;
}

void
cauri_history_flush (CauriHistory *self)
{
  g_cancellable_cancel (self->listing);
  cauri_worker_flush (self->worker, self->alive, on_done, self);
}

void
cauri_history_load (CauriHistory *self)
{
  if (self->origin == NULL)
    adopt (self);

  if (is_over (self))
    push_for_game (self, CAURI_JOB_ADD);

  self->wanted = TRUE;
  list_again (self);
}

const GArray *
cauri_history_get_games (CauriHistory *self)
{
  return self->games;
}

char *
cauri_history_take_trouble (CauriHistory *self)
{
  char *trouble = self->untold->len > 0 ? g_strdup (self->untold->str) : NULL;

  g_string_truncate (self->untold, 0);

  return trouble;
}

void
cauri_history_open_async (CauriHistory *self,
                          const CauriSummary *game,
                          GCancellable *cancellable,
                          GAsyncReadyCallback callback,
                          gpointer user_data)
{
  cauri_worker_open_async (self->worker, game, cancellable, callback, user_data);
}

CauriRecord *
cauri_history_open_finish (GAsyncResult *result, GError **error)
{
  return cauri_worker_open_finish (result, error);
}

void
cauri_history_add_mark (CauriHistory *self, const CauriRecord *record, const char *mark)
{
  CauriJob *job;

  if (cauri_record_has_mark (record, mark))
    return;

  job = cauri_job_new (CAURI_JOB_ADD, record, record);
  cauri_record_add_mark (job->sitting.now, mark);
  push (self, job);
  list_again (self);
}

void
cauri_history_clear (CauriHistory *self)
{
  stop_rating (self);
  push_for_game (self, CAURI_JOB_CLEAR);

  /* That also empties the index. */
  self->wanted = TRUE;
  list_again (self);
}
