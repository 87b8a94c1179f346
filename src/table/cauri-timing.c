/* SPDX-License-Identifier: GPL-3.0-or-later */

/* An ordinary turn of another seat is to take a second. What a person did needs no time to be read,
 * and a flourish goes on while the game does, so it is given only its first beat. */

#include "config.h"

#include "cauri-timing.h"

#include <math.h>

#include "cauri-moment.h"

static CauriTiming
time_trip (const CauriEvent *event, CauriMomentKind moment)
{
  double rest = moment == CAURI_MOMENT_HOME ? 450 : 70;

  if (moment == CAURI_MOMENT_CAPTURE)
    return (CauriTiming){ 600, rest };

  if (event->type != CAURI_EVENT_MOVED || event->steps == 0 || event->value == CAURI_PART_SWAP)
    return (CauriTiming){ 360, rest };

  /* The longer the walk, the quicker its steps: 6 take half a second, and 20 a whole one. */
  return (CauriTiming){ MAX (160 * pow (event->n_path, 0.62), 220), rest };
}

CauriTiming
cauri_timing_of_event (const CauriTold *told, const CauriEvent *event, unsigned seats)
{
  CauriMomentKind moment = cauri_moment_of_event (told, event, seats).kind;
  gboolean own = (seats & 1U << event->seat) != 0;

  if (told->n_moving > 0)
    return time_trip (event, moment);

  switch (event->type)
    {
    case CAURI_EVENT_THROWN:
      return (CauriTiming){ own ? 480 : 350, event->reason.why == CAURI_WHY_OPENING ? 400
                                             : own                                  ? 0
                                                                                    : 130 };

    case CAURI_EVENT_LAPSED:
      return (CauriTiming){ 0, moment == CAURI_MOMENT_SIXES ? 1100 : own ? 500 : 100 };

    case CAURI_EVENT_DECLINED:
      return (CauriTiming){ 0, own ? 0 : 150 };

    case CAURI_EVENT_BONUS:
      return (CauriTiming){ 0, own ? 200 : 450 };

    case CAURI_EVENT_DEALT:
      return (CauriTiming){ 800 };

    case CAURI_EVENT_REDRAWN:
      return (CauriTiming){ 450 };

    case CAURI_EVENT_EXCHANGED:
      return (CauriTiming){ 600 };

    case CAURI_EVENT_PLAYED:
      return (CauriTiming){ 240, own ? 0 : 190 };

    case CAURI_EVENT_DISCARDED:
    case CAURI_EVENT_FOLDED:
      return (CauriTiming){ 240, own ? 100 : 360 };

    case CAURI_EVENT_TIED:
    case CAURI_EVENT_BEGINS:
    case CAURI_EVENT_PLACED:
      return (CauriTiming){ 0, 600 };

    default:
      return (CauriTiming){ 0 };
    }
}
