/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "cauri-folder.h"

#include <errno.h>
#include <fcntl.h>
#include <glib/gi18n.h>
#include <glib/gstdio.h>
#include <sys/file.h>

#include "text/cauri-text.h"

struct _CauriFolder
{
  char *path;
  int lock; /* the folder itself, open: that needs no room, and no right to write; or -1 */
};

CauriFolder *
cauri_folder_new (void)
{
  CauriFolder *self = g_new (CauriFolder, 1);

  self->path = g_build_filename (g_get_user_data_dir (), "cauri", NULL);
  self->lock = -1;

  return self;
}

void
cauri_folder_free (CauriFolder *self)
{
  if (self->lock >= 0)
    g_close (self->lock, NULL);

  g_free (self->path);
  g_free (self);
}

GFile *
cauri_folder_dup_file (CauriFolder *self, const char *name)
{
  return g_file_new_build_filename (self->path, name, NULL);
}

static gboolean
fail_to_save (GFile *file, const char *cause, GIOErrorEnum code, GError **error)
{
  g_autofree char *name = cauri_text_dup_file_name (file);
  g_autofree char *printable = cauri_text_dup_printable (cause);

  g_set_error_literal (error, G_IO_ERROR, code, printable);
  /* Translators: this goes before the cause. */
  g_prefix_error (error, _ ("Cannot save “%s”: "), name);

  return FALSE;
}

static gboolean
make_folder (GFile *folder, GError **error)
{
  return g_mkdir_with_parents (g_file_peek_path (folder), 0700) == 0 ||
         fail_to_save (folder, g_strerror (errno), G_IO_ERROR_FAILED, error);
}

gboolean
cauri_folder_lock (CauriFolder *self, GError **error)
{
  g_autoptr (GFile) folder = cauri_folder_dup_file (self, NULL);
  g_autofree char *name = NULL;

  if (self->lock >= 0)
    return TRUE;

  if (!make_folder (folder, error))
    return FALSE;

  self->lock = g_open (self->path, O_RDONLY | O_CLOEXEC, 0);
  if (self->lock < 0)
    return fail_to_save (folder, g_strerror (errno), G_IO_ERROR_FAILED, error);

  if (flock (self->lock, LOCK_EX | LOCK_NB) == 0 || errno != EWOULDBLOCK)
    return TRUE;

  g_close (self->lock, NULL);
  self->lock = -1;
  name = cauri_text_dup_file_name (folder);
  g_set_error (error, G_IO_ERROR, G_IO_ERROR_BUSY,
               /* Translators: %s is a folder. */
               _ ("Another window keeps its games in “%s”, and the two would overwrite each other. "
                  "Play there, or close it first."),
               name);

  return FALSE;
}

GStrv
cauri_folder_list (CauriFolder *self, const char *subfolder, const char *pattern)
{
  g_autoptr (GRegex) regex = g_regex_new (pattern, G_REGEX_RAW | G_REGEX_ANCHORED, 0, NULL);
  g_autoptr (GFile) folder = cauri_folder_dup_file (self, subfolder);
  g_autoptr (GDir) dir = g_dir_open (g_file_peek_path (folder), 0, NULL);
  g_autoptr (GStrvBuilder) names = g_strv_builder_new ();
  const char *name;

  while (dir != NULL && (name = g_dir_read_name (dir)) != NULL)
    if (g_regex_match (regex, name, 0, NULL))
      g_strv_builder_add (names, name);

  return g_strv_builder_end (names);
}

gboolean
cauri_folder_write (CauriFolder *self, const char *name, GBytes *contents, GError **error)
{
  g_autoptr (GFile) file = cauri_folder_dup_file (self, name);
  g_autoptr (GFile) parent = g_file_get_parent (file);
  g_autoptr (GError) cause = NULL;
  gsize size;
  const char *text = g_bytes_get_data (contents, &size);

  if (!cauri_folder_lock (self, error) || !make_folder (parent, error))
    return FALSE;

  /* Durable, since the next write may drop the only other copy of what this one holds. */
  return g_file_set_contents_full (g_file_peek_path (file), text, (gssize) size,
                                   G_FILE_SET_CONTENTS_CONSISTENT | G_FILE_SET_CONTENTS_DURABLE,
                                   0600, &cause) ||
         fail_to_save (file, cause->message, G_IO_ERROR_FAILED, error);
}

