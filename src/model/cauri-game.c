/* SPDX-License-Identifier: GPL-3.0-or-later */

/* The game going forward: steps, and the telling of their events. */

#include "cauri-game-fields.h"

#include "cauri-think.h"

#define NO_ANSWER (-1)

G_DEFINE_FINAL_TYPE (CauriGame, cauri_game, G_TYPE_OBJECT)

enum
{
  PROP_AUTO_THROW = 1,
  PROP_AUTO_MOVE,
  PROP_REAL_DICE,
  PROP_CAN_UNDO,
  PROP_CAN_REDO,
  N_PROPS,
};

static const char *const event_signal_names[CAURI_N_EVENT_TYPES] = {
  [CAURI_EVENT_THROWN] = "thrown",       [CAURI_EVENT_DEALT] = "dealt",
  [CAURI_EVENT_SHUFFLED] = "dealt",      [CAURI_EVENT_REDRAWN] = "dealt",
  [CAURI_EVENT_GAVE] = "played",         [CAURI_EVENT_EXCHANGED] = "played",
  [CAURI_EVENT_PLAYED] = "played",       [CAURI_EVENT_DISCARDED] = "played",
  [CAURI_EVENT_FOLDED] = "played",       [CAURI_EVENT_MOVED] = "moved",
  [CAURI_EVENT_CAPTURED] = "captured",   [CAURI_EVENT_SENT_BACK] = "captured",
  [CAURI_EVENT_BONUS] = "earned",        [CAURI_EVENT_AGAIN] = "earned",
  [CAURI_EVENT_DECLINED] = "lapsed",     [CAURI_EVENT_LAPSED] = "lapsed",
  [CAURI_EVENT_FINISHED] = "finished",   [CAURI_EVENT_PLACED] = "finished",
  [CAURI_EVENT_TURN] = "turn-changed",   [CAURI_EVENT_OVER] = "over",
  [CAURI_EVENT_TIED] = "turn-changed",   [CAURI_EVENT_BEGINS] = "turn-changed",
  [CAURI_EVENT_LANES_OPENED] = "earned",
};

static GParamSpec *properties[N_PROPS];
static guint event_signals[CAURI_N_EVENT_TYPES];
static guint event_signal;
static guint changed_signal;

static gboolean advance (gpointer data);

static CauriPhase
get_phase (CauriGame *self)
{
  return cauri_game_get_state (self)->phase;
}

static gboolean
is_persons_turn (CauriGame *self)
{
  return get_phase (self) != CAURI_PHASE_DEAL && get_phase (self) != CAURI_PHASE_OVER &&
         cauri_game_get_setup (self)->seats[cauri_game_get_state (self)->turn].player == NULL;
}

gboolean
cauri_game_wants_real_dice (CauriGame *self)
{
  return self->real_dice && get_phase (self) == CAURI_PHASE_THROW;
}

gboolean
cauri_game_will_ask (CauriGame *self)
{
  gboolean automatic = get_phase (self) == CAURI_PHASE_THROW
                         ? self->auto_throw
                         : self->auto_move && self->moves->n_moves == 1;

  return cauri_game_wants_real_dice (self) ||
         (is_persons_turn (self) && (self->autos_paused || !automatic));
}

static gboolean
can_step_unasked (CauriGame *self)
{
  return get_phase (self) != CAURI_PHASE_OVER && self->work == NULL && !cauri_game_will_ask (self);
}

static gboolean
has_next (CauriGame *self)
{
  return self->n_holds == 0 && (self->telling || can_step_unasked (self));
}

static void
schedule (CauriGame *self)
{
  if (self->advance_id == 0 && has_next (self))
    self->advance_id = g_idle_add (advance, self);
}

static void
notify_if_changed (CauriGame *self, int property, gboolean *said, gboolean value)
{
  if (*said == value)
    return;

  *said = value;
  g_object_notify_by_pspec (G_OBJECT (self), properties[property]);
}

void
cauri_game_announce (CauriGame *self, const char *signal)
{
  g_object_ref (self);
  schedule (self);

  if (signal != NULL)
    g_signal_emit_by_name (self, signal);

  notify_if_changed (self, PROP_CAN_UNDO, &self->said_can_undo, cauri_game_can_undo (self));
  notify_if_changed (self, PROP_CAN_REDO, &self->said_can_redo, cauri_game_can_redo (self));
  g_signal_emit (self, changed_signal, 0);
  g_object_unref (self);
}

void
cauri_game_stop_work (CauriGame *self)
{
  g_cancellable_cancel (self->work);
  g_clear_object (&self->work);
  self->skipping = FALSE;
}

