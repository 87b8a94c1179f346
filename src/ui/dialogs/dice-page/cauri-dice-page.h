/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <gtk/gtk.h>

#include "host/cauri-host.h"
#include "store/cauri-history.h"

#include "record/cauri-record.h"
#include "ui/widgets/cauri-dialog.h"

G_BEGIN_DECLS

/* Shows why the dice of @host need not be taken on trust. @play is given a new game with a typed
 * seed, at most once, as the dialog closes. @data must live as long as @parent. */
void cauri_dice_page_present (GtkWidget *parent,
                              CauriHost *host,
                              CauriHistory *history,
                              GSettings *settings,
                              CauriPlayFunc play,
                              gpointer data);

G_END_DECLS
