/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <gtk/gtk.h>

G_BEGIN_DECLS

/* For four children, in this order: a board, a panel that scrolls, a graph and a bar. The last two
 * take the whole width at the bottom. The panel is beside the board or, when narrow, below it. */
GtkLayoutManager *cauri_review_layout_new (void);

G_END_DECLS
