/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <gtk/gtk.h>

G_BEGIN_DECLS

/* Gives @window the size that it last had, and stores its size when it goes. */
void cauri_window_size_keep (GtkWindow *window, GSettings *settings);

G_END_DECLS
