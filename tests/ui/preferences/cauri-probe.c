/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "cauri-probe.h"

#include "setup/cauri-settings.h"
#include "ui/widgets/cauri-dialog.h"

#ifdef __SANITIZE_ADDRESS__
#include <sanitizer/lsan_interface.h>

/* GLib leaks its first table of quarks on purpose when that is outgrown. It is allocated as the
 * libraries load, with a stack too short to suppress, so that stretch is not watched. */
__attribute__ ((used, section (".preinit_array"))) static void (*const before_libraries) (void) =
  __lsan_disable;

__attribute__ ((constructor)) static void
after_libraries (void)
{
  __lsan_enable ();
}
#else
#define __lsan_disable()
#define __lsan_enable()
#endif

void
cauri_probe_init (int *argc, char ***argv)
{
  g_setenv ("GSETTINGS_BACKEND", "memory", TRUE);
  g_setenv ("GTK_A11Y", "test", TRUE);
  /* GTK's module scan and the GL driver each lose a few bytes as they start. */
  __lsan_disable ();
  gtk_test_init (argc, argv, NULL);
  __lsan_enable ();
  adw_init ();
  g_object_set (gtk_settings_get_default (), "gtk-enable-animations", FALSE, NULL);
}

static void
on_new_game (CauriProbe *probe)
{
  probe->n_new_games++;
}

static void
reset_settings (GSettings *settings)
{
  g_autoptr (GSettingsSchema) schema = NULL;
  g_auto (GStrv) keys = NULL;

  g_object_get (settings, "settings-schema", &schema, NULL);
  keys = g_settings_schema_list_keys (schema);
  for (char **key = keys; *key != NULL; key++)
    g_settings_reset (settings, *key);
}

static void
set_up (CauriProbe *probe, gconstpointer data)
{
  g_autoptr (GSimpleActionGroup) actions = g_simple_action_group_new ();
  g_autoptr (GSimpleAction) new_game = g_simple_action_new ("new-game", NULL);

  probe->settings = cauri_settings_new ();
  reset_settings (probe->settings);

  /* Without a compositor, the border takes 5 px on each side. */
  probe->window = g_object_new (ADW_TYPE_WINDOW, "width-request", 370, "height-request", 610, NULL);
  g_signal_connect_swapped (new_game, "activate", G_CALLBACK (on_new_game), probe);
  g_action_map_add_action (G_ACTION_MAP (actions), G_ACTION (new_game));
  gtk_widget_insert_action_group (GTK_WIDGET (probe->window), "win", G_ACTION_GROUP (actions));
  /* GTK 4.22 leaks a dialog that has no widget to give the focus back to. */
  adw_window_set_content (ADW_WINDOW (probe->window), gtk_button_new ());
  gtk_window_present (probe->window);
  while (gtk_widget_get_width (GTK_WIDGET (probe->window)) == 0)
    g_main_context_iteration (NULL, TRUE);
}

static void
tear_down (CauriProbe *probe, gconstpointer data)
{
  gtk_window_destroy (probe->window);
  g_object_unref (probe->settings);
}

void
cauri_probe_add (const char *path, CauriProbeFunc test)
{
  g_test_add (path, CauriProbe, NULL, set_up, test, tear_down);
}

static gboolean
is_on_show (GtkWidget *dialog)
{
  g_autoptr (GPtrArray) labels = cauri_probe_list (dialog, GTK_TYPE_LABEL);

  for (guint i = 0; i < labels->len; i++)
    if (gtk_widget_get_mapped (labels->pdata[i]) && gtk_widget_get_width (labels->pdata[i]) > 0)
      return TRUE;

  return FALSE;
}

GtkWidget *
cauri_probe_get_dialog (CauriProbe *probe)
{
  GtkWidget *dialog = cauri_dialog_get_top (probe->window);

  g_assert_nonnull (dialog);
  while (!is_on_show (dialog))
    g_main_context_iteration (NULL, TRUE);
  while (g_main_context_pending (NULL))
    g_main_context_iteration (NULL, FALSE);

  return dialog;
}

void
cauri_probe_await_close (CauriProbe *probe)
{
  while (cauri_dialog_is_open (probe->window))
    g_main_context_iteration (NULL, TRUE);
}

static void
collect (GtkWidget *widget, GType type, GPtrArray *found)
{
  if (!gtk_widget_get_visible (widget))
    return;
  if (G_TYPE_CHECK_INSTANCE_TYPE (widget, type))
    g_ptr_array_add (found, widget);

  for (GtkWidget *child = gtk_widget_get_first_child (widget); child != NULL;
       child = gtk_widget_get_next_sibling (child))
    collect (child, type, found);
}

GPtrArray *
cauri_probe_list (GtkWidget *root, GType type)
{
  GPtrArray *found = g_ptr_array_new ();

  collect (root, type, found);

  return found;
}

gpointer
cauri_probe_find (GtkWidget *root, const char *text, GType type)
{
  g_autoptr (GPtrArray) labels = cauri_probe_list (root, GTK_TYPE_LABEL);

  for (guint i = 0; i < labels->len; i++)
    if (g_str_equal (gtk_label_get_text (labels->pdata[i]), text) &&
        gtk_widget_get_ancestor (labels->pdata[i], type) != NULL)
      return gtk_widget_get_ancestor (labels->pdata[i], type);

  return NULL;
}

void
cauri_probe_click (GtkWidget *root, const char *text)
{
  GtkWidget *button = cauri_probe_find (root, text, GTK_TYPE_BUTTON);

  if (button == NULL || !gtk_widget_is_sensitive (button))
    g_error ("There is no button “%s” to click", text);

  g_signal_emit_by_name (button, "clicked");
}

char *
cauri_probe_dup_text (GtkWidget *root)
{
  g_autoptr (GPtrArray) labels = cauri_probe_list (root, GTK_TYPE_LABEL);
  GString *text = g_string_new (NULL);

  for (guint i = 0; i < labels->len; i++)
    g_string_append_printf (text, "%s\n", gtk_label_get_text (labels->pdata[i]));

  return g_string_free (text, FALSE);
}

gboolean
cauri_probe_shows (GtkWidget *root, const char *part)
{
  g_autofree char *text = cauri_probe_dup_text (root);

  return strstr (text, part) != NULL;
}

int
cauri_probe_get_min_width (GtkWidget *widget)
{
  int width;

  gtk_widget_measure (widget, GTK_ORIENTATION_HORIZONTAL, -1, &width, NULL, NULL, NULL);

  return width;
}
