/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "boards.h"

static void
check_table (const CauriPreset *preset, int n_seats, BoardFunc func, gboolean turned)
{
  CauriRules rules;

  cauri_rules_init (&rules, preset, NULL, n_seats);

  for (CauriSeat bottom = 0; bottom < (turned ? n_seats : 1); bottom++)
    {
      g_autoptr (CauriLayout) layout = cauri_layout_new (&rules, bottom);

      g_test_message ("%s for %d, from seat %d", preset->id, n_seats, bottom);
      func (layout);
    }
}

void
for_each_board (BoardFunc func, gboolean turned)
{
  const CauriPreset *preset;

  for (int i = 0; (preset = cauri_preset_nth (i)) != NULL; i++)
    for (int n_seats = preset->min_seats; n_seats <= preset->max_seats; n_seats++)
      check_table (preset, n_seats, func, turned);
}
