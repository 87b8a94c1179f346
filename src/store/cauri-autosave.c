/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "cauri-autosave.h"

#include <errno.h>
#include <unistd.h>

#define FILE_NAME "current" CAURI_RECORD_SUFFIX
#define SPARE_PREFIX "replaced-"
#define SPARE_PATTERN SPARE_PREFIX "[0-9]+\\.cauri$"
#define TEMPORARY_PATTERN "current\\.cauri\\.[A-Z0-9]{6}$"

struct _CauriAutosave
{
  CauriFolder *folder;
  CauriArchive *archive;
  gboolean known; /* what the file holds has been read under the lock, or written since */
  gboolean displaced;
};

CauriAutosave *
cauri_autosave_new (CauriFolder *folder, CauriArchive *archive)
{
  CauriAutosave *self = g_new (CauriAutosave, 1);

  *self = (CauriAutosave){ folder, archive };

  return self;
}

void
cauri_autosave_free (CauriAutosave *self)
{
  g_free (self);
}

static gboolean
is_absence (const GError *error)
{
  return g_error_matches (error, G_IO_ERROR, G_IO_ERROR_NOT_FOUND) ||
         g_error_matches (error, G_IO_ERROR, G_IO_ERROR_NOT_DIRECTORY);
}

CauriRecord *
cauri_autosave_load (CauriAutosave *self, GError **error)
{
  g_autoptr (GFile) file = cauri_folder_dup_file (self->folder, FILE_NAME);
  g_autoptr (GError) cause = NULL;
  CauriRecord *record;

  self->known = cauri_folder_lock (self->folder, NULL);
  record = cauri_record_load (file, &cause);
  if (record == NULL && !is_absence (cause))
    self->known =
      cauri_folder_set_aside (self->folder, FILE_NAME, CAURI_RECORD_SUFFIX, cause, error);

  return record;
}

void
cauri_autosave_displace (CauriAutosave *self)
{
  self->displaced = TRUE;
}

/* The folder could not be had at the start, so the file may hold a game that nobody has seen. */
static gboolean
look_again (CauriAutosave *self, GError **error)
{
  g_autoptr (GError) cause = NULL;
  g_autoptr (CauriRecord) found = NULL;

  if (!cauri_folder_lock (self->folder, error))
    return FALSE;

  found = cauri_autosave_load (self, &cause);
  if (!self->known)
    {
      g_propagate_error (error, g_steal_pointer (&cause));
      return FALSE;
    }

  if (found != NULL)
    {
      cauri_archive_add (self->archive, found);
      cauri_archive_sync (self->archive, NULL);
      cauri_autosave_displace (self);
    }

  return TRUE;
}

/* A second name for the file takes no room on the disk. */
static gboolean
keep_spare (CauriAutosave *self)
{
  g_autofree char *name =
    g_strdup_printf (SPARE_PREFIX "%" G_GINT64_FORMAT CAURI_RECORD_SUFFIX, g_get_real_time ());
  g_autoptr (GFile) spare = cauri_folder_dup_file (self->folder, name);
  g_autoptr (GFile) file = cauri_folder_dup_file (self->folder, FILE_NAME);

  return link (g_file_peek_path (file), g_file_peek_path (spare)) == 0 || errno == ENOENT;
}

gboolean
cauri_autosave_write (CauriAutosave *self, const CauriRecord *record, GError **error)
{
  if (!self->known && !look_again (self, error))
    return FALSE;

  if (self->displaced && !cauri_archive_is_synced (self->archive) && !keep_spare (self) &&
      !cauri_archive_sync (self->archive, error))
    return FALSE;

  self->displaced = FALSE;

  return cauri_folder_write_record (self->folder, FILE_NAME, record, error);
}

void
cauri_autosave_archive_spares (CauriAutosave *self)
{
  g_auto (GStrv) names = cauri_folder_list (self->folder, ".", SPARE_PATTERN);

  for (char **name = names; *name != NULL; name++)
    {
      g_autoptr (GFile) file = cauri_folder_dup_file (self->folder, *name);
      g_autoptr (CauriRecord) record = cauri_record_load (file, NULL);

      if (record == NULL)
        continue;

      cauri_archive_add (self->archive, record);
      if (cauri_archive_sync (self->archive, NULL))
        cauri_folder_remove (self->folder, *name, NULL);
    }
}

gboolean
cauri_autosave_has_set_aside (CauriAutosave *self)
{
  g_auto (GStrv) here = cauri_folder_list (self->folder, ".", CAURI_ASIDE_PREFIX);
  g_auto (GStrv) there = cauri_folder_list (self->folder, CAURI_ARCHIVE_FOLDER, CAURI_ASIDE_PREFIX);

  return here[0] != NULL || there[0] != NULL;
}

gboolean
cauri_autosave_clear_others (CauriAutosave *self, GError **error)
{
  return cauri_folder_remove_matching (
    self->folder, ".", SPARE_PATTERN "|" TEMPORARY_PATTERN "|" CAURI_ASIDE_PREFIX, error);
}
