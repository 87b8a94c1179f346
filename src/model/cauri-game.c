/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "cauri-game-private.h"

#include "cauri-hindsight.h"
#include "cauri-think.h"

#define NO_ANSWER (-1)

struct _CauriGame
{
  GObject parent_instance;

  CauriRecord *record;
  CauriMoveList *moves;
  GPtrArray *undone; /* the record as it was before each undo */
  gboolean can_undo;

  CauriEvents events; /* of the last step */
  int n_told;
  CauriPawns told_pawns;
  gboolean telling;
  guint telling_signal; /* the one that is being emitted for an event, or 0 */
  guint n_holds;
  guint advance_id;

  GCancellable *work; /* of the computer player that thinks, or of a skip */
  int answer;
  gboolean skipping;

  gboolean auto_throw;
  gboolean auto_move;
  gboolean autos_paused; /* by an undo, which they would else take back */

  guint64 revision;
  guint64 position_revision;
  guint64 kept_revision;
  gboolean said_can_undo;
  gboolean said_can_redo;
};

G_DEFINE_FINAL_TYPE (CauriGame, cauri_game, G_TYPE_OBJECT)

enum
{
  PROP_AUTO_THROW = 1,
  PROP_AUTO_MOVE,
  PROP_CAN_UNDO,
  PROP_CAN_REDO,
  N_PROPS,
};

static const char *const event_signal_names[CAURI_N_EVENT_TYPES] = {
  [CAURI_EVENT_THROWN] = "thrown",     [CAURI_EVENT_DEALT] = "dealt",
  [CAURI_EVENT_SHUFFLED] = "dealt",    [CAURI_EVENT_REDRAWN] = "dealt",
  [CAURI_EVENT_GAVE] = "played",       [CAURI_EVENT_EXCHANGED] = "played",
  [CAURI_EVENT_PLAYED] = "played",     [CAURI_EVENT_DISCARDED] = "played",
  [CAURI_EVENT_FOLDED] = "played",     [CAURI_EVENT_MOVED] = "moved",
  [CAURI_EVENT_CAPTURED] = "captured", [CAURI_EVENT_SENT_BACK] = "captured",
  [CAURI_EVENT_BONUS] = "earned",      [CAURI_EVENT_AGAIN] = "earned",
  [CAURI_EVENT_DECLINED] = "lapsed",   [CAURI_EVENT_LAPSED] = "lapsed",
  [CAURI_EVENT_FINISHED] = "finished", [CAURI_EVENT_PLACED] = "finished",
  [CAURI_EVENT_TURN] = "turn-changed", [CAURI_EVENT_OVER] = "over",
};

static GParamSpec *properties[N_PROPS];
static guint event_signals[CAURI_N_EVENT_TYPES];
static guint event_signal;
static guint stepped_signal;
static guint changed_signal;
static guint reset_signal;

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
cauri_game_will_ask (CauriGame *self)
{
  gboolean automatic = get_phase (self) == CAURI_PHASE_THROW
                         ? self->auto_throw
                         : self->auto_move && self->moves->n_moves == 1;

  return is_persons_turn (self) && (self->autos_paused || !automatic);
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

/* Emits @signal, unless it is 0, and then "changed". Listeners may do anything to the game, so it
 * must be whole before this is called, and nothing that was known of it holds afterwards. */
static void
announce (CauriGame *self, guint signal)
{
  g_object_ref (self);
  schedule (self);

  if (signal != 0)
    g_signal_emit (self, signal, 0);

  notify_if_changed (self, PROP_CAN_UNDO, &self->said_can_undo, cauri_game_can_undo (self));
  notify_if_changed (self, PROP_CAN_REDO, &self->said_can_redo, cauri_game_can_redo (self));
  g_signal_emit (self, changed_signal, 0);
  g_object_unref (self);
}

static void
stop_work (CauriGame *self)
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

/* To be called whenever the position, or who plays it, has changed. */
static void
begin_position (CauriGame *self)
{
  stop_work (self);
  self->position_revision = ++self->revision;
  self->answer = 0;

  if (cauri_list_moves (cauri_game_get_state (self), self->moves) > 1 && !is_persons_turn (self))
    {
      self->work = g_cancellable_new ();
      cauri_think_async (self->record, self->work, on_answer, self);
    }
}

/* @move is NULL for a throw or a deal. */
static void
make_step (CauriGame *self, const CauriMove *move)
{
  self->can_undo = self->can_undo || is_persons_turn (self);

  if (move != NULL)
    cauri_record_play (self->record, move, &self->events);
  else if (get_phase (self) == CAURI_PHASE_DEAL)
    cauri_record_deal (self->record, NULL, &self->events);
  else
    cauri_record_throw (self->record, NULL, &self->events);

  self->n_told = 0;
  self->telling = TRUE;
  self->autos_paused = FALSE;
  g_ptr_array_set_size (self->undone, 0);
  begin_position (self);
  announce (self, stepped_signal);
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
      announce (self, 0);
    }
}

