/* SPDX-License-Identifier: GPL-3.0-or-later */

/* The game looking back, and changing other than by a step. */

#include "cauri-game-fields.h"

#include "cauri-hindsight.h"
#include "cauri-think.h"

static int
find_entered (CauriGame *self)
{
  return self->real_dice ? cauri_hindsight_find_given_throw (self->record) : -1;
}

static void
look_back (CauriGame *self)
{
  self->can_undo =
    cauri_hindsight_find_personal (self->record, cauri_record_get_n_steps (self->record)) >= 0 ||
    find_entered (self) >= 0;
}

/* Takes @record. */
static void
jump (CauriGame *self, CauriRecord *record)
{
  /* Listeners that have yet to hear of the event must not hear of it after the reset. */
  if (self->telling_signal != 0)
    g_signal_stop_emission (self, self->telling_signal, 0);

  g_clear_pointer (&self->record, cauri_record_free);
  self->record = record;
  self->events.n_events = self->n_told = 0;
  self->told_pawns = cauri_game_get_state (self)->pawns;
  self->telling = self->n_holds > 0;
  self->telling_signal = 0;
  self->autos_paused = self->undone->len > 0;
  look_back (self);
  cauri_game_begin_position (self);
  cauri_game_announce (self, "reset");
}

/* To another moment of the same game, which keeps the marks that it has now. */
static void
jump_within (CauriGame *self, CauriRecord *record)
{
  cauri_record_add_marks_of (record, self->record);
  jump (self, record);
}

void
cauri_game_replace (CauriGame *self, CauriRecord *record)
{
  if (self->record != NULL)
    g_signal_emit_by_name (self, "leaving");

  g_ptr_array_set_size (self->undone, 0);
  jump (self, record);
}

gboolean
cauri_game_can_undo (CauriGame *self)
{
  return self->can_undo;
}

gboolean
cauri_game_can_redo (CauriGame *self)
{
  return self->undone->len > 0;
}

void
cauri_game_undo (CauriGame *self)
{
  int decision = cauri_hindsight_find_decision (self->record);
  int entered = find_entered (self);
  CauriRecord *earlier;

  if (MAX (decision, entered) < 0)
    return;

  if (!cauri_game_can_redo (self))
    g_signal_emit_by_name (self, "undoing");

  earlier = cauri_record_copy (self->record);
  cauri_record_rewind (earlier, MAX (decision, entered));
  g_ptr_array_add (self->undone, cauri_record_copy (self->record));
  jump (self, earlier);
}

void
cauri_game_redo (CauriGame *self)
{
  if (cauri_game_can_redo (self))
    jump_within (self, g_ptr_array_steal_index (self->undone, self->undone->len - 1));
}

void
cauri_game_add_mark (CauriGame *self, const char *mark)
{
  if (g_strv_contains (cauri_record_get_marks (self->record), mark))
    return;

  cauri_record_add_mark (self->record, mark);
  self->revision++;
  g_signal_emit_by_name (self, "marked");
}

void
cauri_game_set_player (CauriGame *self, CauriSeat seat, const CauriPlayer *player)
{
  g_return_if_fail (seat >= 0 && seat < cauri_game_get_setup (self)->n_seats);

  if (cauri_game_get_setup (self)->seats[seat].player == player)
    return;

  /* In mid-game, the result is no longer that of the players who are credited with it. */
  if (cauri_record_get_n_steps (self->record) > 0 &&
      cauri_game_get_state (self)->phase != CAURI_PHASE_OVER)
    cauri_record_add_mark (self->record,
                           player == NULL ? CAURI_MARK_TAKEOVER : CAURI_MARK_HANDOVER);

  cauri_record_set_player (self->record, seat, player);
  g_ptr_array_set_size (self->undone, 0);
  look_back (self);
  cauri_game_begin_position (self);
  cauri_game_announce (self, NULL);
}

gboolean
cauri_game_can_skip (CauriGame *self)
{
  unsigned people = cauri_setup_get_people (cauri_game_get_setup (self));

  return !self->skipping && cauri_game_get_state (self)->phase != CAURI_PHASE_OVER && people != 0 &&
         (people & ~cauri_game_get_state (self)->dropped) == 0;
}

static void
on_played_out (GObject *source, GAsyncResult *result, gpointer data)
{
  CauriRecord *record = cauri_play_out_finish (result);

  if (record != NULL)
    jump_within (data, record);
}

void
cauri_game_skip (CauriGame *self)
{
  if (!cauri_game_can_skip (self))
    return;

  cauri_game_stop_work (self);
  self->skipping = TRUE;
  self->work = g_cancellable_new ();
  g_ptr_array_set_size (self->undone, 0);
  cauri_play_out_async (self->record, self->work, on_played_out, self);
  cauri_game_announce (self, NULL);
}

GArray *
cauri_game_dup_recent_moves (CauriGame *self)
{
  GArray *events = cauri_game_dup_told_events (self, cauri_hindsight_count_missed (self->record));

  for (guint i = events->len; i > 0; i--)
    if (!cauri_event_moves_pawn (&g_array_index (events, CauriEvent, i - 1)))
      g_array_remove_index (events, i - 1);

  return events;
}

GArray *
cauri_game_dup_told_events (CauriGame *self, guint n_steps)
{
  GArray *told = cauri_hindsight_dup_events (self->record, n_steps);

  if (n_steps > 0)
    g_array_set_size (told, told->len - (self->events.n_events - self->n_told));

  return told;
}
