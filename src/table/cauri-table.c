/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "cauri-table.h"

#include "art/cauri-layout.h"

/* Few steps have more than four events. */
#define MOST_RECENT_EVENTS (4 * CAURI_RECENT_STEPS)

struct _CauriTable
{
  GObject parent_instance;

  GQueue pending;      /* updates that wait for the telling of earlier ones */
  CauriUpdate *update; /* the last that was taken up */
  CauriMoveList *moves;
  CauriTold told;
  CauriWording wording;
  GArray *recent;

  GArray *events; /* of the step that is being told, or NULL */
  guint n_told;
  guint n_shown;
  gboolean telling;
  guint telling_signal; /* the one that is being emitted for an event, or 0 */
  guint n_holds;
  guint tell_id;
};

G_DEFINE_FINAL_TYPE (CauriTable, cauri_table, G_TYPE_OBJECT)

enum
{
  STEPPED,
  EVENT,
  SHOWN,
  RESET,
  CHANGED,
  INTENT,
  N_SIGNALS,
};

static guint signals[N_SIGNALS];

static void
emit_event (CauriTable *self, guint signal, guint index)
{
  CauriEvent event = g_array_index (self->events, CauriEvent, index);

  self->telling_signal = signal;
  g_signal_emit (self, signal, 0, &event);
  self->telling_signal = 0;
}

static void
end_event (CauriTable *self)
{
  if (self->recent->len >= 2 * MOST_RECENT_EVENTS)
    g_array_remove_range (self->recent, 0, self->recent->len - MOST_RECENT_EVENTS);
  g_array_append_val (self->recent, g_array_index (self->events, CauriEvent, self->n_shown));

  emit_event (self, signals[SHOWN], self->n_shown++);
}

static void
begin_event (CauriTable *self)
{
  cauri_told_advance (&self->told, self->events, self->n_told, self->update->seats);
  emit_event (self, signals[EVENT], self->n_told++);
}

static void
set_events (CauriTable *self, GArray *events)
{
  g_clear_pointer (&self->events, g_array_unref);
  self->events = events;
  self->n_told = self->n_shown = 0;
}

static void
end_step (CauriTable *self)
{
  set_events (self, NULL);
  self->telling = FALSE;
  cauri_told_settle (&self->told, self->update->view);

  if (g_queue_is_empty (&self->pending))
    g_signal_emit (self, signals[CHANGED], 0);
  else
    cauri_table_catch_up (self);
}

static gboolean
can_tell (CauriTable *self)
{
  return self->telling && self->n_holds == 0;
}

static gboolean
tell_cb (gpointer data)
{
  g_autoptr (CauriTable) self = g_object_ref (data);

  while (can_tell (self) && self->events != NULL && self->n_shown < self->events->len)
    {
      if (self->n_shown < self->n_told)
        end_event (self);
      else
        begin_event (self);
    }

  if (can_tell (self))
    end_step (self);

  if (can_tell (self))
    return G_SOURCE_CONTINUE;

  self->tell_id = 0;
  return G_SOURCE_REMOVE;
}

static void
schedule (CauriTable *self)
{
  if (self->tell_id == 0 && can_tell (self))
    self->tell_id = g_idle_add (tell_cb, self);
}

static void
list_moves (CauriTable *self)
{
  const CauriView *view = self->update->view;

  self->moves->n_moves = 0;
  if (view->seat == view->state.turn)
    cauri_list_moves (&view->state, self->moves);
}

static void
jump (CauriTable *self)
{
  /* Listeners that have yet to hear of an event must not hear of it after the reset. */
  if (self->telling_signal != 0)
    g_signal_stop_emission (self, self->telling_signal, 0);
  self->telling_signal = 0;

  set_events (self, NULL);
  self->telling = self->n_holds > 0;

  g_array_set_size (self->recent, 0);
  g_array_append_vals (self->recent, self->update->events->data, self->update->events->len);
  cauri_told_init (&self->told, self->update->view, self->recent);

  g_signal_emit (self, signals[RESET], 0);
}

static void
begin_step (CauriTable *self)
{
  set_events (self, g_array_ref (self->update->events));
  self->telling = TRUE;
  cauri_told_set_hand (&self->told, self->update->view);
  schedule (self);

  g_signal_emit (self, signals[STEPPED], 0);
}

static void
find_numbered_cells (CauriWording *wording)
{
  g_autoptr (CauriLayout) layout = cauri_layout_new (wording->rules, 0);

  for (int cell = 1; cell <= CAURI_MAX_TRACK; cell++)
    wording->numbered[cell] = cauri_layout_shows_number (layout, (CauriCell) cell);
}

