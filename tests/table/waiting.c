/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "waiting.h"

#include "game-test-util.h"
#include "table/cauri-moment.h"
#include "table/cauri-timing.h"

typedef struct
{
  Waiting *waiting;

  /* The present turn. */
  CauriSeat seat;
  double milliseconds;
  int n_throws;
  int n_moves;
  gboolean is_special;
} Watch;

static void
add (Tally *tally, double milliseconds)
{
  tally->milliseconds += milliseconds;
  tally->count++;
}

static void
end_turn (Watch *watch, CauriSeat next)
{
  Waiting *waiting = watch->waiting;
  gboolean is_plain = watch->seat != 0 && watch->n_throws == 1 && !watch->is_special;

  if (watch->seat != 0)
    waiting->rounds.milliseconds += watch->milliseconds;

  if (is_plain && watch->n_moves <= 1)
    add (watch->n_moves == 1 ? &waiting->ordinary : &waiting->idle, watch->milliseconds);

  waiting->rounds.count += next == 0;
  *watch = (Watch){ waiting, next };
}

static void
event_cb (CauriTable *table, const CauriEvent *event, Watch *watch)
{
  const CauriTold *told = cauri_table_get_told (table);
  CauriTiming timing = cauri_timing_of_event (told, event, cauri_table_get_seats (table));

  watch->waiting->games.milliseconds += timing.motion + timing.rest;
  watch->milliseconds += timing.motion + timing.rest;
  watch->n_throws += event->type == CAURI_EVENT_THROWN || event->cards.n_cards > 0;
  watch->n_moves += event->type == CAURI_EVENT_MOVED;
  watch->is_special |= event->type == CAURI_EVENT_DEALT || event->type == CAURI_EVENT_EXCHANGED ||
                       cauri_moment_of_event (told, event, 0).kind != CAURI_MOMENT_NONE;

  if (event->type == CAURI_EVENT_TURN)
    end_turn (watch, event->seat);
}

void
waiting_add_game (Waiting *self, const char *game, const char *seed)
{
  CauriSetup setup = setup_of (game, "human,steady,steady,steady", NULL, seed);
  g_autoptr (CauriHost) host = cauri_host_new (cauri_record_new (&setup));
  Watch watch = { self };

  g_signal_connect (table_of (host), "event", G_CALLBACK (event_cb), &watch);
  act_until (host, G_MAXUINT);
  g_signal_handlers_disconnect_by_data (table_of (host), &watch);
  self->games.count++;
}
