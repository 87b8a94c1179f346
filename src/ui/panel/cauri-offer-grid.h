/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

/* The chooser's offers as labelled buttons, in the order and with the digits that the board shows.
 */

#include <gtk/gtk.h>

#include "table/cauri-chooser.h"

G_BEGIN_DECLS

#define CAURI_TYPE_OFFER_GRID (cauri_offer_grid_get_type ())
G_DECLARE_FINAL_TYPE (CauriOfferGrid, cauri_offer_grid, CAURI, OFFER_GRID, GtkGrid)

/* @chooser must outlive the grid. */
CauriOfferGrid *cauri_offer_grid_new (CauriChooser *chooser);
void cauri_offer_grid_update (CauriOfferGrid *self);
void cauri_offer_grid_list_buttons (CauriOfferGrid *self, GPtrArray *buttons);

G_END_DECLS
