/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "cauri-history.h"

#include "cauri-archive.h"
#include "cauri-rater.h"
#include "model/cauri-autosave-file.h"
#include "model/cauri-game-private.h"

/* More would not fit in an alert. */
#define MAX_TROUBLE_BYTES 600

struct _CauriHistory
{
  GObject parent_instance;

  CauriGame *game;
  CauriRecord *origin; /* of the game in play; NULL while it is being replaced */
  gboolean was_over;

  CauriArchive *archive; /* the worker's alone */
  GThreadPool *worker;   /* one thread, so that jobs are done in order; made for the first job */
  GCancellable *alive;
  GCancellable *listing; /* cancelled when a long listing would keep a game waiting */

  gboolean wanted; /* the list of games */
  GArray *games;
  gboolean failing;
  GHashTable *troubles; /* every message so far */
  GString *untold;

  GCancellable *rating; /* while a game is being rated */
  CauriSummary rated;
};

G_DEFINE_FINAL_TYPE (CauriHistory, cauri_history, G_TYPE_OBJECT)

typedef enum
{
  JOB_SYNC,
  JOB_LIST,
  JOB_ADD,
  JOB_PUT_AWAY, /* adds, while the autosave is held */
  JOB_OPEN,
  JOB_RATE,
  JOB_CLEAR,
} JobKind;

typedef struct
{
  JobKind kind;
  CauriSitting sitting;
  CauriSummary game;
  GCancellable *listing;

  GArray *games;
  GError *failure;
  GError *trouble;
} Job;

enum
{
  CHANGED,
  RATED,
  FAILED,
  N_SIGNALS,
};

static guint signals[N_SIGNALS];

static void rate_next (CauriHistory *self);

static Job *
job_new (JobKind kind, const CauriRecord *now, const CauriRecord *origin)
{
  Job *job = g_new0 (Job, 1);

  job->kind = kind;
  if (now != NULL)
    job->sitting = (CauriSitting){ cauri_record_copy (now), cauri_record_copy (origin) };

  return job;
}

static void
job_free (gpointer data)
{
  Job *job = data;

  g_clear_pointer (&job->sitting.now, cauri_record_free);
  g_clear_pointer (&job->sitting.origin, cauri_record_free);
  g_clear_pointer (&job->games, g_array_unref);
  g_clear_object (&job->listing);
  g_clear_error (&job->failure);
  g_clear_error (&job->trouble);
  g_free (job);
}

static void
change_archive (CauriArchive *archive, Job *job)
{
  if (job->kind == JOB_ADD || job->kind == JOB_PUT_AWAY)
    cauri_archive_add (archive, &job->sitting, g_get_real_time () / G_USEC_PER_SEC);
  else if (job->kind == JOB_LIST)
    job->games = cauri_archive_list (archive, &job->sitting, job->listing, &job->trouble);
  else if (job->kind == JOB_RATE)
    cauri_archive_set_errors (archive, &job->game);
  else if (job->kind == JOB_CLEAR)
    cauri_archive_clear (archive, job->sitting.now, &job->trouble);

  if (!cauri_archive_sync (archive, &job->failure) && job->kind == JOB_PUT_AWAY)
    cauri_archive_rescue_autosave (archive);

  if (job->kind == JOB_PUT_AWAY)
    cauri_autosave_file_release ();
}

static void
work (gpointer data, gpointer archive)
{
  g_autoptr (GTask) task = data;
  Job *job = g_task_get_task_data (task);
  CauriRecord *record = NULL;
  GError *error = NULL;

  if (job->kind == JOB_OPEN)
    record = cauri_archive_open (archive, &job->game, &error);
  else
    change_archive (archive, job);

  if (error != NULL)
    g_task_return_error (task, error);
  else
    g_task_return_pointer (task, record,
                           record != NULL ? (GDestroyNotify) cauri_record_free : NULL);
}

static void
push (CauriHistory *self,
      Job *job,
      GCancellable *cancellable,
      GAsyncReadyCallback callback,
      gpointer user_data)
{
  GTask *task = g_task_new (NULL, cancellable, callback, user_data);

  if (self->worker == NULL)
    self->worker = g_thread_pool_new (work, self->archive, 1, FALSE, NULL);

  g_task_set_task_data (task, job, job_free);
  g_thread_pool_push (self->worker, task, NULL);
}

