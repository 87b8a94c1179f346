/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "cauri-figures.h"

#include "review/cauri-summary.h"

static void
count_event (CauriFigures *self, const CauriRules *rules, const CauriEvent *event)
{
  CauriSeatFigures *actor = &self->seats[event->seat];
  CauriSeatFigures *owner = &self->seats[event->colour % rules->n_seats];

  if (event->type == CAURI_EVENT_MOVED && event->value == CAURI_PART_WALK)
    actor->cells_walked += ABS (event->steps);

  if (event->type == CAURI_EVENT_CAPTURED)
    actor->captures += !cauri_rules_are_allies (rules, event->seat, event->colour);

  if (event->type == CAURI_EVENT_CAPTURED ||
      (event->type == CAURI_EVENT_SENT_BACK && event->to == CAURI_CELL_BASE))
    owner->pawns_lost++;
}

void
cauri_figures_init (CauriFigures *self, const CauriRecord *record)
{
  g_autofree char *help = NULL;
  CauriSummary summary;
  CauriReplay replay;
  CauriEvents events;

  g_return_if_fail (self != NULL);
  g_return_if_fail (record != NULL);

  *self = (CauriFigures){ 0 };

  cauri_replay_init (&replay, record, 0);
  while (cauri_replay_next (&replay, &events) != NULL)
    for (int i = 0; i < events.n_events; i++)
      count_event (self, replay.state.rules, &events.events[i]);

  cauri_summary_init (&summary, record);
  help = cauri_help_dup_words (summary.help);
  g_utf8_strncpy (self->help, help, sizeof self->help / 4 - 1);
}
