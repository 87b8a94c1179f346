/* SPDX-License-Identifier: GPL-3.0-or-later */

/* What is worth saying of a walk, for the log and the choices alike. */

#include "cauri-words-private.h"

static CauriCell
get_cell_before (const CauriEvent *walk, int index)
{
  return index > 0 ? walk->path[index - 1] : walk->from;
}

static gboolean
bounces (const CauriEvent *walk)
{
  for (int i = 1; i < walk->n_path; i++)
    if (walk->path[i] == get_cell_before (walk, i - 1))
      return TRUE;

  return FALSE;
}

static gboolean
passes_lane (const CauriRules *rules, const CauriEvent *walk)
{
  for (int i = 0; i < walk->n_path; i++)
    if (get_cell_before (walk, i) == rules->branch[walk->colour] &&
        cauri_cell_is_track (walk->path[i]))
      return TRUE;

  return FALSE;
}

CauriEnd
cauri_words_find_end (const CauriRules *rules, const CauriEvent *walk)
{
  if (walk->from == CAURI_CELL_BASE)
    return CAURI_END_OUT;

  if (walk->steps < 0)
    return CAURI_END_BACK;

  if (walk->to == CAURI_CELL_HOME)
    return CAURI_END_GOAL;

  if (!rules->has_home && cauri_cell_is_lane (walk->to) && !cauri_cell_is_lane (walk->from))
    return CAURI_END_GOAL;

  if (bounces (walk))
    return CAURI_END_BOUNCE;

  if (walk->makes_block && cauri_cell_is_track (walk->to) && !passes_lane (rules, walk))
    return CAURI_END_BLOCK;

  if (cauri_cell_is_lane (walk->to))
    return cauri_cell_is_lane (walk->from) ? CAURI_END_PLAIN : CAURI_END_LANE;

  if (passes_lane (rules, walk))
    return CAURI_END_PAST_LANE;

  if (cauri_cell_is_pocket (walk->to))
    return CAURI_END_POCKET;

  if (rules->safe[rules->footing[walk->colour][walk->to]])
    return rules->preset->board->has_castles ? CAURI_END_CASTLE : CAURI_END_SAFE;

  return CAURI_END_PLAIN;
}

int
cauri_words_get_number (const CauriRules *rules, CauriSeat colour, CauriCell cell)
{
  return cauri_cell_is_pocket (cell) ? cell - CAURI_CELL_POCKET : rules->footing[colour][cell];
}
