/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "cauri-shortcut-private.h"

#include <stdlib.h>

static uint64_t
write_flag (int flag, bool holds)
{
  return (uint64_t) holds << CAURI_SHORTCUT_PAWNS * flag;
}

static CauriLookahead
look_ahead (const CauriRules *rules, CauriSeat colour, int step)
{
  CauriCell cell = rules->route[colour][step];
  bool on_track = cauri_cell_is_track (cell);
  int to_home = rules->last_step - step;
  CauriLookahead entry = {
    write_flag (CAURI_SHORTCUT_WAITING, step == 0) |
    write_flag (CAURI_SHORTCUT_IN_LANE, cauri_cell_is_lane (cell)) |
    write_flag (CAURI_SHORTCUT_ON_TRACK, on_track) |
    write_flag (CAURI_SHORTCUT_WRAPS, on_track && cell + CAURI_SHORTCUT_STEPS > rules->track_length)
  };

  for (int steps = 0; steps <= CAURI_SHORTCUT_STEPS; steps++)
    {
      entry.flags |= write_flag (steps, steps > 0 && steps <= to_home);
      entry.ahead[steps] =
        rules->route[colour][step == 0 ? 1 : rules->last_step - abs (to_home - steps)];
    }

  return entry;
}

void
cauri_shortcut_set_up (CauriRules *rules)
{
  rules->has_shortcut = rules->throw_set.n_pieces == 1 && rules->n_pawns == CAURI_SHORTCUT_PAWNS &&
                        !rules->options.closed_lane;

  for (CauriSeat colour = 0; colour < rules->n_colours && rules->has_shortcut; colour++)
    for (int step = 0; step <= rules->last_step; step++)
      rules->lookahead[colour][rules->route[colour][step]] = look_ahead (rules, colour, step);
}

void
cauri_shortcut_ask_family (CauriState *state, CauriSeat colour, CauriUse uses, unsigned pawns)
{
  for (; pawns != 0; pawns &= pawns - 1)
    {
      int pawn = __builtin_ctz (pawns);
      CauriMove moves[CAURI_MAX_DICE_MOVES];
      CauriDiceMoves out = { moves };

      cauri_family (state)->dice.add_moves (state, colour, pawn, uses, &out);

      if (out.n_moves > 0)
        state->movers.ends[pawn] = moves[0].parts[0].to;
      else
        state->movers.pawns &= ~(1U << pawn);
    }
}
