/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <gtk/gtk.h>

G_BEGIN_DECLS

/* Sets children side by side, and starts a new line where one is full. Their margins part them.
 * GtkFlowBox would do, but that Tab never leaves a group of radio buttons in it. */
GtkLayoutManager *cauri_wrap_layout_new (void);

G_END_DECLS