static void
update_wording (CauriTable *self)
{
  unsigned seats = self->update->seats;

  self->wording.setup = &self->update->setup;
  self->wording.rules = self->update->view->state.rules;
  self->wording.you = __builtin_popcount (seats) == 1 ? __builtin_ctz (seats) : CAURI_NO_SEAT;

  if (self->update->kind == CAURI_UPDATE_JUMP)
    find_numbered_cells (&self->wording);
}

static void
take_up (CauriTable *self, CauriUpdate *update)
{
  /* Its rules last until every widget has heard of the new ones. */
  g_autoptr (CauriUpdate) old = self->update;

  self->update = update;
  update_wording (self);
  if (update->kind != CAURI_UPDATE_STATUS || update->view->seat != old->view->seat ||
      update->view->state.turn != old->view->state.turn)
    list_moves (self);

  if (update->kind == CAURI_UPDATE_JUMP)
    jump (self);
  else if (update->kind == CAURI_UPDATE_STEP)
    begin_step (self);
  else if (self->telling)
    cauri_told_set_hand (&self->told, update->view);
  else
    cauri_told_settle (&self->told, update->view);

  g_signal_emit (self, signals[CHANGED], 0);
}

static void
cauri_table_dispose (GObject *object)
{
  CauriTable *self = CAURI_TABLE (object);

  g_clear_handle_id (&self->tell_id, g_source_remove);

  G_OBJECT_CLASS (cauri_table_parent_class)->dispose (object);
}

static void
cauri_table_finalize (GObject *object)
{
  CauriTable *self = CAURI_TABLE (object);

  g_queue_clear_full (&self->pending, (GDestroyNotify) cauri_update_free);
  g_clear_pointer (&self->update, cauri_update_free);
  g_clear_pointer (&self->events, g_array_unref);
  g_array_unref (self->recent);
  g_free (self->moves);

  G_OBJECT_CLASS (cauri_table_parent_class)->finalize (object);
}

static guint
add_signal (const char *name, guint n_pointers)
{
  return g_signal_new (name, CAURI_TYPE_TABLE, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE,
                       n_pointers, G_TYPE_POINTER);
}

static void
cauri_table_class_init (CauriTableClass *klass)
{
  GObjectClass *object_class = G_OBJECT_CLASS (klass);

  object_class->dispose = cauri_table_dispose;
  object_class->finalize = cauri_table_finalize;

  signals[STEPPED] = add_signal ("stepped", 0);
  signals[EVENT] = add_signal ("event", 1);
  signals[SHOWN] = add_signal ("shown", 1);
  signals[RESET] = add_signal ("reset", 0);
  signals[CHANGED] = add_signal ("changed", 0);
  signals[INTENT] =
    g_signal_new ("intent", CAURI_TYPE_TABLE, G_SIGNAL_RUN_LAST, 0,
                  g_signal_accumulator_true_handled, NULL, NULL, G_TYPE_BOOLEAN, 1, G_TYPE_POINTER);
}

static void
cauri_table_init (CauriTable *self)
{
  self->moves = g_new (CauriMoveList, 1);
  self->recent = g_array_new (FALSE, FALSE, sizeof (CauriEvent));
}

CauriTable *
cauri_table_new (void)
{
  return g_object_new (CAURI_TYPE_TABLE, NULL);
}

void
cauri_table_push (CauriTable *self, CauriUpdate *update)
{
  g_return_if_fail (CAURI_IS_TABLE (self));
  g_return_if_fail (update != NULL);

  if (update->kind == CAURI_UPDATE_JUMP)
    g_queue_clear_full (&self->pending, (GDestroyNotify) cauri_update_free);

  g_queue_push_tail (&self->pending, update);
}

void
cauri_table_catch_up (CauriTable *self)
{
  const CauriUpdate *next;

  g_return_if_fail (CAURI_IS_TABLE (self));

  g_object_ref (self);
  while ((next = g_queue_peek_head (&self->pending)) != NULL &&
         (next->kind != CAURI_UPDATE_STEP || !self->telling))
    take_up (self, g_queue_pop_head (&self->pending));
  g_object_unref (self);
}

const CauriTold *
cauri_table_get_told (CauriTable *self)
{
  g_return_val_if_fail (CAURI_IS_TABLE (self), NULL);

  return &self->told;
}

GArray *
cauri_table_get_recent (CauriTable *self)
{
  g_return_val_if_fail (CAURI_IS_TABLE (self), NULL);

  return self->recent;
}

const CauriRules *
cauri_table_get_rules (CauriTable *self)
{
  g_return_val_if_fail (CAURI_IS_TABLE (self), NULL);

  return self->update->view->state.rules;
}

const CauriSetup *
cauri_table_get_setup (CauriTable *self)
{
  g_return_val_if_fail (CAURI_IS_TABLE (self), NULL);

  return &self->update->setup;
}

const CauriWording *
cauri_table_get_wording (CauriTable *self)
{
  g_return_val_if_fail (CAURI_IS_TABLE (self), NULL);

  return &self->wording;
}

