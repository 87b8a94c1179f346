/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

/* Small things that GTK takes several calls for. */

#include <adwaita.h>

G_BEGIN_DECLS

int cauri_widget_get_minimum (GtkWidget *widget, GtkOrientation orientation, int for_size);
/* The size of its text, in pixels. */
double cauri_widget_get_em (GtkWidget *widget);
void cauri_widget_set_class (GtkWidget *widget, const char *name, gboolean wanted);
/* Hides @label if @text is NULL. */
void cauri_label_show_text (GtkLabel *label, const char *text);
/* Older GTK does not give a screen reader the subtitle of a row, so this does. */
void cauri_row_set_subtitle (AdwActionRow *row, const char *text);

/* As a gesture ends: whether the button or the finger has gone up, and it was not just cancelled.
 */
gboolean cauri_gesture_is_released (GtkGesture *gesture);

/* The focus goes to the button inside a menu button, which GTK 4.8 leaves unnamed. */
void cauri_menu_button_set_accessible_label (GtkMenuButton *button, const char *label);

/* Lets the tabs that a GtkStackSwitcher has by now fit the header on a phone. */
void cauri_stack_switcher_narrow (GtkWidget *switcher);

/* For a row with a GtkStringList. Items that stay the same are left alone, as the list may be open.
 */
void cauri_combo_row_show_items (AdwComboRow *row, GStrvBuilder *builder, guint selected);

G_END_DECLS
