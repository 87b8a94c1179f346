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

/* A ray from a point inside crosses the edge an odd number of times. */
static gboolean
outline_contains (const CauriOutline *outline, CauriPoint point)
{
  gboolean inside = FALSE;

  for (int i = 0; i < outline->n_points; i++)
    {
      CauriPoint a = outline->points[i];
      CauriPoint b = outline->points[(i + 1) % outline->n_points];

      if ((a.y > point.y) != (b.y > point.y) &&
          point.x < a.x + (b.x - a.x) * (point.y - a.y) / (b.y - a.y))
        inside = !inside;
    }

  return inside;
}

const CauriPlace *
find_place (const CauriLayout *layout, CauriPoint point)
{
  for (guint i = 0; i < layout->places->len; i++)
    {
      const CauriPlace *place = g_ptr_array_index (layout->places, i);

      if (outline_contains (&place->outline, point))
        return place;
    }

  return NULL;
}
