/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <gtk/gtk.h>

G_BEGIN_DECLS

/* For a widget of two children, a text and then its figure: side by side where there is room, and
 * else the figure under the text. */
GtkLayoutManager *cauri_figure_layout_new (void);

G_END_DECLS
