/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "cauri-autosave-file.h"

#include <glib/gstdio.h>
#include <unistd.h>

#include "cauri-aside.h"
#include "cauri-autosave.h"

#define FILE_NAME "current" CAURI_RECORD_SUFFIX

/* There is one file to a process, and this lock guards it and what is known of it. */
static GMutex lock;
static guint written_ticket;
static gboolean unreadable_in_place;

/* A lock of their own, since the main thread takes holds and must not wait for a write. */
static GMutex holds_lock;
static GCond released;
static guint n_holds;

static GFile *
dup_file (const char *name)
{
  return g_file_new_build_filename (g_get_user_data_dir (), "cauri", name, NULL);
}

static gboolean
is_absence (const GError *error)
{
  return g_error_matches (error, G_IO_ERROR, G_IO_ERROR_NOT_FOUND) ||
         g_error_matches (error, G_IO_ERROR, G_IO_ERROR_NOT_DIRECTORY);
}

CauriRecord *
cauri_autosave_load (GError **error)
{
  g_autoptr (GFile) file = dup_file (FILE_NAME);
  g_autoptr (GFile) folder = dup_file (NULL);
  g_autoptr (GFile) aside = NULL;
  g_autoptr (GError) cause = NULL;
  CauriRecord *record;

  g_mutex_lock (&lock);
  cauri_aside_sweep (g_file_peek_path (folder), "current\\.cauri");
  record = cauri_record_load (file, &cause);
  unreadable_in_place = FALSE;

  if (record == NULL && !is_absence (cause))
    {
      aside = cauri_aside_move (file, CAURI_RECORD_SUFFIX, NULL);
      unreadable_in_place = aside == NULL;
      cauri_aside_report (cause, aside, error);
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

  if (!cauri_aside_make_folder (folder, error))
    return FALSE;

  if (!unreadable_in_place)
    return TRUE;

  aside = cauri_aside_move (file, CAURI_RECORD_SUFFIX, &cause);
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

void
cauri_autosave_file_hold (void)
{
  g_mutex_lock (&holds_lock);
  n_holds++;
  g_mutex_unlock (&holds_lock);
}

void
cauri_autosave_file_release (void)
{
  g_mutex_lock (&holds_lock);
  n_holds--;
  g_cond_broadcast (&released);
  g_mutex_unlock (&holds_lock);
}

static void
await_release (void)
{
  g_mutex_lock (&holds_lock);
  while (n_holds > 0)
    g_cond_wait (&released, &holds_lock);
  g_mutex_unlock (&holds_lock);
}

gboolean
cauri_autosave_file_link (const char *path)
{
  g_autoptr (GFile) file = dup_file (FILE_NAME);

  return link (g_file_peek_path (file), path) == 0;
}

gboolean
cauri_autosave_file_write (const CauriRecord *record, guint ticket, GError **error)
{
  g_autoptr (GFile) file = dup_file (FILE_NAME);
  gboolean written;

  await_release ();
  g_mutex_lock (&lock);
  written =
    ticket < written_ticket || (make_room (file, error) && cauri_record_save (record, file, error));
  if (written)
    written_ticket = MAX (written_ticket, ticket);
  g_mutex_unlock (&lock);

  return written;
}
