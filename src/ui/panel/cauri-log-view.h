/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

/* The log, which keeps to its newest line unless it has been scrolled back. */

#include <adwaita.h>

#include "table/cauri-table.h"

G_BEGIN_DECLS

#define CAURI_TYPE_LOG_VIEW (cauri_log_view_get_type ())
G_DECLARE_FINAL_TYPE (CauriLogView, cauri_log_view, CAURI, LOG_VIEW, AdwBin)

/* @table must outlive the view. */
GtkWidget *cauri_log_view_new (CauriTable *table);

G_END_DECLS
