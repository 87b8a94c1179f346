/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "cauri-tally.h"

static guint
count_sixes (const CauriRules *rules, const CauriThrow *thrown)
{
  guint count = 0;

  if (rules->throw_set.kind == CAURI_THROW_COWRIES)
    return cauri_throw_get_worth (&rules->throw_set, thrown).grace;

  for (int i = 0; i < thrown->n_values; i++)
    count += thrown->values[i] == 6;

  return count;
}

static void
count_event (CauriTally *self, const CauriRules *rules, const CauriEvent *event)
{
  CauriSeatTally *actor = &self->seats[event->seat];

  switch (event->type)
    {
    case CAURI_EVENT_THROWN:
      actor->throws++;
      actor->sixes += count_sixes (rules, &event->thrown);
      break;
    case CAURI_EVENT_MOVED:
      actor->cells_walked += event->value == CAURI_PART_WALK ? ABS (event->steps) : 0;
      break;
    case CAURI_EVENT_CAPTURED:
      actor->captures += !cauri_rules_are_allies (rules, event->seat, event->colour);
      self->seats[event->colour].pawns_lost++;
      break;
    case CAURI_EVENT_SENT_BACK:
      self->seats[event->colour].pawns_lost += event->to == CAURI_CELL_BASE;
      break;
    case CAURI_EVENT_PLAYED:
      actor->cards_played++;
      break;
    default:
      break;
    }
}

void
cauri_tally_init (CauriTally *self, const CauriRecord *record)
{
  const CauriStep *step;
  CauriReplay replay;
  CauriEvents events;

  *self = (CauriTally){ 0 };
  cauri_replay_init (&replay, record, 0);
  while ((step = cauri_replay_next (&replay, &events)) != NULL)
    {
      /* Not by the event, which also tells of cards that a finished side has no more use for. */
      if (step->kind == CAURI_STEP_MOVE && step->move.uses == CAURI_USE_FOLD)
        self->seats[step->seat].hands_folded++;

      for (int i = 0; i < events.n_events; i++)
        count_event (self, replay.state.rules, &events.events[i]);
    }
}
