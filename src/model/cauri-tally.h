/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

/* A few figures of a game, for each seat. */

#include "cauri-record.h"

G_BEGIN_DECLS

typedef struct
{
  guint throws;
  guint sixes;        /* dice that showed a 6 or, with cowries, graces */
  guint cells_walked; /* in either direction, by whichever pawns the seat moved */
  guint captures;     /* of other sides' pawns */
  guint pawns_lost;   /* of the seat's colour: captured, or sent back to the base */
  guint cards_played;
  guint hands_folded;
} CauriSeatTally;

typedef struct
{
  CauriSeatTally seats[CAURI_MAX_SEATS];
} CauriTally;

/* Replays the whole record. */
void cauri_tally_init (CauriTally *self, const CauriRecord *record);

G_END_DECLS
