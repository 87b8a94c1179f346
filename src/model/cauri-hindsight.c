/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "cauri-hindsight.h"

/* More than a round of a full table, for a person who has only just sat down. */
#define MAX_MISSED 100

static gboolean
is_person (const CauriRecord *record, CauriSeat seat)
{
  return cauri_record_get_setup (record)->seats[seat].player == NULL;
}

static gboolean
is_personal (const CauriRecord *record, guint index)
{
  const CauriStep *step = cauri_record_get_step (record, index);

  return step->by_person && is_person (record, step->seat);
}

int
cauri_hindsight_find_personal (const CauriRecord *record, guint end)
{
  int index = (int) end - 1;

  while (index >= 0 && !is_personal (record, index))
    index--;

  return index;
}

static gboolean
was_choice (const CauriRecord *record, guint index, CauriMoveList *scratch)
{
  CauriReplay before;

  if (cauri_record_get_step (record, index)->kind != CAURI_STEP_MOVE)
    return FALSE;

  cauri_replay_init (&before, record, index);

  return cauri_list_moves (&before.state, scratch) > 1;
}

int
cauri_hindsight_find_decision (const CauriRecord *record)
{
  g_autofree CauriMoveList *scratch = g_new (CauriMoveList, 1);
  int last = cauri_hindsight_find_personal (record, cauri_record_get_n_steps (record));

  for (int index = last; index >= 0; index = cauri_hindsight_find_personal (record, index))
    if (was_choice (record, index, scratch))
      return index;

  return last;
}

int
cauri_hindsight_find_given_throw (const CauriRecord *record)
{
  for (guint index = cauri_record_get_n_steps (record); index-- > 0;)
    {
      const CauriStep *step = cauri_record_get_step (record, index);

      if (step->given && step->kind == CAURI_STEP_THROW)
        return (int) index;
    }

  return -1;
}

static gboolean
has_person_playing (const CauriRecord *record)
{
  return (cauri_setup_get_people (cauri_record_get_setup (record)) &
          ~cauri_record_get_state (record)->dropped) != 0;
}

guint
cauri_hindsight_count_missed (const CauriRecord *record)
{
  CauriSeat turn = cauri_record_get_state (record)->turn;
  guint n_steps = cauri_record_get_n_steps (record);
  gboolean in_present_turn = is_person (record, turn);

  if (!has_person_playing (record))
    return 0;

  for (guint missed = 0; missed < MIN (n_steps, MAX_MISSED); missed++)
    {
      const CauriStep *step = cauri_record_get_step (record, n_steps - 1 - missed);

      in_present_turn = in_present_turn && step->seat == turn && step->kind == CAURI_STEP_THROW;
      if (!in_present_turn && step->by_person && (step->seat == turn || !is_person (record, turn)))
        return missed;
    }

  return MIN (n_steps, MAX_MISSED);
}

GArray *
cauri_hindsight_dup_events (const CauriRecord *record, guint n_steps)
{
  GArray *all = g_array_new (FALSE, FALSE, sizeof (CauriEvent));
  guint end = cauri_record_get_n_steps (record);
  CauriReplay replay;
  CauriEvents events;

  cauri_replay_init (&replay, record, end - MIN (n_steps, end));
  while (cauri_replay_next (&replay, &events) != NULL)
    g_array_append_vals (all, events.events, events.n_events);

  return all;
}
