/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

/* What has happened in a game: a GListModel with a CauriLogEntry for each turn or deal, oldest
 * first, and CAURI_LOG_LENGTH at most.
 *
 * An event is taken in once it has been shown, so that the log never tells how dice will fall.
 * Entries never change: the last is replaced as its turn goes on, and all are on "reset". */

#include "cauri-table.h"

G_BEGIN_DECLS

#define CAURI_LOG_LENGTH 48

typedef enum
{
  CAURI_TOKEN_DIE,     /* the value is its face */
  CAURI_TOKEN_COWRIES, /* the value is what they count */
  CAURI_TOKEN_CARD,    /* the value is a CauriCard */
} CauriTokenKind;

/* Something that was thrown or laid down, to be shown as a picture. */
typedef struct
{
  CauriTokenKind kind;
  int value;
} CauriToken;

#define CAURI_TYPE_LOG_ENTRY (cauri_log_entry_get_type ())
G_DECLARE_FINAL_TYPE (CauriLogEntry, cauri_log_entry, CAURI, LOG_ENTRY, GObject)

/* Plain text, never markup. It leaves the dice and the cards to the tokens. */
const char *cauri_log_entry_get_text (CauriLogEntry *self);
/* The same for whoever sees neither the tokens nor the board. */
const char *cauri_log_entry_get_spoken (CauriLogEntry *self);
/* Whom the entry is about, or CAURI_NO_SEAT for the whole table. */
CauriSeat cauri_log_entry_get_seat (CauriLogEntry *self);
/* Whether it deserves to stand out, as a capture or a win does. */
gboolean cauri_log_entry_is_notable (CauriLogEntry *self);
/* An array of CauriToken, oldest first. */
GArray *cauri_log_entry_get_tokens (CauriLogEntry *self);
/* An array of the CauriEvents that it tells. */
GArray *cauri_log_entry_get_events (CauriLogEntry *self);

GListModel *cauri_log_new (CauriTable *table);

G_END_DECLS
