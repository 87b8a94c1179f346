/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "cauri-application.h"

#include <glib-unix.h>
#include <glib/gi18n.h>

#include "art/cauri-style.h"
#include "cauri-files.h"
#include "cauri-launch.h"
#include "cauri-shortcuts.h"
#include "cauri-window.h"
#include "common/cauri-dialog.h"
#include "model/cauri-autosave.h"

static const int quit_signals[] = { SIGHUP, SIGINT, SIGTERM };

struct _CauriApplication
{
  AdwApplication parent_instance;

  CauriAutosave *autosave;
  CauriWindow *window;
  guint signal_ids[G_N_ELEMENTS (quit_signals)];
};

G_DEFINE_FINAL_TYPE (CauriApplication, cauri_application, ADW_TYPE_APPLICATION)

static void
open_window (CauriApplication *self)
{
  g_autoptr (GSettings) settings = cauri_settings_new ();
  g_autoptr (GError) error = NULL;
  g_autoptr (CauriGame) game = NULL;
  CauriRecord *record = cauri_autosave_load (&error);
  CauriSetup setup;

  cauri_settings_get_setup (settings, &setup);
  game = cauri_game_new (record != NULL ? record : cauri_record_new (&setup));
  g_clear_object (&self->autosave);
  self->autosave = cauri_autosave_new (game);
  g_set_weak_pointer (&self->window, cauri_window_new (GTK_APPLICATION (self), game, settings));
  g_signal_connect_object (self->autosave, "failed", G_CALLBACK (cauri_window_tell_unsaved),
                           self->window, G_CONNECT_SWAPPED);

  if (error != NULL)
    {
      gtk_window_present (GTK_WINDOW (self->window));
      cauri_dialog_alert (GTK_WIDGET (self->window), _("Could Not Resume the Last Game"),
                                                        error->message);
    }
}

static void
launch (CauriApplication *self, CauriLaunch *request)
{
  if (self->window == NULL)
    open_window (self);

  if (request->has_speed)
    cauri_pace_set_speed (cauri_window_get_pace (self->window), request->speed);

  if (request->record != NULL)
    cauri_window_play (self->window, g_steal_pointer (&request->record));

  gtk_window_present (GTK_WINDOW (self->window));

  if (request->unopened != NULL)
    cauri_files_alert_unopened (self->window, request->unopened);
}

static void
cauri_application_activate (GApplication *application)
{
  launch (CAURI_APPLICATION (application), &(CauriLaunch){ 0 });
}

static int
cauri_application_command_line (GApplication *application, GApplicationCommandLine *command_line)
{
  g_auto (GStrv) arguments = g_application_command_line_get_arguments (command_line, NULL);
  const char *directory = g_application_command_line_get_cwd (command_line);
  g_auto (CauriLaunch) request = { 0 };
  g_autoptr (GError) error = NULL;
  int status =
    cauri_launch_parse (&request, arguments, directory != NULL ? directory : "/", &error);

  if (status == 0)
    launch (CAURI_APPLICATION (application), &request);
  else
    g_application_command_line_printerr (command_line, "cauri: %s\n", error->message);

  return status;
}

static void
quit_action (GSimpleAction *action, GVariant *parameter, gpointer data)
{
  CauriApplication *self = data;

  /* The application ends by itself, once a Save As under way has. */
  if (self->window != NULL)
    gtk_window_destroy (GTK_WINDOW (self->window));
}

static gboolean
signalled_cb (gpointer self)
{
  g_application_quit (self);

  return G_SOURCE_CONTINUE;
}

/* The hues are the art's, so they are not written a second time in style.css. */
static void
load_hue_styles (void)
{
  g_autoptr (GtkCssProvider) provider = gtk_css_provider_new ();
  g_autoptr (GString) css = g_string_new (NULL);

  for (CauriHue hue = 0; hue < CAURI_N_HUES; hue++)
    g_string_append_printf (css, ".hue%d > trough > progress { background: #%06x; }\n", hue,
                            cauri_style_get_shades (CAURI_STYLE_DARK, hue).main);

  cauri_compat_load_css (provider, css->str);
  gtk_style_context_add_provider_for_display (gdk_display_get_default (),
                                              GTK_STYLE_PROVIDER (provider),
                                              GTK_STYLE_PROVIDER_PRIORITY_APPLICATION);
}

static void
cauri_application_startup (GApplication *application)
{
  static const GActionEntry actions[] = { { "quit", quit_action } };
  CauriApplication *self = CAURI_APPLICATION (application);

  G_APPLICATION_CLASS (cauri_application_parent_class)->startup (application);

  g_action_map_add_action_entries (G_ACTION_MAP (self), actions, G_N_ELEMENTS (actions), self);
  cauri_shortcuts_install (GTK_APPLICATION (self));
  gtk_window_set_default_icon_name (APP_ID);
  load_hue_styles ();

  for (gsize i = 0; i < G_N_ELEMENTS (quit_signals); i++)
    self->signal_ids[i] = g_unix_signal_add (quit_signals[i], signalled_cb, self);
}

static void
cauri_application_shutdown (GApplication *application)
{
  CauriApplication *self = CAURI_APPLICATION (application);

  if (self->autosave != NULL)
    cauri_autosave_flush (self->autosave);

  quit_action (NULL, NULL, self);
  g_clear_object (&self->autosave);

  for (gsize i = 0; i < G_N_ELEMENTS (quit_signals); i++)
    g_clear_handle_id (&self->signal_ids[i], g_source_remove);

  G_APPLICATION_CLASS (cauri_application_parent_class)->shutdown (application);
}

static void
cauri_application_class_init (CauriApplicationClass *klass)
{
  GApplicationClass *application_class = G_APPLICATION_CLASS (klass);

  application_class->startup = cauri_application_startup;
  application_class->activate = cauri_application_activate;
  application_class->command_line = cauri_application_command_line;
  application_class->shutdown = cauri_application_shutdown;
}

static void
cauri_application_init (CauriApplication *self)
{
}

CauriApplication *
cauri_application_new (void)
{
  return g_object_new (CAURI_TYPE_APPLICATION, "application-id", APP_ID, "flags",
                       G_APPLICATION_HANDLES_COMMAND_LINE, "resource-base-path", "/cauri/ui", NULL);
}
