/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

/* The host's end of one table: who plays there, and so what it may be sent. */

#include "record/cauri-record.h"
#include "table/cauri-table.h"

G_BEGIN_DECLS

typedef struct
{
  CauriTable *table;
  unsigned seats;      /* a bit for each seat that plays here whenever a person has it */
  CauriSeat uncovered; /* the seat that has asked to see its hand, or CAURI_NO_SEAT */
  gboolean is_own;     /* the host's, which has the seats that are no guest's */
  CauriCard gift;      /* picked here ahead of its turn in an exchange, or CAURI_CARD_NONE */
  gboolean open_hands; /* its people do not hide their cards from each other */
} CauriScreen;

CauriScreen *cauri_screen_new (unsigned seats);
void cauri_screen_free (CauriScreen *self);

/* A bit for each seat that a person plays here now. */
unsigned cauri_screen_get_people (const CauriScreen *self, const CauriRecord *record);

/* The seat of this screen that is to give later in the present exchange, and may pick its card now;
 * or CAURI_NO_SEAT. Only a guest may. */
CauriSeat cauri_screen_find_early_giver (const CauriScreen *self, const CauriRecord *record);

/* An update with all that this screen may know of @record. The rest is for the caller to fill in.
 * @events may be NULL. */
CauriUpdate *cauri_screen_dup_update (CauriScreen *self,
                                      const CauriRecord *record,
                                      CauriUpdateKind kind,
                                      GArray *events);

G_END_DECLS
