/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <gtk/gtk.h>

#include "review/cauri-review.h"

#include "record/cauri-record.h"
#include "ui/widgets/cauri-dialog.h"

G_BEGIN_DECLS

/* Reviews a copy of @record. @play_on is called at most once, as the dialog closes, with the game
 * up to the chosen moment and CAURI_MARK_REVIEW. @data must live as long as @parent. */
void cauri_review_dialog_present (GtkWidget *parent,
                                  const CauriRecord *record,
                                  CauriPlayFunc play_on,
                                  gpointer data);

G_END_DECLS