static void
on_answer (GObject *source, GAsyncResult *result, gpointer data)
{
  int answer = cauri_think_finish (result);
  CauriGame *self = data;

  /* The position has gone, and the game may have too. */
  if (answer == NO_ANSWER)
    return;

  g_clear_object (&self->work);
  self->answer = answer;
  schedule (self);
}

void
cauri_game_begin_position (CauriGame *self)
{
  cauri_game_stop_work (self);
  self->position_revision = ++self->revision;
  self->answer = 0;

  if (cauri_list_moves (cauri_game_get_state (self), self->moves) > 1 && !is_persons_turn (self))
    {
      self->work = g_cancellable_new ();
      cauri_think_async (self->record, self->work, on_answer, self);
    }
}

/* @move is NULL for a throw or a deal, and @thrown for all but an entered throw. */
static void
make_step (CauriGame *self, const CauriMove *move, const CauriThrow *thrown)
{
  self->can_undo = self->can_undo || is_persons_turn (self) || thrown != NULL;

  if (move != NULL)
    cauri_record_play (self->record, move, &self->events);
  else if (get_phase (self) == CAURI_PHASE_DEAL)
    cauri_record_deal (self->record, NULL, &self->events);
  else
    cauri_record_throw (self->record, thrown, &self->events);

  self->n_told = 0;
  self->telling = TRUE;
  self->autos_paused = FALSE;
  g_ptr_array_set_size (self->undone, 0);
  cauri_game_begin_position (self);
  cauri_game_announce (self, "stepped");
}

/* Returns FALSE if a listener made the game jump. */
static gboolean
emit_event (CauriGame *self, guint signal, const CauriEvent *event)
{
  gboolean went_through;

  self->telling_signal = signal;
  g_signal_emit (self, signal, 0, event);
  went_through = self->telling_signal != 0;
  self->telling_signal = 0;

  return went_through;
}

static void
tell (CauriGame *self)
{
  while (self->n_holds == 0 && self->n_told < self->events.n_events)
    {
      CauriEvent event = self->events.events[self->n_told++];

      if (cauri_event_moves_pawn (&event))
        self->told_pawns.cells[event.colour][event.pawn] = event.to;

      if (!emit_event (self, event_signal, &event) ||
          !emit_event (self, event_signals[event.type], &event))
        return;
    }

  if (self->n_holds == 0)
    {
      self->telling = FALSE;
      cauri_game_announce (self, NULL);
    }
}

static gboolean
advance (gpointer data)
{
  g_autoptr (CauriGame) self = g_object_ref (data);

  if (has_next (self) && self->telling)
    tell (self);
  else if (has_next (self))
    make_step (self, self->moves->n_moves > 0 ? &self->moves->moves[self->answer] : NULL, NULL);

  if (has_next (self))
    return G_SOURCE_CONTINUE;

  self->advance_id = 0;

  return G_SOURCE_REMOVE;
}

static void
cauri_game_dispose (GObject *object)
{
  CauriGame *self = CAURI_GAME (object);

  cauri_game_stop_work (self);
  g_clear_handle_id (&self->advance_id, g_source_remove);

  G_OBJECT_CLASS (cauri_game_parent_class)->dispose (object);
}

static void
cauri_game_finalize (GObject *object)
{
  CauriGame *self = CAURI_GAME (object);

  g_clear_pointer (&self->record, cauri_record_free);
  g_ptr_array_unref (self->undone);
  g_free (self->moves);

  G_OBJECT_CLASS (cauri_game_parent_class)->finalize (object);
}

static gboolean *
get_switch (CauriGame *self, guint id)
{
  if (id == PROP_REAL_DICE)
    return &self->real_dice;

  return id == PROP_AUTO_THROW ? &self->auto_throw : &self->auto_move;
}

static void
cauri_game_get_property (GObject *object, guint id, GValue *value, GParamSpec *pspec)
{
  CauriGame *self = CAURI_GAME (object);

  if (id < PROP_CAN_UNDO)
    g_value_set_boolean (value, *get_switch (self, id));
  else
    g_value_set_boolean (value, id == PROP_CAN_UNDO ? self->can_undo : cauri_game_can_redo (self));
}

static void
cauri_game_set_property (GObject *object, guint id, const GValue *value, GParamSpec *pspec)
{
  CauriGame *self = CAURI_GAME (object);

  *get_switch (self, id) = g_value_get_boolean (value);

  if (self->record != NULL)
    cauri_game_announce (self, NULL);
}

static guint
add_signal (const char *name, gboolean has_event)
{
  guint known = g_signal_lookup (name, CAURI_TYPE_GAME);

  return known != 0 ? known
                    : g_signal_new (name, CAURI_TYPE_GAME, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                                    G_TYPE_NONE, has_event ? 1 : 0, G_TYPE_POINTER);
}

