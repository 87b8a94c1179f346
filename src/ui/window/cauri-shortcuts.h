/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

/* The one table of keys: it sets the accelerators and fills the Keyboard Shortcuts dialog. */

#include <gtk/gtk.h>

G_BEGIN_DECLS

void cauri_shortcuts_install (GtkApplication *application);
void cauri_shortcuts_present (GtkWidget *parent);

G_END_DECLS
