/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "cauri-figures.h"

#include "review/cauri-summary.h"

void
cauri_figures_init (CauriFigures *self, const CauriRecord *record)
{
  g_autofree char *help = NULL;
  CauriSummary summary;

  g_return_if_fail (self != NULL);
  g_return_if_fail (record != NULL);

  *self = (CauriFigures){ 0 };
  cauri_summary_init (&summary, record);
  for (CauriSeat seat = 0; seat < summary.n_seats; seat++)
    {
      const CauriSeatSummary *own = &summary.seats[seat];

      self->seats[seat] = (CauriSeatFigures){ own->cells_walked, own->captures, own->pawns_lost };
    }

  help = cauri_help_dup_words (summary.help);
  g_utf8_strncpy (self->help, help, sizeof self->help / 4 - 1);
}
