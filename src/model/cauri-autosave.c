/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "cauri-autosave.h"

#include "cauri-autosave-file.h"
#include "cauri-game-private.h"

/* Steps that nobody waits on are gathered for this long. */
#define GATHER_MS 2000
/* A person is kept waiting for a write for this long at most. */
#define PATIENCE_MS 1000

struct _CauriAutosave
{
  GObject parent_instance;

  CauriGame *game;
  GCancellable *writing; /* while a write is on its way */
  guint64 sent_revision;
  guint64 saved_revision;
  guint gather_id;
  guint patience_id;
  gboolean waived; /* the game has been told not to wait for the disk */
  gboolean failing;
};

G_DEFINE_FINAL_TYPE (CauriAutosave, cauri_autosave, G_TYPE_OBJECT)

typedef struct
{
  CauriRecord *record;
  guint ticket;
} Write;

static guint failed_signal;

static void follow (CauriAutosave *self);

static void
write_free (gpointer data)
{
  Write *write = data;

  cauri_record_free (write->record);
  g_free (write);
}

static void
stop_waiting (CauriAutosave *self)
{
  g_cancellable_cancel (self->writing);
  g_clear_object (&self->writing);
  g_clear_handle_id (&self->gather_id, g_source_remove);
  g_clear_handle_id (&self->patience_id, g_source_remove);
}

static void
waive (CauriAutosave *self)
{
  self->waived = TRUE;
  cauri_game_set_kept_revision (self->game, G_MAXUINT64);
}

/* The write of sent_revision has ended, with @error or NULL. */
static void
conclude (CauriAutosave *self, const GError *error)
{
  gboolean was_failing = self->failing;
  /* A person who has been asked already stays asked. */
  guint64 kept = self->waived ? cauri_game_get_revision (self->game) : self->sent_revision;

  stop_waiting (self);
  self->failing = error != NULL;

  if (error == NULL)
    {
      self->saved_revision = self->sent_revision;
      self->waived = FALSE;
      cauri_game_set_kept_revision (self->game, kept);
      return;
    }

  waive (self);
  if (!was_failing)
    g_signal_emit (self, failed_signal, 0, error->message);
}

static void
write_in_thread (GTask *task, gpointer source, gpointer task_data, GCancellable *cancellable)
{
  const Write *write = task_data;
  GError *error = NULL;

  if (cauri_autosave_file_write (write->record, write->ticket, &error))
    g_task_return_boolean (task, TRUE);
  else
    g_task_return_error (task, error);
}

static void
on_written (GObject *source, GAsyncResult *result, gpointer data)
{
  g_autoptr (CauriAutosave) self = NULL;
  g_autoptr (GError) error = NULL;

  /* A flush has overtaken this write, and @data may be gone. */
  if (g_cancellable_is_cancelled (g_task_get_cancellable (G_TASK (result))))
    return;

  self = g_object_ref (data);
  g_task_propagate_boolean (G_TASK (result), &error);
  conclude (self, error);
  follow (self);
}

static void
on_patience_lost (gpointer data)
{
  CauriAutosave *self = data;

  self->patience_id = 0;
  waive (self);
}

static void
begin_write (CauriAutosave *self)
{
  g_autoptr (GTask) task = NULL;
  Write *write = g_new (Write, 1);

  g_clear_handle_id (&self->gather_id, g_source_remove);
  self->sent_revision = cauri_game_get_revision (self->game);
  self->writing = g_cancellable_new ();
  self->patience_id = g_timeout_add_once (PATIENCE_MS, on_patience_lost, self);

  write->record = cauri_record_copy (cauri_game_get_record (self->game));
  write->ticket = cauri_autosave_file_take_ticket ();
  task = g_task_new (NULL, self->writing, on_written, self);
  g_task_set_task_data (task, write, write_free);
  g_task_run_in_thread (task, write_in_thread);
}

static void
on_gathered (gpointer data)
{
  CauriAutosave *self = data;

  self->gather_id = 0;
  begin_write (self);
}

static void
follow (CauriAutosave *self)
{
  const CauriRecord *record = cauri_game_get_record (self->game);

  if (self->writing != NULL || self->sent_revision == cauri_game_get_revision (self->game))
    return;

  if (cauri_game_will_ask (self->game) || cauri_record_get_n_steps (record) == 0 ||
      cauri_record_get_state (record)->phase == CAURI_PHASE_OVER)
    begin_write (self);
  else if (self->gather_id == 0)
    self->gather_id = g_timeout_add_once (GATHER_MS, on_gathered, self);
}

static gboolean
write_now (CauriAutosave *self, GError **error)
{
  stop_waiting (self);
  self->sent_revision = cauri_game_get_revision (self->game);

  return self->saved_revision == self->sent_revision ||
         cauri_autosave_file_write (cauri_game_get_record (self->game),
                                    cauri_autosave_file_take_ticket (), error);
}

static void
cauri_autosave_dispose (GObject *object)
{
  CauriAutosave *self = CAURI_AUTOSAVE (object);

  if (self->game != NULL)
    {
      g_signal_handlers_disconnect_by_data (self->game, self);
      write_now (self, NULL);
      waive (self);
      g_clear_object (&self->game);
    }

  G_OBJECT_CLASS (cauri_autosave_parent_class)->dispose (object);
}

static void
cauri_autosave_class_init (CauriAutosaveClass *klass)
{
  G_OBJECT_CLASS (klass)->dispose = cauri_autosave_dispose;

  failed_signal = g_signal_new ("failed", CAURI_TYPE_AUTOSAVE, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                                NULL, G_TYPE_NONE, 1, G_TYPE_STRING);
}

static void
cauri_autosave_init (CauriAutosave *self)
{
}

CauriAutosave *
cauri_autosave_new (CauriGame *game)
{
  CauriAutosave *self = g_object_new (CAURI_TYPE_AUTOSAVE, NULL);

  self->game = g_object_ref (game);
  g_signal_connect_swapped (game, "changed", G_CALLBACK (follow), self);
  cauri_game_set_kept_revision (game, 0);
  follow (self);

  return self;
}

void
cauri_autosave_flush (CauriAutosave *self)
{
  g_autoptr (GError) error = NULL;

  g_object_ref (self);
  write_now (self, &error);
  conclude (self, error);
  g_object_unref (self);
}
