/* SPDX-License-Identifier: GPL-3.0-or-later */

/* The cards that everybody has seen go, as far as the game has been told. */

#pragma once

#include "cauri-table.h"

G_BEGIN_DECLS

typedef struct
{
  CauriHand of_deal[CAURI_MAX_SEATS]; /* what each seat has laid down in this deal, oldest first */
  int since_shuffle[CAURI_N_CARDS];   /* how many of each card, those included */
} CauriDiscards;

CauriDiscards cauri_discards_of (CauriTable *table);

G_END_DECLS
