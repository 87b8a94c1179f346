/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "cauri-files.h"

#include <glib/gi18n.h>

#include "common/cauri-dialog.h"

static const CauriRecord *
get_record (CauriWindow *window)
{
  return cauri_game_get_record (cauri_chooser_get_game (cauri_window_get_chooser (window)));
}

/* The window may have been closed while the disk worked. */
static gboolean
is_open (CauriWindow *window)
{
  return gtk_window_get_application (GTK_WINDOW (window)) != NULL;
}

void
cauri_files_alert_unopened (CauriWindow *window, const GError *error)
{
  cauri_dialog_alert (GTK_WIDGET (window), _ ("Could Not Open the Game"), error->message);
}

static void
loaded_cb (GObject *source, GAsyncResult *result, gpointer data)
{
  g_autoptr (CauriWindow) window = data;
  g_autoptr (GError) error = NULL;
  g_autoptr (CauriRecord) record = cauri_record_load_finish (result, &error);

  if (!is_open (window))
    return;

  if (record != NULL)
    cauri_window_play (window, g_steal_pointer (&record));
  else
    cauri_files_alert_unopened (window, error);
}

void
cauri_files_load (CauriWindow *window, GFile *file)
{
  cauri_record_load_async (file, NULL, loaded_cb, g_object_ref (window));
}

static void
open_chosen_cb (GFile *file, gpointer window)
{
  cauri_files_load (window, file);
}

void
cauri_files_open (CauriWindow *window)
{
  if (!cauri_dialog_is_open (GTK_WINDOW (window)))
    cauri_dialog_choose_file (GTK_WINDOW (window), NULL, open_chosen_cb, window);
}

/* If the window was closed meanwhile, it comes back to say so. */
static void
alert_unsaved (CauriWindow *window, const GError *error)
{
  GApplication *application = g_application_get_default ();
  const char *heading = _ ("Could Not Save the Game");

  if (!is_open (window))
    {
      g_application_activate (application);
      window = gtk_application_get_windows (GTK_APPLICATION (application))->data;
    }

  cauri_dialog_alert (GTK_WIDGET (window), heading, error->message);
}

static void
saved_cb (GObject *source, GAsyncResult *result, gpointer data)
{
  g_autoptr (CauriWindow) window = data;
  g_autoptr (GError) error = NULL;

  if (!cauri_record_save_finish (result, &error))
    alert_unsaved (window, error);
  else if (is_open (window))
    cauri_window_toast (window, _ ("Game saved"));

  g_application_release (g_application_get_default ());
}

static void
save_chosen_cb (GFile *file, gpointer window)
{
  g_application_hold (g_application_get_default ());
  cauri_record_save_async (get_record (window), file, saved_cb, g_object_ref (window));
}

void
cauri_files_save_as (CauriWindow *window)
{
  g_autoptr (GDateTime) now = g_date_time_new_now_local ();
  g_autofree char *date = g_date_time_format (now, "%F");
  g_autofree char *name = g_strconcat (cauri_record_get_setup (get_record (window))->preset->id,
                                       "-", date, CAURI_RECORD_SUFFIX, NULL);

  if (!cauri_dialog_is_open (GTK_WINDOW (window)))
    cauri_dialog_choose_file (GTK_WINDOW (window), name, save_chosen_cb, window);
}
