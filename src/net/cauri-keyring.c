/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "cauri-keyring.h"

#include <glib/gstdio.h>

#include "store/cauri-queue.h"

#define RETRY_MS 1000

struct _CauriKeyring
{
  GObject parent_instance;

  CauriKeys keys;
  char *path;
  CauriQueue *queue; /* NULL once it is closed */
  guint n_writes;    /* on their way */
  gboolean failing;
  guint retry_id;
};

G_DEFINE_FINAL_TYPE (CauriKeyring, cauri_keyring, G_TYPE_OBJECT)

enum
{
  KEPT,
  FAILED,
  N_SIGNALS,
};

static guint signals[N_SIGNALS];

static void
write_in_queue (GTask *task, gpointer source, gpointer keys, GCancellable *cancellable)
{
  GError *error = NULL;

  if (cauri_keys_save (keys, CAURI_KEYRING (source)->path, &error))
    g_task_return_boolean (task, TRUE);
  else
    g_task_return_error (task, error);
}

static void
retry_cb (gpointer data)
{
  CauriKeyring *self = data;

  self->retry_id = 0;
  cauri_keyring_save (self);
}

static void
written_cb (GObject *source, GAsyncResult *result, gpointer data)
{
  CauriKeyring *self = CAURI_KEYRING (source);
  g_autoptr (GError) error = NULL;
  gboolean was_failing = self->failing;

  self->failing = !g_task_propagate_boolean (G_TASK (result), &error);
  self->n_writes--;
  if (self->queue == NULL)
    return;

  if (self->failing && self->retry_id == 0)
    self->retry_id = g_timeout_add_once (RETRY_MS, retry_cb, self);

  if (!self->failing)
    g_signal_emit (self, signals[KEPT], 0);
  else if (!was_failing)
    g_signal_emit (self, signals[FAILED], 0, error->message);
}

static void
cauri_keyring_finalize (GObject *object)
{
  g_warn_if_fail (CAURI_KEYRING (object)->queue == NULL);
  g_free (CAURI_KEYRING (object)->path);

  G_OBJECT_CLASS (cauri_keyring_parent_class)->finalize (object);
}

static void
cauri_keyring_class_init (CauriKeyringClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = cauri_keyring_finalize;

  signals[KEPT] = g_signal_new ("kept", CAURI_TYPE_KEYRING, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                                G_TYPE_NONE, 0);
  signals[FAILED] = g_signal_new ("failed", CAURI_TYPE_KEYRING, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                                  NULL, G_TYPE_NONE, 1, G_TYPE_STRING);
}

static void
cauri_keyring_init (CauriKeyring *self)
{
}

CauriKeyring *
cauri_keyring_open (const char *path, const char *game_id, GError **error)
{
  GError *cause = NULL;
  CauriKeyring *self;
  CauriKeys keys;

  if (path == NULL || !cauri_keys_load (&keys, path, &cause) ||
      !g_str_equal (keys.game_id, game_id))
    keys = (CauriKeys){ .key = cauri_password_draw () };

  if (cause != NULL)
    {
      g_propagate_error (error, cause);
      return NULL;
    }

  self = g_object_new (CAURI_TYPE_KEYRING, NULL);
  self->keys = keys;
  self->path = g_strdup (path);
  self->queue = cauri_queue_new ();
  g_strlcpy (self->keys.game_id, game_id, sizeof self->keys.game_id);

  return self;
}

void
cauri_keyring_close (CauriKeyring *self, gboolean forget)
{
  g_return_if_fail (CAURI_IS_KEYRING (self));

  g_clear_handle_id (&self->retry_id, g_source_remove);
  g_clear_pointer (&self->queue, cauri_queue_free);
  if (forget && self->path != NULL)
    g_unlink (self->path);
}

CauriKeys *
cauri_keyring_get_keys (CauriKeyring *self)
{
  g_return_val_if_fail (CAURI_IS_KEYRING (self), NULL);

  return &self->keys;
}

void
cauri_keyring_save (CauriKeyring *self)
{
  g_autoptr (GTask) task = NULL;

  g_return_if_fail (CAURI_IS_KEYRING (self) && self->queue != NULL);

  if (self->path == NULL)
    return;

  self->n_writes++;
  task = g_task_new (self, NULL, written_cb, NULL);
  g_task_set_task_data (task, g_memdup2 (&self->keys, sizeof self->keys), g_free);
  cauri_queue_push (self->queue, task, write_in_queue);
}

gboolean
cauri_keyring_save_now (CauriKeyring *self, GError **error)
{
  g_return_val_if_fail (CAURI_IS_KEYRING (self) && self->n_writes == 0, FALSE);

  return self->path == NULL || cauri_keys_save (&self->keys, self->path, error);
}

gboolean
cauri_keyring_is_kept (CauriKeyring *self)
{
  g_return_val_if_fail (CAURI_IS_KEYRING (self), FALSE);

  return self->n_writes == 0 && !self->failing;
}
