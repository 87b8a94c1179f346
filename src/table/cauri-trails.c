/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "cauri-trails.h"

/* More than a round of a full table, for a person who has only just sat down. */
#define MOST_TRAILS 60

static gboolean
is_decision (const CauriEvent *event)
{
  return event->type == CAURI_EVENT_MOVED || event->type == CAURI_EVENT_DECLINED ||
         event->type == CAURI_EVENT_GAVE || event->cards.n_cards > 0;
}

GArray *
cauri_trails_dup_events (CauriTable *table)
{
  GArray *trails = g_array_new (FALSE, FALSE, sizeof (CauriEvent));
  GArray *recent = cauri_table_get_recent (table);
  const CauriState *state = &cauri_table_get_told (table)->state;
  unsigned seats = cauri_table_get_seats (table) & ~(unsigned) state->dropped;
  /* A throw of the present turn leaves the trails, since the move is still to be chosen. */
  gboolean in_present_turn = (seats & 1U << state->turn) != 0;

  if (in_present_turn)
    seats = 1U << state->turn;

  for (guint i = recent->len; i-- > 0 && seats != 0 && trails->len < MOST_TRAILS;)
    {
      const CauriEvent *event = &g_array_index (recent, CauriEvent, i);
      gboolean is_own = (seats & 1U << event->seat) != 0;

      in_present_turn = in_present_turn && event->type != CAURI_EVENT_TURN;

      if (is_own &&
          (is_decision (event) || (event->type == CAURI_EVENT_THROWN && !in_present_turn)))
        break;

      if (!is_own && cauri_event_moves_pawn (event))
        g_array_prepend_vals (trails, event, 1);
    }

  return trails;
}

void
cauri_trails_list (CauriChooser *chooser, gboolean with_others, GArray *events)
{
  CauriTable *table = cauri_chooser_get_table (chooser);
  CauriState state = *cauri_table_get_state (table);
  CauriEvents begun;

  if (with_others)
    {
      g_autoptr (GArray) others = cauri_trails_dup_events (table);

      g_array_append_vals (events, others->data, others->len);
    }

  cauri_preview (&state, cauri_chooser_get_begun (chooser), &begun);
  g_array_append_vals (events, begun.events, begun.n_events);
}