static gboolean
advance (gpointer data)
{
  g_autoptr (CauriGame) self = g_object_ref (data);

  if (has_next (self) && self->telling)
    tell (self);
  else if (has_next (self))
    make_step (self, self->moves->n_moves > 0 ? &self->moves->moves[self->answer] : NULL);

  if (has_next (self))
    return G_SOURCE_CONTINUE;

  self->advance_id = 0;

  return G_SOURCE_REMOVE;
}

static void
look_back (CauriGame *self)
{
  self->can_undo =
    cauri_hindsight_find_personal (self->record, cauri_record_get_n_steps (self->record)) >= 0;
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
  begin_position (self);
  announce (self, reset_signal);
}

/* To another moment of the same game, which keeps the marks that it has now. */
static void
jump_within (CauriGame *self, CauriRecord *record)
{
  for (const char *const *mark = cauri_record_get_marks (self->record); *mark != NULL; mark++)
    cauri_record_add_mark (record, *mark);

  jump (self, record);
}

static void
cauri_game_dispose (GObject *object)
{
  CauriGame *self = CAURI_GAME (object);

  stop_work (self);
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

static void
cauri_game_get_property (GObject *object, guint id, GValue *value, GParamSpec *pspec)
{
  CauriGame *self = CAURI_GAME (object);

  if (id == PROP_AUTO_THROW || id == PROP_AUTO_MOVE)
    g_value_set_boolean (value, id == PROP_AUTO_THROW ? self->auto_throw : self->auto_move);
  else
    g_value_set_boolean (value, id == PROP_CAN_UNDO ? self->can_undo : cauri_game_can_redo (self));
}

static void
cauri_game_set_property (GObject *object, guint id, const GValue *value, GParamSpec *pspec)
{
  CauriGame *self = CAURI_GAME (object);

  *(id == PROP_AUTO_THROW ? &self->auto_throw : &self->auto_move) = g_value_get_boolean (value);

  if (self->record != NULL)
    announce (self, 0);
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
  properties[PROP_CAN_UNDO] = new_switch ("can-undo", G_PARAM_READABLE);
  properties[PROP_CAN_REDO] = new_switch ("can-redo", G_PARAM_READABLE);
  g_object_class_install_properties (object_class, N_PROPS, properties);

  stepped_signal = add_signal ("stepped", FALSE);
  changed_signal = add_signal ("changed", FALSE);
  reset_signal = add_signal ("reset", FALSE);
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

  jump (self, record);

  return self;
}

void
cauri_game_replace (CauriGame *self, CauriRecord *record)
{
  g_ptr_array_set_size (self->undone, 0);
  jump (self, record);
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
  if (!cauri_game_is_asking (self) || get_phase (self) != CAURI_PHASE_THROW)
    return FALSE;

  make_step (self, NULL);

  return TRUE;
}

gboolean
cauri_game_play (CauriGame *self, const CauriMove *move)
{
  CauriMove resolved = *move;

  if (!cauri_game_is_asking (self) || !cauri_resolve_move (cauri_game_get_state (self), &resolved))
    return FALSE;

  make_step (self, &resolved);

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
  CauriRecord *earlier;

  if (!self->can_undo)
    return;

  earlier = cauri_record_copy (self->record);
  cauri_record_rewind (earlier, cauri_hindsight_find_decision (earlier));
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
  announce (self, 0);
}

void
cauri_game_set_player (CauriGame *self, CauriSeat seat, const CauriPlayer *player)
{
  g_return_if_fail (seat >= 0 && seat < cauri_game_get_setup (self)->n_seats);

  if (cauri_game_get_setup (self)->seats[seat].player == player)
    return;

  cauri_record_set_player (self->record, seat, player);
  g_ptr_array_set_size (self->undone, 0);
  look_back (self);
  begin_position (self);
  announce (self, 0);
}

gboolean
cauri_game_can_skip (CauriGame *self)
{
  const CauriSetup *setup = cauri_game_get_setup (self);
  unsigned people = 0;

  for (CauriSeat seat = 0; seat < setup->n_seats; seat++)
    if (setup->seats[seat].player == NULL)
      people |= 1U << seat;

  return !self->skipping && get_phase (self) != CAURI_PHASE_OVER && people != 0 &&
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

  stop_work (self);
  self->skipping = TRUE;
  self->work = g_cancellable_new ();
  g_ptr_array_set_size (self->undone, 0);
  cauri_play_out_async (self->record, self->work, on_played_out, self);
  announce (self, 0);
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
    announce (self, 0);
}
