/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <gtk/gtk.h>

G_BEGIN_DECLS

/* Every change goes into @settings at once. The button that starts the next game closes the dialog
 * and activates "win.new-game" on @parent. */
void cauri_preferences_present (GtkWidget *parent, GSettings *settings);

G_END_DECLS
