/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "cauri-history-private.h"

#include "record/cauri-secrecy.h"

/* More would not fit in an alert. */
#define MAX_TROUBLE_BYTES 600

G_DEFINE_FINAL_TYPE (CauriHistory, cauri_history, G_TYPE_OBJECT)

enum
{
  CHANGED,
  RATED,
  N_SIGNALS,
};

static guint signals[N_SIGNALS];

typedef struct _Job Job;
typedef void (*ChangeFunc) (CauriHistory *self, Job *job);

/* A change, if any, and a listing after it. */
struct _Job
{
  ChangeFunc change;
  CauriRecord *current; /* on the board */
  CauriRecord *marked;
  CauriSummary removed;

  GArray *games; /* NULL if the index has yet to catch up */
  gboolean can_add;
  gboolean has_set_aside;
  GError *failure; /* of the change */
  GError *problem; /* of the listing */
};

static void
job_free (gpointer data)
{
  Job *job = data;

  g_clear_pointer (&job->current, cauri_record_free);
  g_clear_pointer (&job->marked, cauri_record_free);
  g_clear_pointer (&job->games, g_array_unref);
  g_clear_error (&job->failure);
  g_clear_error (&job->problem);
  g_free (job);
}

int
cauri_history_find_game (GArray *games, const CauriLine *line)
{
  for (guint i = 0; i < games->len; i++)
    if (cauri_line_equal (&g_array_index (games, CauriSummary, i).line, line))
      return (int) i;

  return -1;
}

static void
list_in_queue (GTask *task, gpointer source, gpointer data, GCancellable *cancellable)
{
  CauriHistory *self = source;
  Job *job = data;

  if (job->change != NULL)
    {
      job->change (self, job);
      cauri_archive_sync (self->archive, job->failure == NULL ? &job->failure : NULL);
    }

  cauri_autosave_archive_spares (self->autosave);
  if (cauri_index_update (self->index, &job->problem))
    {
      CauriLine line = cauri_line_of (job->current);

      cauri_index_save (self->index);
      job->games = cauri_index_list (self->index, job->current);
      job->can_add = line.finished && cauri_history_find_game (job->games, &line) < 0;
      job->has_set_aside = cauri_autosave_has_set_aside (self->autosave);
    }

  g_task_return_boolean (task, TRUE);
}

void
cauri_history_note_trouble (CauriHistory *self, const GError *trouble)
{
  if (trouble != NULL && g_hash_table_add (self->troubles, g_strdup (trouble->message)) &&
      self->untold->len < MAX_TROUBLE_BYTES)
    g_string_append_printf (self->untold, "%s%s", self->untold->len > 0 ? "\n\n" : "",
                            trouble->message);
}

static void
listed_cb (GObject *source, GAsyncResult *result, gpointer data)
{
  CauriHistory *self = CAURI_HISTORY (source);
  Job *job = g_task_get_task_data (G_TASK (result));

  g_task_propagate_boolean (G_TASK (result), NULL);
  cauri_history_note_trouble (self, job->failure);
  cauri_history_note_trouble (self, job->problem);

  if (--self->n_jobs > 0 || self->queue == NULL)
    return;

  if (job->games == NULL)
    {
      cauri_history_refresh (self);
      return;
    }

  g_clear_pointer (&self->games, g_array_unref);
  self->games = g_steal_pointer (&job->games);
  self->can_add = job->can_add;
  self->has_set_aside = job->has_set_aside;
  cauri_history_rate_next (self);
  g_signal_emit (self, signals[CHANGED], 0);
}

/* Takes what @wish points to. */
static void
push_job (CauriHistory *self, const Job *wish)
{
  g_autoptr (GTask) task = NULL;
  Job *job = g_memdup2 (wish, sizeof *wish);

  if (self->queue == NULL)
    {
      job_free (job);
      return;
    }

  task = g_task_new (self, NULL, listed_cb, NULL);
  g_task_set_task_data (task, job, job_free);
  job->current = cauri_record_copy (cauri_host_get_record (self->host));
  self->wanted = TRUE;
  self->n_jobs++;
  cauri_queue_push (self->queue, task, list_in_queue);
}

static void
open_in_queue (GTask *task, gpointer source, gpointer name, GCancellable *cancellable)
{
  GError *error = NULL;
  CauriRecord *record = cauri_archive_open (((CauriHistory *) source)->archive, name, &error);

  if (record != NULL)
    g_task_return_pointer (task, record, (GDestroyNotify) cauri_record_free);
  else
    g_task_return_error (task, error);
}

static void
cauri_history_finalize (GObject *object)
{
  CauriHistory *self = CAURI_HISTORY (object);

  g_clear_pointer (&self->games, g_array_unref);
  g_hash_table_unref (self->troubles);
  g_string_free (self->untold, TRUE);

  G_OBJECT_CLASS (cauri_history_parent_class)->finalize (object);
}

