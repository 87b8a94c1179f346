/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

/* The rule book's pictures, each a CauriPicture. */

#include <gtk/gtk.h>

#include "words/rule-book/cauri-scene.h"

G_BEGIN_DECLS

#define CAURI_CARD_FIGURE_WIDTH 50

/* The whole board, with the first seat's way round and its landmarks named. */
GtkWidget *cauri_board_figure_new (const CauriRules *rules);
/* The throw or card of @outcome, beside the part of the board where it is played. */
GtkWidget *cauri_move_figure_new (const CauriOutcome *outcome);
GtkWidget *cauri_card_figure_new (const CauriRules *rules, CauriCard card);

G_END_DECLS
