/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Puts a widget's first child, the board, beside or above its last, the panel: whichever makes the
 * board larger. It gives the window the style class "narrow" while the board is above, and one of
 * "grown-1" to "grown-7" where there is room for larger text. */

#pragma once

#include "ui/panel/cauri-controls.h"

G_BEGIN_DECLS

#define CAURI_TYPE_SPLIT_LAYOUT (cauri_split_layout_get_type ())
G_DECLARE_FINAL_TYPE (CauriSplitLayout, cauri_split_layout, CAURI, SPLIT_LAYOUT, GtkLayoutManager)

/* @controls are at the top of the panel, and are kept in view. Call it before the first layout. */
void cauri_split_layout_set_controls (CauriSplitLayout *self, CauriControls *controls);

G_END_DECLS
