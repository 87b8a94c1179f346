/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

/* The log, which keeps to its newest entry unless it has been scrolled back.
 *
 * The signal "pointed" (GArray *events) gives the CauriEvents of the entry that the pointer or the
 * focus has come to, and NULL once they have left. */

#include <adwaita.h>

#include "table/cauri-table.h"

G_BEGIN_DECLS

#define CAURI_TYPE_LOG_VIEW (cauri_log_view_get_type ())
G_DECLARE_FINAL_TYPE (CauriLogView, cauri_log_view, CAURI, LOG_VIEW, AdwBin)

GtkWidget *cauri_log_view_new (CauriTable *table);

G_END_DECLS
