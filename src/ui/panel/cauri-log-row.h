/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

/* An entry of the log: whose turn it was, what happened, and the dice or cards as pictures. */

#include <gtk/gtk.h>

#include "table/cauri-log.h"

G_BEGIN_DECLS

/* A GtkListBoxRow. Keeps neither argument. */
GtkWidget *cauri_log_row_new (CauriLogEntry *entry, const CauriRules *rules);

G_END_DECLS
