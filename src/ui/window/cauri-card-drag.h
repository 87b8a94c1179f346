/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Lies over the whole game, and shows a card on its way from the hand to the board. */

#pragma once

#include "ui/board/cauri-board-view.h"
#include "ui/panel/cauri-hand-view.h"

G_BEGIN_DECLS

#define CAURI_TYPE_CARD_DRAG (cauri_card_drag_get_type ())
G_DECLARE_FINAL_TYPE (CauriCardDrag, cauri_card_drag, CAURI, CARD_DRAG, GtkFixed)

/* Takes over all presses on @hand. It and @board must last as long as they can be pressed. */
GtkWidget *cauri_card_drag_new (CauriChooser *chooser, CauriHandView *hand, CauriBoardView *board);

G_END_DECLS
