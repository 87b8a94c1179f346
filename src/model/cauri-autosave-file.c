/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "cauri-autosave-file.h"

#include <glib/gi18n.h>
#include <glib/gstdio.h>

#include "cauri-autosave.h"
#include "cauri-text.h"

#define FILE_NAME "current" CAURI_RECORD_SUFFIX
/* Nobody is still writing a temporary file of this age. */
#define STALE_SECONDS 60

/* There is one file to a process, and this lock guards it and what is known of it. */
static GMutex lock;
static guint written_ticket;
static gboolean unreadable_in_place;

static GFile *
dup_file (const char *name)
{
  return g_file_new_build_filename (g_get_user_data_dir (), "cauri", name, NULL);
}

/* Returns where it went. */
static GFile *
set_aside (GFile *file, GError **error)
{
  for (guint number = 1;; number++)
    {
      g_autofree char *name = g_strdup_printf ("unreadable-%u" CAURI_RECORD_SUFFIX, number);
      g_autoptr (GFile) aside = dup_file (name);
      g_autoptr (GError) cause = NULL;

      if (g_file_move (file, aside, G_FILE_COPY_NO_FALLBACK_FOR_MOVE, NULL, NULL, NULL, &cause))
        return g_steal_pointer (&aside);

      if (!g_error_matches (cause, G_IO_ERROR, G_IO_ERROR_EXISTS))
        {
          g_propagate_error (error, g_steal_pointer (&cause));
          return NULL;
        }
    }
}

/* A process that is killed in the middle of a write leaves its temporary file behind. */
static void
remove_stale_files (void)
{
  g_autoptr (GFile) folder = dup_file (NULL);
  g_autoptr (GDir) dir = g_dir_open (g_file_peek_path (folder), 0, NULL);
  const char *name;

  while (dir != NULL && (name = g_dir_read_name (dir)) != NULL)
    {
      g_autoptr (GFile) file = dup_file (name);
      GStatBuf status;

      if (g_regex_match_simple ("^" FILE_NAME "\\.[A-Z0-9]{6}$", name, G_REGEX_RAW, 0) &&
          g_stat (g_file_peek_path (file), &status) == 0 &&
          status.st_mtime < g_get_real_time () / G_USEC_PER_SEC - STALE_SECONDS)
        g_file_delete (file, NULL, NULL);
    }
}

static gboolean
is_absence (const GError *error)
{
  return g_error_matches (error, G_IO_ERROR, G_IO_ERROR_NOT_FOUND) ||
         g_error_matches (error, G_IO_ERROR, G_IO_ERROR_NOT_DIRECTORY);
}

static void
report_unreadable (const GError *cause, GFile *aside, GError **error)
{
  g_autofree char *name = aside != NULL ? cauri_text_dup_file_name (aside) : NULL;

  if (aside != NULL)
    g_set_error (error, cause->domain, cause->code,
                 /* Translators: why the last game cannot be read, and a file's name. */
                 _("%s. The file has been kept as “%s”."), cause->message, name);
  else
    g_set_error (error, cause->domain, cause->code,
                 /* Translators: %s is why the last game cannot be read. */
                 _("%s. The file has been left as it is."), cause->message);
}

CauriRecord *
cauri_autosave_load (GError **error)
{
  g_autoptr (GFile) file = dup_file (FILE_NAME);
  g_autoptr (GFile) aside = NULL;
  g_autoptr (GError) cause = NULL;
  CauriRecord *record;

  g_mutex_lock (&lock);
  remove_stale_files ();
  record = cauri_record_load (file, &cause);
  unreadable_in_place = FALSE;

  if (record == NULL && !is_absence (cause))
    {
      aside = set_aside (file, NULL);
      unreadable_in_place = aside == NULL;
      report_unreadable (cause, aside, error);
    }
  g_mutex_unlock (&lock);

  return record;
}

static gboolean
make_room (GFile *file, GError **error)
{
  g_autoptr (GFile) folder = g_file_get_parent (file);
  g_autoptr (GFile) aside = NULL;
  g_autoptr (GError) cause = NULL;

  /* If this fails so does the write, which says why. */
  g_mkdir_with_parents (g_file_peek_path (folder), 0700);

  if (!unreadable_in_place)
    return TRUE;

  aside = set_aside (file, &cause);
  unreadable_in_place = aside == NULL && !is_absence (cause);
  if (unreadable_in_place)
    g_propagate_error (error, g_steal_pointer (&cause));

  return !unreadable_in_place;
}

guint
cauri_autosave_file_take_ticket (void)
{
  static int n_tickets;

  return (guint) g_atomic_int_add (&n_tickets, 1) + 1;
}

gboolean
cauri_autosave_file_write (const CauriRecord *record, guint ticket, GError **error)
{
  g_autoptr (GFile) file = dup_file (FILE_NAME);
  gboolean written;

  g_mutex_lock (&lock);
  written =
    ticket < written_ticket || (make_room (file, error) && cauri_record_save (record, file, error));
  if (written)
    written_ticket = MAX (written_ticket, ticket);
  g_mutex_unlock (&lock);

  return written;
}
