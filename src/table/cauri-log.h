/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

/* What has happened in a game, in words: a GListModel of CauriLogEntry, oldest first. An event gets
 * its line once it has been shown, so that the log never tells how dice will fall. It is made anew
 * on "reset", and holds the last CAURI_LOG_LENGTH lines at most. */

#include "cauri-table.h"

G_BEGIN_DECLS

#define CAURI_LOG_LENGTH CAURI_RECENT_STEPS

#define CAURI_TYPE_LOG_ENTRY (cauri_log_entry_get_type ())
G_DECLARE_FINAL_TYPE (CauriLogEntry, cauri_log_entry, CAURI, LOG_ENTRY, GObject)

/* Plain text, never markup. */
const char *cauri_log_entry_get_text (CauriLogEntry *self);
/* Whom the line is about, or CAURI_NO_SEAT for the whole table. */
CauriSeat cauri_log_entry_get_seat (CauriLogEntry *self);
/* Whether it deserves to stand out, as a capture or a win does. */
gboolean cauri_log_entry_is_notable (CauriLogEntry *self);

GListModel *cauri_log_new (CauriTable *table);

G_END_DECLS
