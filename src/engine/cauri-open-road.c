/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "cauri-open-road-private.h"

#include <stdlib.h>

static uint64_t
write_mark (int mark, bool holds)
{
  return (uint64_t) holds << CAURI_ROAD_PAWNS * mark;
}

static CauriSignpost
make_signpost (const CauriRules *rules, CauriSeat colour, int step)
{
  CauriCell cell = rules->route[colour][step];
  bool on_track = cauri_cell_is_track (cell);
  int to_home = rules->last_step - step;
  CauriSignpost signpost = { write_mark (CAURI_MARK_WAITING, step == 0) |
                             write_mark (CAURI_MARK_IN_LANE, cauri_cell_is_lane (cell)) |
                             write_mark (CAURI_MARK_ON_TRACK, on_track) |
                             write_mark (CAURI_MARK_WRAPS, on_track && cell + CAURI_ROAD_SIGHT >
                                                                         rules->track_length) };

  for (int steps = 0; steps <= CAURI_ROAD_SIGHT; steps++)
    {
      signpost.marks |= write_mark (steps, steps > 0 && steps <= to_home);
      signpost.ahead[steps] =
        rules->route[colour][step == 0 ? 1 : rules->last_step - abs (to_home - steps)];
    }

  return signpost;
}

void
cauri_road_put_up_signposts (CauriRules *rules)
{
  for (CauriSeat colour = 0; colour < rules->n_seats; colour++)
    for (int step = 0; step <= rules->last_step; step++)
      rules->signposts[colour][rules->route[colour][step]] = make_signpost (rules, colour, step);
}

void
cauri_road_ask_family (CauriState *state, CauriSeat colour, CauriUse uses, unsigned pawns)
{
  for (; pawns != 0; pawns &= pawns - 1)
    {
      int pawn = __builtin_ctz (pawns);
      CauriMove move;
      CauriDiceMoves out = { &move };

      cauri_family (state)->dice->add_moves (state, colour, pawn, uses, &out);

      if (out.n_moves > 0)
        state->play.ends[pawn] = move.parts[0].to;
      else
        state->play.movers &= ~(1U << pawn);
    }
}
