/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include <glib/gi18n.h>
#include <glib/gstdio.h>
#include <stdlib.h>

#include "cauri-record-private.h"
#include "cauri-text.h"

#define READ_SIZE (64 << 10)

gboolean
cauri_record_check_size (guint64 n_bytes, GError **error)
{
  if (n_bytes <= CAURI_MAX_RECORD_BYTES)
    return TRUE;

  g_set_error (error, CAURI_ERROR, CAURI_ERROR_LIMIT, _ ("A saved game can be %d MiB at most"),
               CAURI_MAX_RECORD_BYTES >> 20);

  return FALSE;
}

gboolean
cauri_record_check_head_size (gsize n_bytes, GError **error)
{
  if (n_bytes <= CAURI_MAX_HEAD_BYTES)
    return TRUE;

  g_set_error (error, CAURI_ERROR, CAURI_ERROR_LIMIT,
               _ ("Apart from its steps, a saved game can be %d KiB at most"),
               CAURI_MAX_HEAD_BYTES >> 10);

  return FALSE;
}

gboolean
cauri_record_check_length (guint n_steps, GError **error)
{
  if (n_steps <= CAURI_MAX_STEPS)
    return TRUE;

  g_set_error (error, CAURI_ERROR, CAURI_ERROR_LIMIT,
               ngettext ("A saved game can have %d step at most",
                         "A saved game can have %d steps at most", CAURI_MAX_STEPS),
               CAURI_MAX_STEPS);

  return FALSE;
}

/* @source as UTF-8, although an editor may have saved it as UTF-16 with a byte-order mark. */
static GInputStream *
open_text (GInputStream *source, GError **error)
{
  g_autoptr (GInputStream) buffered = g_buffered_input_stream_new (source);
  g_autoptr (GCharsetConverter) converter = NULL;
  guint16 mark = 0;

  if (g_buffered_input_stream_fill (G_BUFFERED_INPUT_STREAM (buffered), -1, NULL, error) < 0)
    return NULL;

  g_buffered_input_stream_peek (G_BUFFERED_INPUT_STREAM (buffered), &mark, 0, sizeof mark);
  if (mark != 0xfeff && mark != 0xfffe)
    return g_steal_pointer (&buffered);

  converter = g_charset_converter_new ("UTF-8", "UTF-16", error);

  return converter != NULL ? g_converter_input_stream_new (buffered, G_CONVERTER (converter))
                           : NULL;
}

/* A pipe does not know its size, so that is checked on the way too. */
static GByteArray *
read_text (GInputStream *text, GError **error)
{
  g_autoptr (GByteArray) contents = g_byte_array_new ();
  g_autoptr (GError) cause = NULL;
  guint8 block[READ_SIZE];
  gssize n_read;

  while ((n_read = g_input_stream_read (text, block, sizeof block, NULL, &cause)) > 0)
    {
      if (!cauri_record_check_size (contents->len + n_read, error))
        return NULL;

      g_byte_array_append (contents, block, (guint) n_read);
    }

  /* Where UTF-16 breaks off, the parser finds the text cut short and can name the step. */
  if (cause == NULL || g_error_matches (cause, G_IO_ERROR, G_IO_ERROR_PARTIAL_INPUT) ||
      g_error_matches (cause, G_IO_ERROR, G_IO_ERROR_INVALID_DATA))
    return g_steal_pointer (&contents);

  g_propagate_error (error, g_steal_pointer (&cause));

  return NULL;
}

static GByteArray *
read_file (GFile *file, GError **error)
{
  g_autoptr (GFileInputStream) stream = g_file_read (file, NULL, error);
  g_autoptr (GFileInfo) info = NULL;
  g_autoptr (GInputStream) text = NULL;

  if (stream == NULL)
    return NULL;

  info = g_file_input_stream_query_info (stream, G_FILE_ATTRIBUTE_STANDARD_SIZE, NULL, NULL);
  if (info != NULL &&
      !cauri_record_check_size (
        g_file_info_get_attribute_uint64 (info, G_FILE_ATTRIBUTE_STANDARD_SIZE), error))
    return NULL;

  text = open_text (G_INPUT_STREAM (stream), error);

  return text != NULL ? read_text (text, error) : NULL;
}

/* The messages of GLib quote the path as it is, control characters and all. */
static void
make_printable (GError *error)
{
  g_autofree char *message = error->message;

  error->message = cauri_text_dup_printable (message);
}

