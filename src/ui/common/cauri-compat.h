/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

/* All that differs between the oldest and the newest GTK and libadwaita that Cauri builds on.
 * Every text given here is plain, never markup, and already translated. */

#include <adwaita.h>

G_BEGIN_DECLS

typedef void (*CauriWidgetFunc) (GtkWidget *widget);
typedef void (*CauriConfirmFunc) (gpointer data);
/* @file is borrowed. */
typedef void (*CauriFileFunc) (GFile *file, gpointer data);

typedef struct
{
  const char *section; /* rows of one section stand together */
  const char *title;
  const char *accelerator; /* "<Control>n"; a space between alternatives, "1...9" for a range */
} CauriShortcut;

/* Dialogs are modal over the window of @parent, and are gone once closed. Those who return the
 * dialog lend it. */

/* @pages ends with NULL. */
GtkWidget *cauri_compat_present_preferences (GtkWidget *parent, AdwPreferencesPage *const *pages);
/* Shows @content under @header, an AdwHeaderBar, or under a plain one if that is NULL. The size is
 * a wish: the dialog shrinks to its window. */
GtkWidget *cauri_compat_present_dialog (GtkWidget *parent,
                                        const char *title,
                                        GtkWidget *header,
                                        GtkWidget *content,
                                        int width,
                                        int height);
/* Closes the dialog that @widget is, or is in. */
void cauri_compat_close_dialog (GtkWidget *widget);
/* The topmost dialog over @window, or NULL. A file chooser is no widget, and is not found. */
GtkWidget *cauri_compat_get_dialog (GtkWindow *window);
/* Whether any dialog is open over @window, a file chooser included. */
gboolean cauri_compat_has_dialog (GtkWindow *window);

void cauri_compat_alert (GtkWidget *parent, const char *heading, const char *body);
/* Offers Cancel and @verb, which may have a mnemonic. @confirmed is called only for @verb, and
 * only while @parent lives. */
void cauri_compat_confirm (GtkWidget *parent,
                           const char *heading,
                           const char *body,
                           const char *verb,
                           gboolean destructive,
                           CauriConfirmFunc confirmed,
                           gpointer data);
/* Asks for a *.cauri file. @suggested_name, which may be NULL, counts only for saving. @chosen is
 * not called on cancel, or after @window is gone. */
void cauri_compat_choose_file (GtkWindow *window,
                               gboolean save,
                               const char *suggested_name,
                               CauriFileFunc chosen,
                               gpointer data);
void cauri_compat_present_about (GtkWidget *parent);
void cauri_compat_present_shortcuts (GtkWidget *parent,
                                     const CauriShortcut *shortcuts,
                                     gsize n_shortcuts);

/* For adw_toast_overlay_add_toast(), which takes the reference. */
AdwToast *cauri_compat_toast_new (const char *text);
/* Shows @toast, and takes it, in the preferences that @widget is in. */
void cauri_compat_add_preferences_toast (GtkWidget *widget, AdwToast *toast);
/* Has a screen reader say @text. */
void cauri_compat_announce (GtkWidget *widget, const char *text);

/* Device pixels to a logical one; fractional where the platform tells. */
double cauri_compat_get_scale (GtkWidget *widget);
/* Calls @changed whenever that may have changed, for as long as @widget lives. Call it before
 * @widget is realized. */
void cauri_compat_watch_scale (GtkWidget *widget, CauriWidgetFunc changed);

void cauri_compat_load_css (GtkCssProvider *provider, const char *css);
/* FALSE if the system has animations off, or asks for reduced motion. */
gboolean cauri_compat_wants_animations (GtkWidget *widget);

G_END_DECLS
