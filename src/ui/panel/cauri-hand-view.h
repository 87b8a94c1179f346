/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

/* The viewer's cards, as buttons. While a hand is covered, only its backs are there. */

#include <gtk/gtk.h>

#include "table/cauri-chooser.h"

G_BEGIN_DECLS

#define CAURI_TYPE_HAND_VIEW (cauri_hand_view_get_type ())
G_DECLARE_FINAL_TYPE (CauriHandView, cauri_hand_view, CAURI, HAND_VIEW, GtkWidget)

/* @chooser must outlive the hand. */
CauriHandView *cauri_hand_view_new (CauriChooser *chooser);
/* Appends the buttons of all cards shown, or of those that can be picked now. */
void cauri_hand_view_list_buttons (CauriHandView *self, gboolean all, GPtrArray *buttons);

G_END_DECLS