CauriRecord *
cauri_record_load (GFile *file, GError **error)
{
  g_autofree char *name = cauri_text_dup_file_name (file);
  GError *cause = NULL;
  g_autoptr (GByteArray) contents = read_file (file, &cause);
  CauriRecord *self = NULL;

  if (contents != NULL)
    self = cauri_record_parse ((const char *) contents->data, contents->len, &cause);

  if (cause != NULL)
    {
      make_printable (cause);
      if (cause->domain != G_IO_ERROR)
        /* Translators: this goes before the cause. */
        g_prefix_error (&cause, _ ("Cannot open “%s”: "), name);
      g_propagate_error (error, cause);
    }

  return self;
}

/* g_file_replace_contents() puts a half-written file in place when the disk fills up. The call
 * used here does not, but it would replace a link or a device, and forget the permissions. */
static gboolean
write_local_file (const char *path, const char *text, gsize size, GError **error)
{
  g_autofree char *target = realpath (path, NULL);
  GStatBuf status;
  int mode = 0666;

  if (g_stat (path, &status) == 0)
    {
      if (!S_ISREG (status.st_mode))
        return cauri_refuse (error, _ ("It is not a regular file"));

      if (g_access (path, W_OK) != 0)
        return cauri_refuse (error, _ ("The file is read-only"));

      mode = (int) status.st_mode & 0777;
    }

  return g_file_set_contents_full (target != NULL ? target : path, text, (gssize) size,
                                   G_FILE_SET_CONTENTS_CONSISTENT, mode, error);
}

static gboolean
write_file (const CauriRecord *self, GFile *file, GError **error)
{
  g_autoptr (GBytes) bytes = cauri_record_to_bytes (self);
  gsize size;
  const char *text = g_bytes_get_data (bytes, &size);

  if (!cauri_record_check_length (self->now.n_steps, error) ||
      !cauri_record_check_head_size (cauri_record_measure_head (self), error) ||
      !cauri_record_check_size (size, error))
    return FALSE;

  if (g_file_is_native (file))
    return write_local_file (g_file_peek_path (file), text, size, error);

  return g_file_replace_contents (file, text, size, NULL, FALSE, G_FILE_CREATE_NONE, NULL, NULL,
                                  error);
}

gboolean
cauri_record_save (const CauriRecord *self, GFile *file, GError **error)
{
  g_autofree char *name = cauri_text_dup_file_name (file);
  GError *cause = NULL;

  if (write_file (self, file, &cause))
    return TRUE;

  make_printable (cause);
  /* Translators: this goes before the cause. */
  g_propagate_prefixed_error (error, cause, _ ("Cannot save “%s”: "), name);

  return FALSE;
}

static void
load_in_thread (GTask *task, gpointer file, gpointer task_data, GCancellable *cancellable)
{
  GError *error = NULL;
  CauriRecord *self = cauri_record_load (file, &error);

  if (self != NULL)
    g_task_return_pointer (task, self, (GDestroyNotify) cauri_record_free);
  else
    g_task_return_error (task, error);
}

void
cauri_record_load_async (GFile *file,
                         GCancellable *cancellable,
                         GAsyncReadyCallback callback,
                         gpointer user_data)
{
  g_autoptr (GTask) task = g_task_new (file, cancellable, callback, user_data);

  g_task_run_in_thread (task, load_in_thread);
}

CauriRecord *
cauri_record_load_finish (GAsyncResult *result, GError **error)
{
  return g_task_propagate_pointer (G_TASK (result), error);
}

static void
save_in_thread (GTask *task, gpointer file, gpointer record, GCancellable *cancellable)
{
  GError *error = NULL;

  if (cauri_record_save (record, file, &error))
    g_task_return_boolean (task, TRUE);
  else
    g_task_return_error (task, error);
}

void
cauri_record_save_async (const CauriRecord *self,
                         GFile *file,
                         GAsyncReadyCallback callback,
                         gpointer user_data)
{
  g_autoptr (GTask) task = g_task_new (file, NULL, callback, user_data);

  g_task_set_task_data (task, cauri_record_copy (self), (GDestroyNotify) cauri_record_free);
  g_task_run_in_thread (task, save_in_thread);
}

gboolean
cauri_record_save_finish (GAsyncResult *result, GError **error)
{
  return g_task_propagate_boolean (G_TASK (result), error);
}
