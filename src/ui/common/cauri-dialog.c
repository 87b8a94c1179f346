/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "cauri-dialog.h"

#include <glib/gi18n.h>

#define CHOOSING_KEY "cauri-choosing-file"

typedef struct
{
  GWeakRef window;
  const char *failure; /* the heading of an error */
  CauriFileFunc chosen;
  gpointer data;
} FileRequest;

GtkWidget *
cauri_dialog_get_top (GtkWindow *window)
{
  g_autoptr (GList) toplevels = gtk_window_list_toplevels ();

  for (GList *link = toplevels; link != NULL; link = link->next)
    if (gtk_window_get_transient_for (link->data) == window && gtk_widget_get_visible (link->data))
      {
        GtkWidget *above = cauri_dialog_get_top (link->data);

        return above != NULL ? above : link->data;
      }

  return cauri_compat_get_inner_dialog (window);
}

gboolean
cauri_dialog_is_open (GtkWindow *window)
{
  return cauri_dialog_get_top (window) != NULL ||
         g_object_get_data (G_OBJECT (window), CHOOSING_KEY) != NULL;
}

void
cauri_dialog_alert (GtkWidget *parent, const char *heading, const char *body)
{
  cauri_compat_present (parent, cauri_compat_message_new (heading, body, _ ("_Close")));
}

void
cauri_dialog_confirm (GtkWidget *parent,
                      const char *heading,
                      const char *body,
                      const char *verb,
                      gboolean destructive,
                      CauriConfirmFunc confirmed,
                      gpointer data)
{
  GtkWidget *dialog = cauri_compat_message_new (heading, body, _ ("_Cancel"));
  GClosure *closure = g_cclosure_new_swap (G_CALLBACK (confirmed), data, NULL);

  cauri_compat_message_add_verb (dialog, verb,
                                 destructive ? ADW_RESPONSE_DESTRUCTIVE : ADW_RESPONSE_SUGGESTED);
  g_object_watch_closure (G_OBJECT (parent), closure);
  g_signal_connect_closure (dialog, "response::confirm", closure, FALSE);
  cauri_compat_present (parent, dialog);
}

static void
on_file_chosen (GObject *source, GAsyncResult *result, gpointer data)
{
  g_autofree FileRequest *request = data;
  g_autoptr (GError) error = NULL;
  g_autoptr (GFile) file = g_task_propagate_pointer (G_TASK (result), &error);
  g_autoptr (GtkWidget) window = g_weak_ref_get (&request->window);

  g_weak_ref_clear (&request->window);

  if (window == NULL)
    return;

  g_object_set_data (G_OBJECT (window), CHOOSING_KEY, NULL);

  /* A destroyed window lives on while the chooser holds it, but is no longer realized. */
  if (!gtk_widget_get_realized (window))
    return;

  if (error != NULL)
    cauri_dialog_alert (window, request->failure, error->message);
  else if (file != NULL)
    request->chosen (file, request->data);
}

/* Lends the filter back. */
static GtkFileFilter *
add_filter (GListStore *filters, const char *name, const char *pattern)
{
  g_autoptr (GtkFileFilter) filter = gtk_file_filter_new ();

  gtk_file_filter_set_name (filter, name);
  gtk_file_filter_add_pattern (filter, pattern);
  g_list_store_append (filters, filter);

  return filter;
}

/* A game is saved under the very name that was picked: the chooser has asked about replacing no
 * other, and a sandbox may write no other. So Open also shows names that have no ending. Only
 * patterns can say that everywhere, since Flatpak strips a MIME type of its magic. */
static void
admit_bare_names (GtkFileFilter *filter)
{
  static const char *const patterns[] = { /* No dot among the last five characters. */
                                          "[!.]", "[!.][!.]", "[!.][!.][!.]", "[!.][!.][!.][!.]",
                                          "*[!.][!.][!.][!.][!.]",
                                          /* None in the last word, as in "Ana vs. Bo". */
                                          "* [!.]", "* [!.][!.]", "* [!.][!.][!.]",
                                          /* A number is no ending, as in "29.12.2026". */
                                          "*[0-9.][0-9]"
  };

  for (gsize i = 0; i < G_N_ELEMENTS (patterns); i++)
    gtk_file_filter_add_pattern (filter, patterns[i]);
}

void
cauri_dialog_choose_file (GtkWindow *window, const char *name, CauriFileFunc chosen, gpointer data)
{
  g_autoptr (GListStore) filters = g_list_store_new (GTK_TYPE_FILE_FILTER);
  const char *title = name != NULL ? _ ("Save Game") : _ ("Open Game");
  FileRequest *request = g_new0 (FileRequest, 1);
  GtkFileFilter *games;

  g_weak_ref_init (&request->window, window);
  request->failure = name != NULL ? _ ("Could Not Save the Game") : _ ("Could Not Open the Game");
  request->chosen = chosen;
  request->data = data;
  g_object_set_data (G_OBJECT (window), CHOOSING_KEY, request);

  games = add_filter (filters, _ ("Cauri Games"), "*" CAURI_RECORD_SUFFIX);
  if (name == NULL)
    admit_bare_names (games);
  add_filter (filters, _ ("All Files"), "*");
  cauri_compat_choose_file (window, title, name, G_LIST_MODEL (filters),
                            g_task_new (NULL, NULL, on_file_chosen, request));
}
