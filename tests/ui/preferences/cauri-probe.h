/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

/* Finds widgets by what they show, as a person would. */

#include <adwaita.h>

G_BEGIN_DECLS

typedef struct
{
  GtkWindow *window;
  GSettings *settings; /* at their defaults */
  int n_new_games;     /* activations of win.new-game */
} CauriProbe;

typedef void (*CauriProbeFunc) (CauriProbe *probe, gconstpointer data);

void cauri_probe_init (int *argc, char ***argv);
/* Adds a test that starts with an empty window of 360 by 600. */
void cauri_probe_add (const char *path, CauriProbeFunc test);
/* The topmost dialog, which must be there. */
GtkWidget *cauri_probe_get_dialog (CauriProbe *probe);
/* Runs the main loop until no dialog is left. */
void cauri_probe_await_close (CauriProbe *probe);

/* All widgets of @type under @root that are not hidden, in order. */
GPtrArray *cauri_probe_list (GtkWidget *root, GType type);
/* The first widget of @type round a label that reads @text, or NULL. */
gpointer cauri_probe_find (GtkWidget *root, const char *text, GType type);
void cauri_probe_click (GtkWidget *root, const char *text);
/* The text of every label, a line each. */
char *cauri_probe_dup_text (GtkWidget *root);
gboolean cauri_probe_shows (GtkWidget *root, const char *part);
int cauri_probe_get_min_width (GtkWidget *widget);

G_END_DECLS