static void
cauri_history_class_init (CauriHistoryClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = cauri_history_finalize;

  signals[CHANGED] = g_signal_new ("changed", CAURI_TYPE_HISTORY, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                                   NULL, G_TYPE_NONE, 0);
  signals[RATED] = g_signal_new ("rated", CAURI_TYPE_HISTORY, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                                 NULL, G_TYPE_NONE, 0);
}

static void
cauri_history_init (CauriHistory *self)
{
  self->untold = g_string_new (NULL);
  self->troubles = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);
}

CauriHistory *
cauri_history_new (CauriHost *host,
                   CauriQueue *queue,
                   CauriFolder *folder,
                   CauriArchive *archive,
                   CauriAutosave *autosave)
{
  CauriHistory *self = g_object_new (CAURI_TYPE_HISTORY, NULL);

  self->host = host;
  self->queue = queue;
  self->archive = archive;
  self->autosave = autosave;
  self->index = cauri_index_new (folder, archive);

  return self;
}

void
cauri_history_close (CauriHistory *self)
{
  cauri_history_stop_rating (self);
  cauri_history_save_index (self);
  cauri_queue_wait (g_steal_pointer (&self->queue));
  g_clear_pointer (&self->index, cauri_index_free);
}

void
cauri_history_refresh (CauriHistory *self)
{
  if (self->wanted)
    cauri_history_load (self);
}

void
cauri_history_load (CauriHistory *self)
{
  push_job (self, &(Job){ NULL });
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
  g_autoptr (GTask) task = NULL;

  g_return_if_fail (self->queue != NULL);

  task = g_task_new (self, cancellable, callback, user_data);
  g_task_set_task_data (task, cauri_line_dup_file_name (&game->line, game->time), g_free);
  cauri_queue_push (self->queue, task, open_in_queue);
}

CauriRecord *
cauri_history_open_finish (GAsyncResult *result, GError **error)
{
  return g_task_propagate_pointer (G_TASK (result), error);
}

gboolean
cauri_history_is_sealed (CauriHistory *self, const CauriRecord *record)
{
  const CauriRecord *current = cauri_host_get_record (self->host);

  return cauri_secrecy_is_sealed (record) ||
         (cauri_secrecy_is_sealed (current) &&
          g_str_equal (cauri_record_get_id (record), cauri_record_get_id (current)));
}

static void
add_marked (CauriHistory *self, Job *job)
{
  cauri_archive_add (self->archive, job->marked);
}

void
cauri_history_add_mark (CauriHistory *self, const CauriRecord *record, const char *mark)
{
  CauriRecord *marked;

  if (self->queue == NULL || cauri_record_has_mark (record, mark))
    return;

  marked = cauri_record_copy (record);
  cauri_record_add_mark (marked, mark);
  push_job (self, &(Job){ add_marked, .marked = marked });

  if (g_str_equal (cauri_record_get_id (record),
                   cauri_record_get_id (cauri_host_get_record (self->host))))
    cauri_host_add_mark (self->host, mark);
}

gboolean
cauri_history_can_add (CauriHistory *self)
{
  return self->can_add;
}

static void
add_current (CauriHistory *self, Job *job)
{
  CauriLine line = cauri_line_of (job->current);

  if (!line.finished)
    return;

  cauri_archive_set_kept_out (self->archive, &line, FALSE);
  cauri_archive_add (self->archive, job->current);
}

void
cauri_history_add (CauriHistory *self)
{
  push_job (self, &(Job){ add_current });
}

static void
remove_game (CauriHistory *self, Job *job)
{
  g_autofree char *name = cauri_line_dup_file_name (&job->removed.line, job->removed.time);
  CauriLine line = cauri_line_of (job->current);

  cauri_archive_remove (self->archive, name);
  if (line.finished && cauri_line_equal (&line, &job->removed.line))
    cauri_archive_set_kept_out (self->archive, &line, TRUE);
}

void
cauri_history_remove (CauriHistory *self, const CauriSummary *game)
{
  cauri_history_stop_rating (self);
  push_job (self, &(Job){ remove_game, .removed = *game });
}

gboolean
cauri_history_can_clear (CauriHistory *self)
{
  return self->games != NULL && (self->games->len > 0 || self->has_set_aside);
}

static void
clear_all (CauriHistory *self, Job *job)
{
  CauriLine line = cauri_line_of (job->current);

  if (cauri_archive_clear (self->archive, &job->failure) &&
      cauri_autosave_clear_others (self->autosave, &job->failure))
    cauri_index_clear (self->index, &job->failure);

  if (line.finished)
    cauri_archive_set_kept_out (self->archive, &line, TRUE);
}

void
cauri_history_clear (CauriHistory *self)
{
  cauri_history_stop_rating (self);
  push_job (self, &(Job){ clear_all });
}
