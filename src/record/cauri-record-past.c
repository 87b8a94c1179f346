/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "cauri-record-past.h"

#include "cauri-record-private.h"
#include "cauri-step.h"

CauriStart
cauri_record_get_start (const CauriRecord *self)
{
  return (CauriStart){
    .first = self->first,
    .pawns = self->first_pawns.text[0] != '\0' ? self->first_pawns.text : NULL,
    .hands = self->has_first_hands ? self->first_hands : NULL,
  };
}

CauriSetup
cauri_record_get_first_setup (const CauriRecord *self)
{
  CauriSetup setup = self->setup;

  for (CauriSeat seat = 0; seat < setup.n_seats; seat++)
    setup.seats[seat].player = self->first_players[seat];

  return setup;
}

gboolean
cauri_record_get_handover (const CauriRecord *self, guint index, CauriHandover *handover)
{
  const CauriSeatChange *change;

  if (index >= self->seat_changes->len)
    return FALSE;

  change = &g_array_index (self->seat_changes, CauriSeatChange, index);
  *handover = (CauriHandover){ change->n_steps, change->seat, change->player };

  return TRUE;
}

static gboolean
begin_alike (const CauriRecord *a, const CauriRecord *b)
{
  for (CauriSeat seat = 0; seat < a->setup.n_seats; seat++)
    if (a->first_hands[seat].n_cards != b->first_hands[seat].n_cards ||
        memcmp (a->first_hands[seat].cards, b->first_hands[seat].cards,
                a->first_hands[seat].n_cards) != 0)
      return FALSE;

  return a->setup.preset == b->setup.preset && a->setup.n_seats == b->setup.n_seats &&
         memcmp (&a->setup.options, &b->setup.options, sizeof a->setup.options) == 0 &&
         g_str_equal (a->setup.seed, b->setup.seed) && a->first == b->first &&
         g_str_equal (a->first_pawns.text, b->first_pawns.text);
}

int
cauri_record_count_shared (const CauriRecord *self, const CauriRecord *other)
{
  g_autoptr (GString) ours = g_string_new (NULL);
  g_autoptr (GString) theirs = g_string_new (NULL);
  guint end = MIN (self->now.n_steps, other->now.n_steps);

  if (!begin_alike (self, other))
    return -1;

  for (guint i = 0; i < end; i++)
    {
      cauri_step_append_text (cauri_record_get_step (self, i), self->rules,
                              g_string_truncate (ours, 0));
      cauri_step_append_text (cauri_record_get_step (other, i), other->rules,
                              g_string_truncate (theirs, 0));
      if (!g_string_equal (ours, theirs))
        return (int) i;
    }

  return (int) end;
}

gboolean
cauri_record_continues (const CauriRecord *self, const CauriRecord *earlier)
{
  return cauri_record_count_shared (self, earlier) == (int) earlier->now.n_steps;
}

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
cauri_record_find_personal (const CauriRecord *record, guint end)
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
cauri_record_find_decision (const CauriRecord *record)
{
  g_autofree CauriMoveList *scratch = g_new (CauriMoveList, 1);
  int last = cauri_record_find_personal (record, cauri_record_get_n_steps (record));

  for (int index = last; index >= 0; index = cauri_record_find_personal (record, index))
    if (was_choice (record, index, scratch))
      return index;

  return last;
}

int
cauri_record_find_given_throw (const CauriRecord *record)
{
  for (guint index = cauri_record_get_n_steps (record); index-- > 0;)
    {
      const CauriStep *step = cauri_record_get_step (record, index);

      if (step->given && step->kind == CAURI_STEP_THROW)
        return (int) index;
    }

  return -1;
}

GArray *
cauri_record_dup_last_events (const CauriRecord *record, guint n_steps)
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