static GParamSpec *
new_switch (const char *name, GParamFlags flags)
{
  return g_param_spec_boolean (name, NULL, NULL, FALSE, flags | G_PARAM_STATIC_STRINGS);
}

static void
cauri_game_class_init (CauriGameClass *klass)
{
  GObjectClass *object_class = G_OBJECT_CLASS (klass);

  object_class->dispose = cauri_game_dispose;
  object_class->finalize = cauri_game_finalize;
  object_class->get_property = cauri_game_get_property;
  object_class->set_property = cauri_game_set_property;

  properties[PROP_AUTO_THROW] = new_switch ("auto-throw", G_PARAM_READWRITE);
  properties[PROP_AUTO_MOVE] = new_switch ("auto-move", G_PARAM_READWRITE);
  properties[PROP_REAL_DICE] = new_switch ("real-dice", G_PARAM_READWRITE);
  properties[PROP_CAN_UNDO] = new_switch ("can-undo", G_PARAM_READABLE);
  properties[PROP_CAN_REDO] = new_switch ("can-redo", G_PARAM_READABLE);
  g_object_class_install_properties (object_class, N_PROPS, properties);

  add_signal ("stepped", FALSE);
  changed_signal = add_signal ("changed", FALSE);
  add_signal ("reset", FALSE);
  add_signal ("marked", FALSE);
  add_signal ("undoing", FALSE);
  add_signal ("leaving", FALSE);
  event_signal = add_signal ("event", TRUE);
  for (int type = 0; type < CAURI_N_EVENT_TYPES; type++)
    event_signals[type] = add_signal (event_signal_names[type], TRUE);
}

static void
cauri_game_init (CauriGame *self)
{
  self->moves = g_new (CauriMoveList, 1);
  self->undone = g_ptr_array_new_with_free_func ((GDestroyNotify) cauri_record_free);
  self->kept_revision = G_MAXUINT64;
}

CauriGame *
cauri_game_new (CauriRecord *record)
{
  CauriGame *self = g_object_new (CAURI_TYPE_GAME, NULL);

  cauri_game_replace (self, record);

  return self;
}

const CauriRecord *
cauri_game_get_record (CauriGame *self)
{
  return self->record;
}

const CauriSetup *
cauri_game_get_setup (CauriGame *self)
{
  return cauri_record_get_setup (self->record);
}

const CauriRules *
cauri_game_get_rules (CauriGame *self)
{
  return cauri_record_get_rules (self->record);
}

const CauriState *
cauri_game_get_state (CauriGame *self)
{
  return cauri_record_get_state (self->record);
}

const CauriPawns *
cauri_game_get_told_pawns (CauriGame *self)
{
  return &self->told_pawns;
}

const CauriMoveList *
cauri_game_get_moves (CauriGame *self)
{
  return self->moves;
}

gboolean
cauri_game_is_telling (CauriGame *self)
{
  return self->telling;
}

gboolean
cauri_game_is_asking (CauriGame *self)
{
  return !self->telling && self->position_revision <= self->kept_revision &&
         cauri_game_will_ask (self);
}

gboolean
cauri_game_throw (CauriGame *self)
{
  if (!cauri_game_is_asking (self) || get_phase (self) != CAURI_PHASE_THROW || self->real_dice)
    return FALSE;

  make_step (self, NULL, NULL);

  return TRUE;
}

gboolean
cauri_game_enter_throw (CauriGame *self, const CauriThrow *thrown)
{
  if (!cauri_game_is_asking (self) || !cauri_game_wants_real_dice (self) ||
      !cauri_throw_is_valid (cauri_state_get_throw_set (cauri_game_get_state (self)), thrown))
    return FALSE;

  make_step (self, NULL, thrown);

  return TRUE;
}

gboolean
cauri_game_play (CauriGame *self, const CauriMove *move)
{
  CauriMove resolved = *move;

  if (!cauri_game_is_asking (self) || !cauri_resolve_move (cauri_game_get_state (self), &resolved))
    return FALSE;

  make_step (self, &resolved, NULL);

  return TRUE;
}

void
cauri_game_hold (CauriGame *self)
{
  self->n_holds++;
  self->telling = TRUE;
}

void
cauri_game_release (CauriGame *self)
{
  g_return_if_fail (self->n_holds > 0);

  self->n_holds--;
  schedule (self);
}

guint64
cauri_game_get_revision (CauriGame *self)
{
  return self->revision;
}

void
cauri_game_set_kept_revision (CauriGame *self, guint64 revision)
{
  gboolean was_asking = cauri_game_is_asking (self);

  self->kept_revision = revision;
  if (cauri_game_is_asking (self) != was_asking)
    cauri_game_announce (self, NULL);
}
