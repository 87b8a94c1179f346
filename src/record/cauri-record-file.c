/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "cauri-record-file.h"

#include <glib/gi18n.h>
#include <stdlib.h>

#include "cauri-record-private.h"
#include "text/cauri-text.h"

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

/* Stops the writer at the limit. */
static int
count_head_bytes (const char *text, size_t length, void *data)
{
  gsize *n_bytes = data;

  *n_bytes += length;

  return *n_bytes <= CAURI_MAX_HEAD_BYTES ? 0 : -1;
}

gboolean
cauri_record_check_head (const json_t *head, GError **error)
{
  gsize n_bytes = 0;

  if (json_dump_callback (head, count_head_bytes, &n_bytes, JSON_COMPACT) == 0)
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

/* @size is -1 if there is no such file. Opening a pipe to write would wait for a reader. */
static gboolean
measure_target (GFile *file, goffset *size, GError **error)
{
  g_autoptr (GError) cause = NULL;
  g_autoptr (GFileInfo) info =
    g_file_query_info (file, G_FILE_ATTRIBUTE_STANDARD_TYPE "," G_FILE_ATTRIBUTE_STANDARD_SIZE,
                       G_FILE_QUERY_INFO_NONE, NULL, &cause);

  *size = -1;
  if (g_error_matches (cause, G_IO_ERROR, G_IO_ERROR_NOT_FOUND))
    return TRUE;

  if (info == NULL)
    {
      g_propagate_error (error, g_steal_pointer (&cause));
      return FALSE;
    }

  *size = (goffset) g_file_info_get_attribute_uint64 (info, G_FILE_ATTRIBUTE_STANDARD_SIZE);

  return g_file_info_get_attribute_uint32 (info, G_FILE_ATTRIBUTE_STANDARD_TYPE) ==
           G_FILE_TYPE_REGULAR ||
         cauri_refuse (error, _ ("It is not a regular file"));
}

/* Through a symbolic link, GIO would write over the old contents in place. */
static GFile *
resolve_link (GFile *file)
{
  g_autofree char *path = g_file_is_native (file) ? realpath (g_file_peek_path (file), NULL) : NULL;

  return path != NULL ? g_file_new_for_path (path) : g_object_ref (file);
}

/* Closing the stream puts the new file in place of the old, and g_file_replace_contents() closes it
 * even after a failed write. A cancelled close throws the new file away. */
static gboolean
replace (GFile *file, GBytes *bytes, GError **error)
{
  g_autoptr (GCancellable) failure = g_cancellable_new ();
  g_autoptr (GOutputStream) stream =
    (GOutputStream *) g_file_replace (file, NULL, FALSE, G_FILE_CREATE_NONE, NULL, error);

  if (stream == NULL)
    return FALSE;

  if (g_output_stream_write_all (stream, g_bytes_get_data (bytes, NULL), g_bytes_get_size (bytes),
                                 NULL, NULL, error))
    return g_output_stream_close (stream, NULL, error);

  g_cancellable_cancel (failure);
  g_output_stream_close (stream, failure, NULL);

  return FALSE;
}

/* GIO writes in place if the file has hard links or another owner, or if no file can be made beside
 * it. The room that the old contents had is still there. */
static void
restore (GFile *file, GBytes *old)
{
  g_autoptr (GBytes) left = g_file_load_bytes (file, NULL, NULL, NULL);

  if (left != NULL && !g_bytes_equal (left, old))
    replace (file, old, NULL);
}

static gboolean
write_file (const CauriRecord *self, GFile *file, GError **error)
{
  g_autoptr (GBytes) bytes = cauri_record_dup_contents (self, error);
  g_autoptr (GFile) target = resolve_link (file);
  g_autoptr (GBytes) old = NULL;
  goffset old_size;

  if (bytes == NULL || !measure_target (target, &old_size, error))
    return FALSE;

  if (old_size >= 0 && old_size <= CAURI_MAX_RECORD_BYTES)
    old = g_file_load_bytes (target, NULL, NULL, NULL);

  if (replace (target, bytes, error))
    return TRUE;

  /* A new file is written under its own name, where a stump would pass for a damaged game. */
  if (old_size < 0)
    g_file_delete (target, NULL, NULL);
  else if (old != NULL)
    restore (target, old);

  return FALSE;
}

/* Takes @cause. */
static gboolean
fail_to_save (GFile *file, GError *cause, GError **error)
{
  g_autofree char *name = cauri_text_dup_file_name (file);

  make_printable (cause);
  /* Translators: this goes before the cause. */
  g_propagate_prefixed_error (error, cause, _ ("Cannot save “%s”: "), name);

  return FALSE;
}

gboolean
cauri_record_save (const CauriRecord *self, GFile *file, GError **error)
{
  GError *cause = NULL;

  return write_file (self, file, &cause) || fail_to_save (file, cause, error);
}

gboolean
cauri_record_check_target (GFile *file, CauriRecord **held, GError **error)
{
  GError *cause = NULL;
  goffset size;

  *held = NULL;
  if (!measure_target (file, &size, &cause))
    return fail_to_save (file, cause, error);

  if (size > 0)
    *held = cauri_record_load (file, &cause);

  if (cause != NULL && cause->domain == CAURI_ERROR)
    {
      g_clear_error (&cause);
      cauri_refuse (&cause, _ ("It holds something other than a game that Cauri can open"));
    }

  return cause == NULL || fail_to_save (file, cause, error);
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