gboolean
cauri_folder_write_record (CauriFolder *self,
                           const char *name,
                           const CauriRecord *record,
                           GError **error)
{
  g_autoptr (GFile) file = cauri_folder_dup_file (self, name);
  g_autoptr (GError) cause = NULL;
  g_autoptr (GBytes) contents = cauri_record_dup_contents (record, &cause);

  if (contents == NULL)
    return fail_to_save (file, cause->message, G_IO_ERROR_MESSAGE_TOO_LARGE, error);

  return cauri_folder_write (self, name, contents, error);
}

gboolean
cauri_folder_remove (CauriFolder *self, const char *name, GError **error)
{
  g_autoptr (GFile) file = cauri_folder_dup_file (self, name);
  g_autofree char *shown = cauri_text_dup_file_name (file);

  if (!cauri_folder_lock (self, error))
    return FALSE;

  if (g_unlink (g_file_peek_path (file)) == 0 || errno == ENOENT || errno == ENOTDIR)
    return TRUE;

  /* Translators: a file's name, and the cause. */
  g_set_error (error, G_IO_ERROR, G_IO_ERROR_FAILED, _ ("Cannot remove “%s”: %s"), shown,
               g_strerror (errno));

  return FALSE;
}

gboolean
cauri_folder_remove_matching (CauriFolder *self,
                              const char *subfolder,
                              const char *pattern,
                              GError **error)
{
  g_auto (GStrv) names = cauri_folder_list (self, subfolder, pattern);
  gboolean all_removed = TRUE;

  for (char **name = names; *name != NULL; name++)
    {
      g_autofree char *path = g_build_filename (subfolder, *name, NULL);

      all_removed &= cauri_folder_remove (self, path, all_removed ? error : NULL);
    }

  return all_removed;
}

static GFile *
move_aside (GFile *file, const char *suffix)
{
  g_autoptr (GFile) folder = g_file_get_parent (file);

  for (guint number = 1;; number++)
    {
      g_autofree char *name = g_strdup_printf (CAURI_ASIDE_PREFIX "%u%s", number, suffix);
      g_autoptr (GFile) aside = g_file_get_child (folder, name);
      g_autoptr (GError) cause = NULL;

      if (g_file_move (file, aside, G_FILE_COPY_NO_FALLBACK_FOR_MOVE, NULL, NULL, NULL, &cause))
        return g_steal_pointer (&aside);

      if (!g_error_matches (cause, G_IO_ERROR, G_IO_ERROR_EXISTS))
        return NULL;
    }
}

gboolean
cauri_folder_set_aside (
  CauriFolder *self, const char *name, const char *suffix, const GError *cause, GError **report)
{
  g_autoptr (GFile) file = cauri_folder_dup_file (self, name);
  g_autoptr (GFile) aside = cauri_folder_lock (self, NULL) ? move_aside (file, suffix) : NULL;
  g_autofree char *shown = aside != NULL ? cauri_text_dup_file_name (aside) : NULL;

  if (aside != NULL)
    g_set_error (report, cause->domain, cause->code,
                 /* Translators: why a file cannot be read, and its new name. */
                 _ ("%s. The file has been kept as “%s”."), cause->message, shown);
  else
    cauri_folder_report_left (cause, report);

  return aside != NULL;
}

void
cauri_folder_report_left (const GError *cause, GError **report)
{
  g_set_error (report, cause->domain, cause->code,
               /* Translators: %s is why a file cannot be read. */
               _ ("%s. The file has been left as it is."), cause->message);
}