static gboolean
is_cancelled (GAsyncResult *result)
{
  return g_cancellable_is_cancelled (g_task_get_cancellable (G_TASK (result)));
}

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
  Job *job = g_task_get_task_data (G_TASK (result));
  g_autoptr (CauriHistory) self = NULL;
  gboolean was_failing;

  /* @data is gone. */
  if (is_cancelled (result))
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
push_for_game (CauriHistory *self, JobKind kind)
{
  Job *job = job_new (kind, cauri_game_get_record (self->game), self->origin);

  /* Every change is followed by a new listing, which makes the last one needless. */
  g_cancellable_cancel (self->listing);
  g_clear_object (&self->listing);
  if (kind == JOB_LIST)
    job->listing = g_object_ref (self->listing = g_cancellable_new ());

  push (self, job, self->alive, on_done, self);
}

static void
list_again (CauriHistory *self)
{
  if (self->wanted)
    push_for_game (self, JOB_LIST);
}

static void
end_rating (CauriHistory *self)
{
  for (guint i = 0; i < self->games->len; i++)
    {
      CauriSummary *game = &g_array_index (self->games, CauriSummary, i);

      if (cauri_line_equal (&game->line, &self->rated.line))
        {
          game->rated = TRUE;
          game->errors = self->rated.errors;
        }
    }

  g_clear_object (&self->rating);
  rate_next (self);
  g_signal_emit (self, signals[RATED], 0);
}

/* The list is told only now, since one that was on its way would have lacked the rate. */
static void
on_rate_kept (GObject *source, GAsyncResult *result, gpointer self)
{
  if (!is_cancelled (result))
    end_rating (self);
}

static void
on_rated (GObject *source, GAsyncResult *result, gpointer data)
{
  CauriHistory *self = data;
  CauriErrors errors;
  Job *job;

  if (!cauri_rate_finish (result, &errors))
    return;

  self->rated.errors = errors;
  job = job_new (JOB_RATE, NULL, NULL);
  job->game = self->rated;
  push (self, job, self->rating, on_rate_kept, self);
}

static void
on_opened_for_rating (GObject *source, GAsyncResult *result, gpointer data)
{
  g_autoptr (GError) error = NULL;
  CauriRecord *record = cauri_history_open_finish (result, &error);
  CauriHistory *self = data;

  if (record != NULL)
    {
      cauri_rate_async (record, self->rating, on_rated, self);
    }
  else if (!is_cancelled (result))
    {
      /* It passes for a game without decisions until the next listing. */
      note_trouble (self, error);
      end_rating (self);
    }
}

static void
rate_next (CauriHistory *self)
{
  for (guint i = 0; i < self->games->len && self->rating == NULL; i++)
    {
      const CauriSummary *game = &g_array_index (self->games, CauriSummary, i);

      if (game->rated || !cauri_summary_is_ratable (game))
        continue;

      self->rated = *game;
      self->rating = g_cancellable_new ();
      cauri_history_open_async (self, game, self->rating, on_opened_for_rating, self);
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
    {
      cauri_autosave_file_hold ();
      push_for_game (self, JOB_PUT_AWAY);
    }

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
  cauri_archive_free (self->archive);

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
  self->archive = cauri_archive_new ();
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
  if (self->worker == NULL)
    return;

  g_cancellable_cancel (self->listing);
  push (self, job_new (JOB_SYNC, NULL, NULL), self->alive, on_done, self);
  g_thread_pool_free (g_steal_pointer (&self->worker), FALSE, TRUE);
}

void
cauri_history_load (CauriHistory *self)
{
  if (self->origin == NULL)
    adopt (self);

  if (is_over (self))
    push_for_game (self, JOB_ADD);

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
  Job *job = job_new (JOB_OPEN, NULL, NULL);

  job->game = *game;
  push (self, job, cancellable, callback, user_data);
}

CauriRecord *
cauri_history_open_finish (GAsyncResult *result, GError **error)
{
  return g_task_propagate_pointer (G_TASK (result), error);
}

void
cauri_history_add_mark (CauriHistory *self, const CauriRecord *record, const char *mark)
{
  Job *job;

  if (cauri_record_has_mark (record, mark))
    return;

  job = job_new (JOB_ADD, record, record);
  cauri_record_add_mark (job->sitting.now, mark);
  push (self, job, self->alive, on_done, self);
  list_again (self);
}

void
cauri_history_clear (CauriHistory *self)
{
  stop_rating (self);
  push_for_game (self, JOB_CLEAR);

  /* That also empties the index. */
  self->wanted = TRUE;
  list_again (self);
}
