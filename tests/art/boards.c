/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "boards.h"

#include <string.h>

static void
check_table (const CauriPreset *preset,
             const CauriOptions *options,
             int n_seats,
             BoardFunc func,
             gboolean turned)
{
  CauriRules rules;

  cauri_rules_init (&rules, preset, options, n_seats);

  for (CauriSeat bottom = 0; bottom < (turned ? n_seats : 1); bottom++)
    {
      g_autoptr (CauriLayout) layout = cauri_layout_new (&rules, bottom);

      g_test_message ("%s for %d, from seat %d", preset->id, n_seats, bottom);
      func (layout);
    }
}

static gboolean
changes_board (const CauriPreset *preset, const CauriOptions *options)
{
  CauriRules usual;
  CauriRules rules;

  cauri_rules_init (&usual, preset, NULL, preset->max_seats);
  cauri_rules_init (&rules, preset, options, preset->max_seats);

  return rules.n_pawns != usual.n_pawns ||
         memcmp (rules.safe, usual.safe, sizeof rules.safe) != 0 ||
         memcmp (rules.jumps, usual.jumps, sizeof rules.jumps) != 0 ||
         memcmp (rules.beside, usual.beside, sizeof rules.beside) != 0;
}

static void
check_house_rules (const CauriPreset *preset, BoardFunc func)
{
  const CauriOption *option;

  for (int i = 0; (option = cauri_option_nth (preset->family, i)) != NULL; i++)
    for (int j = 0; j < cauri_option_count_choices (option); j++)
      {
        CauriOptions options = preset->options;

        cauri_options_set (&options, option, &option->choices[j]);
        if (!changes_board (preset, &options))
          continue;

        g_test_message ("With %s=%s", option->key, option->choices[j].name);
        for (int n_seats = preset->max_seats; n_seats >= MAX (preset->min_seats, 3); n_seats -= 2)
          check_table (preset, &options, n_seats, func, FALSE);
      }
}

static gboolean
is_first_of_look (int index)
{
  for (int i = 0; i < index; i++)
    if (g_str_equal (cauri_preset_nth (i)->look, cauri_preset_nth (index)->look))
      return FALSE;

  return TRUE;
}

void
for_each_board (BoardFunc func, gboolean turned)
{
  const CauriPreset *preset;

  for (int i = 0; (preset = cauri_preset_nth (i)) != NULL; i++)
    {
      for (int n_seats = preset->min_seats; n_seats <= preset->max_seats; n_seats++)
        check_table (preset, NULL, n_seats, func, turned);
      if (is_first_of_look (i))
        check_house_rules (preset, func);
    }
}

void
for_each_look (BoardFunc func)
{
  const CauriPreset *preset;

  for (int i = 0; (preset = cauri_preset_nth (i)) != NULL; i++)
    if (is_first_of_look (i))
      {
        check_table (preset, NULL, preset->min_seats, func, FALSE);
        for (int n_seats = preset->max_seats; n_seats > MAX (preset->min_seats, 3); n_seats -= 2)
          check_table (preset, NULL, n_seats, func, FALSE);
      }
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
