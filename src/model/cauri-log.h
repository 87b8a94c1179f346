/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

/* What has happened in a game, in words: a GListModel of CauriLogEntry, oldest first. It grows as
 * events are told, is made anew on "reset", and holds the last CAURI_LOG_LENGTH lines at most. */

#include "cauri-game.h"

G_BEGIN_DECLS

#define CAURI_LOG_LENGTH 300

#define CAURI_TYPE_LOG_ENTRY (cauri_log_entry_get_type ())
G_DECLARE_FINAL_TYPE (CauriLogEntry, cauri_log_entry, CAURI, LOG_ENTRY, GObject)

/* Plain text, never markup. */
const char *cauri_log_entry_get_text (CauriLogEntry *self);
/* Whom the line is about, or CAURI_NO_SEAT for the whole table. */
CauriSeat cauri_log_entry_get_seat (CauriLogEntry *self);
/* Whether it deserves to stand out, as a capture or a win does. */
gboolean cauri_log_entry_is_notable (CauriLogEntry *self);

#define CAURI_TYPE_LOG (cauri_log_get_type ())
G_DECLARE_FINAL_TYPE (CauriLog, cauri_log, CAURI, LOG, GObject)

CauriLog *cauri_log_new (CauriGame *game);

G_END_DECLS
