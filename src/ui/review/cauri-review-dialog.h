/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <gtk/gtk.h>

#include "model/coach/cauri-review.h"

G_BEGIN_DECLS

/* Takes over @owned: the game up to the chosen moment, with CAURI_MARK_REVIEW. */
typedef void (*CauriPlayOnFunc) (CauriRecord *owned, gpointer data);

/* Reviews a copy of @record. @play_on is called at most once, as the dialog closes; with NULL the
 * dialog does not offer to play on. @data must live as long as @parent. */
void cauri_review_dialog_present (GtkWidget *parent,
                                  const CauriRecord *record,
                                  CauriPlayOnFunc play_on,
                                  gpointer data);

G_END_DECLS
