/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <gtk/gtk.h>

#include "store/cauri-history.h"
#include "ui/widgets/cauri-dialog.h"

G_BEGIN_DECLS

/* Reviews a copy of @record, and gives its error rate to @history, which may be NULL. @play_on is
 * called at most once, as the dialog closes, with the game up to the chosen moment and
 * CAURI_MARK_REVIEW. @data must live as long as @parent. */
void cauri_review_dialog_present (GtkWidget *parent,
                                  const CauriRecord *record,
                                  CauriHistory *history,
                                  CauriPlayFunc play_on,
                                  gpointer data);

G_END_DECLS
