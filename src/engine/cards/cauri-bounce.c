/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "cauri-cards-private.h"

#include <stdlib.h>

/* The cell that a pawn can go on to, or CAURI_CELL_NONE. */
static int
cell_ahead (const CauriState *state, const CauriPart *part, int cell)
{
  const CauriRules *rules = state->rules;
  int step = rules->step[part->colour][cell];
  int ahead = step < rules->last_step ? rules->route[part->colour][step + 1] : CAURI_CELL_NONE;

  if (cauri_cell_is_lane (ahead))
    return cauri_board_is_taken (state, part->colour, part->pawn, ahead) ? CAURI_CELL_NONE : ahead;

  return cauri_cell_is_track (cell) ? cauri_rules_wrap (rules, cell + 1) : ahead;
}

static int
cell_behind (const CauriRules *rules, CauriSeat colour, int cell)
{
  if (cell == CAURI_CELL_START || cell == CAURI_CELL_LANE + 1)
    return rules->branch[colour];

  return cauri_cell_is_lane (cell) ? cell - 1 : cauri_rules_wrap (rules, cell - 1);
}

int
cauri_bounce_trace (const CauriState *state, const CauriPart *part, CauriCell *path)
{
  bool forward = part->steps > 0;
  int cell = part->from;

  for (int i = 0; i < abs (part->steps); i++)
    {
      int ahead = forward ? cell_ahead (state, part, cell) : CAURI_CELL_NONE;

      forward = ahead != CAURI_CELL_NONE;
      cell = forward ? ahead : cell_behind (state->rules, part->colour, cell);
      path[i] = (CauriCell) cell;
    }

  return abs (part->steps);
}