unsigned
cauri_table_get_seats (CauriTable *self)
{
  g_return_val_if_fail (CAURI_IS_TABLE (self), 0);

  return self->update->seats;
}

unsigned
cauri_table_get_guests (CauriTable *self)
{
  g_return_val_if_fail (CAURI_IS_TABLE (self), 0);

  return self->update->guests;
}

unsigned
cauri_table_get_connected (CauriTable *self)
{
  g_return_val_if_fail (CAURI_IS_TABLE (self), 0);

  return self->update->connected;
}

const CauriFigures *
cauri_table_get_figures (CauriTable *self)
{
  g_return_val_if_fail (CAURI_IS_TABLE (self), NULL);

  return cauri_table_is_over (self) && self->update->has_figures ? &self->update->figures : NULL;
}

const CauriView *
cauri_table_get_view (CauriTable *self)
{
  g_return_val_if_fail (CAURI_IS_TABLE (self), NULL);

  return self->update->view;
}

const CauriState *
cauri_table_get_state (CauriTable *self)
{
  g_return_val_if_fail (CAURI_IS_TABLE (self), NULL);

  return &self->update->view->state;
}

const CauriMoveList *
cauri_table_get_moves (CauriTable *self)
{
  g_return_val_if_fail (CAURI_IS_TABLE (self), NULL);

  return self->moves;
}

gboolean
cauri_table_is_telling (CauriTable *self)
{
  g_return_val_if_fail (CAURI_IS_TABLE (self), FALSE);

  return self->telling;
}

gboolean
cauri_table_is_asking (CauriTable *self)
{
  g_return_val_if_fail (CAURI_IS_TABLE (self), FALSE);

  return !self->telling && g_queue_is_empty (&self->pending) && self->update->asks;
}

gboolean
cauri_table_is_over (CauriTable *self)
{
  g_return_val_if_fail (CAURI_IS_TABLE (self), FALSE);

  return !self->telling && self->told.state.phase == CAURI_PHASE_OVER;
}

gboolean
cauri_table_covers_hands (CauriTable *self)
{
  g_return_val_if_fail (CAURI_IS_TABLE (self), FALSE);

  return self->update->covers_hands;
}

gboolean
cauri_table_has_real_dice (CauriTable *self)
{
  g_return_val_if_fail (CAURI_IS_TABLE (self), FALSE);

  return self->update->real_dice;
}

gboolean
cauri_table_can_skip (CauriTable *self)
{
  g_return_val_if_fail (CAURI_IS_TABLE (self), FALSE);

  return self->update->can_skip;
}

void
cauri_table_hold (CauriTable *self)
{
  g_return_if_fail (CAURI_IS_TABLE (self));

  self->n_holds++;
  self->telling = TRUE;
}

void
cauri_table_release (CauriTable *self)
{
  g_return_if_fail (CAURI_IS_TABLE (self));
  g_return_if_fail (self->n_holds > 0);

  self->n_holds--;
  schedule (self);
}

void
cauri_table_show_draft (CauriTable *self, const CauriMove *draft)
{
  g_return_if_fail (CAURI_IS_TABLE (self));
  g_return_if_fail (draft != NULL);

  if (!self->telling)
    cauri_told_show_draft (&self->told, self->update->view, draft);
}

gboolean
cauri_table_send (CauriTable *self, CauriIntent intent)
{
  gboolean done = FALSE;

  g_return_val_if_fail (CAURI_IS_TABLE (self), FALSE);

  intent.n_steps = self->update->n_steps;
  g_signal_emit (self, signals[INTENT], 0, &intent, &done);

  return done;
}

static gboolean
answer (CauriTable *self, CauriIntent intent)
{
  intent.seat = cauri_table_get_state (self)->turn;

  return cauri_table_is_asking (self) && cauri_table_send (self, intent);
}

gboolean
cauri_table_throw (CauriTable *self)
{
  g_return_val_if_fail (CAURI_IS_TABLE (self), FALSE);

  return answer (self, (CauriIntent){ CAURI_INTENT_THROW });
}

gboolean
cauri_table_enter_throw (CauriTable *self, const CauriThrow *thrown)
{
  g_return_val_if_fail (CAURI_IS_TABLE (self), FALSE);
  g_return_val_if_fail (thrown != NULL, FALSE);

  return answer (self, (CauriIntent){ CAURI_INTENT_ENTER_THROW, .thrown = *thrown });
}

gboolean
cauri_table_play (CauriTable *self, const CauriMove *move)
{
  g_return_val_if_fail (CAURI_IS_TABLE (self), FALSE);
  g_return_val_if_fail (move != NULL, FALSE);

  return answer (self, (CauriIntent){ CAURI_INTENT_PLAY, .move = *move });
}
