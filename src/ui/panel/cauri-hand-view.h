/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

/* The viewer's cards, as buttons. While a hand is covered, only its backs are there.
 * "studied" (const char *text) tells what a card does that is clicked while others play. */

#include <gtk/gtk.h>

#include "table/cauri-chooser.h"

G_BEGIN_DECLS

#define CAURI_TYPE_HAND_VIEW (cauri_hand_view_get_type ())
G_DECLARE_FINAL_TYPE (CauriHandView, cauri_hand_view, CAURI, HAND_VIEW, GtkWidget)

/* @chooser must outlive the hand. */
CauriHandView *cauri_hand_view_new (CauriChooser *chooser);
/* Cards are as large as the width allows, up to @height. */
void cauri_hand_view_set_card_height (CauriHandView *self, int height);
/* Whether there are any cards to show. */
gboolean cauri_hand_view_has_cards (CauriHandView *self);

/* Appends the buttons of all cards shown, or of those that can be picked now. */
void cauri_hand_view_list_buttons (CauriHandView *self, gboolean all, GPtrArray *buttons);
/* The button of the card that is to have the focus first, or NULL. */
GtkWidget *cauri_hand_view_find_obvious (CauriHandView *self);
/* Begins to drag the card of @button and returns it, or CAURI_CARD_NONE if it cannot be played. */
CauriCard cauri_hand_view_lift (CauriHandView *self, GtkWidget *button);

G_END_DECLS
