/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

/* Lays out two children, a board and its panel: side by side, or the panel below, whichever leaves
 * the board the larger square. While it is below, the window has the style class "narrow". */

#include <gtk/gtk.h>

G_BEGIN_DECLS

#define CAURI_TYPE_SPLIT_LAYOUT (cauri_split_layout_get_type ())
G_DECLARE_FINAL_TYPE (CauriSplitLayout, cauri_split_layout, CAURI, SPLIT_LAYOUT, GtkLayoutManager)

G_END_DECLS
