/* SPDX-License-Identifier: GPL-3.0-or-later */

/* The chooser's offers as labelled buttons, in the order and with the digits that the board shows.
 */

#pragma once

#include <gtk/gtk.h>

#include "table/cauri-chooser.h"

G_BEGIN_DECLS

#define CAURI_TYPE_OFFER_GRID (cauri_offer_grid_get_type ())
G_DECLARE_FINAL_TYPE (CauriOfferGrid, cauri_offer_grid, CAURI, OFFER_GRID, GtkWidget)

/* @chooser must outlive the grid. */
CauriOfferGrid *cauri_offer_grid_new (CauriChooser *chooser);

/* Pictures are sized for @width and for text of @em pixels. If @brief, the buttons have only
 * numbers and pictures, and a line under them has the words of the one that is pointed at. */
void cauri_offer_grid_update (CauriOfferGrid *self, int width, int em, gboolean brief);
void cauri_offer_grid_list_buttons (CauriOfferGrid *self, GPtrArray *buttons);

G_END_DECLS
