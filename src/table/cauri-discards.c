/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "cauri-discards.h"

CauriDiscards
cauri_discards_of (CauriTable *table)
{
  CauriDiscards discards = { 0 };
  GArray *recent;

  g_return_val_if_fail (CAURI_IS_TABLE (table), discards);

  recent = cauri_table_get_recent (table);
  for (guint i = 0; i < recent->len; i++)
    {
      const CauriEvent *event = &g_array_index (recent, CauriEvent, i);
      CauriHand *laid = &discards.of_deal[event->seat];

      if (event->type == CAURI_EVENT_DEALT)
        memset (discards.of_deal, 0, sizeof discards.of_deal);

      for (int j = 0; j < event->cards.n_cards && laid->n_cards < CAURI_MAX_HAND; j++)
        laid->cards[laid->n_cards++] = event->cards.cards[j];
    }

  for (int card = 0; card < CAURI_N_CARDS; card++)
    discards.since_shuffle[card] = cauri_table_get_told (table)->state.cards.discards[card];

  return discards;
}
