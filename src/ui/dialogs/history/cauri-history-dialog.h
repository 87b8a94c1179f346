/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <gtk/gtk.h>

#include "store/cauri-history.h"

#include "record/cauri-record.h"
#include "ui/widgets/cauri-dialog.h"

G_BEGIN_DECLS

/* Shows the games and the statistics, and tells of the history's troubles meanwhile. @play is given
 * a game to open or resume, at most once, as the dialog closes. @data must live as long as
 * @parent. */
void cauri_history_dialog_present (GtkWidget *parent,
                                   CauriHistory *history,
                                   CauriPlayFunc play,
                                   gpointer data);

G_END_DECLS
