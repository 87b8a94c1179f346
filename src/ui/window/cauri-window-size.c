/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "cauri-window-size.h"

#include "setup/cauri-settings.h"

#define MAX_SIZE 16384 /* as in the schema */

static void
unrealize_cb (GtkWindow *window, GSettings *settings)
{
  g_autoptr (GSettings) batch = cauri_settings_new_batch (settings);
  int width;
  int height;

  gtk_window_get_default_size (window, &width, &height);
  g_settings_set_int (batch, "window-width", CLAMP (width, 1, MAX_SIZE));
  g_settings_set_int (batch, "window-height", CLAMP (height, 1, MAX_SIZE));
  g_settings_set_boolean (batch, "window-maximized", gtk_window_is_maximized (window));
  g_settings_apply (batch);
}

void
cauri_window_size_keep (GtkWindow *window, GSettings *settings)
{
  g_return_if_fail (GTK_IS_WINDOW (window));
  g_return_if_fail (G_IS_SETTINGS (settings));

  gtk_window_set_default_size (window, g_settings_get_int (settings, "window-width"),
                               g_settings_get_int (settings, "window-height"));
  if (g_settings_get_boolean (settings, "window-maximized"))
    gtk_window_maximize (window);

  /* Quitting destroys the window with no "close-request". */
  g_signal_connect_object (window, "unrealize", G_CALLBACK (unrealize_cb), settings, 0);
}
