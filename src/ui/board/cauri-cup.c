/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "cauri-cup.h"

#define PUT_AWAY_MS 220

struct _CauriCup
{
  CauriStage parent_instance;

  CauriCupState state;
  CauriPace *pace;
  AdwAnimation *putting_away;
};

G_DEFINE_FINAL_TYPE (CauriCup, cauri_cup, CAURI_TYPE_STAGE)

static void
draw (CauriCup *self)
{
  g_autoptr (CauriCast) cast = cauri_cast_new ();

  cauri_cast_put_cup (cast, &self->state);
  cauri_stage_show (CAURI_STAGE (self), cast);
}

static void
put_away_cb (double progress, gpointer data)
{
  CauriCup *self = data;

  self->state.presence = MIN (self->state.presence, 1 - cauri_ease_in_out (progress));
  draw (self);
}

static void
reset_cb (CauriCup *self)
{
  self->state.thrown = 1;
  self->state.presence = cauri_cup_state_is_present (&self->state);

  if (adw_animation_get_state (self->putting_away) == ADW_ANIMATION_PLAYING)
    adw_animation_reset (self->putting_away);

  draw (self);
}

static void
changed_cb (CauriCup *self)
{
  if (self->state.thrown < 1)
    draw (self);
  else if (cauri_cup_state_is_present (&self->state) || self->state.presence == 0 ||
           self->state.seat == CAURI_NO_SEAT || !cauri_pace_is_animated (self->pace))
    reset_cb (self);
  else if (self->state.presence == 1)
    adw_animation_play (self->putting_away);
}

static void
event_cb (CauriCup *self, const CauriEvent *event)
{
  if (event->type == CAURI_EVENT_THROWN && event->seat == cauri_cup_state_get_seat (&self->state))
    self->state.thrown = 0;
  else if (event->type == CAURI_EVENT_BONUS || cauri_event_is_blow (event))
    draw (self);
}

static void
frame_cb (CauriCup *self, double progress)
{
  if (self->state.thrown == 1)
    return;

  self->state.thrown = progress;

  if (progress == 1)
    reset_cb (self);
  else
    draw (self);
}

static void
cauri_cup_dispose (GObject *object)
{
  CauriCup *self = CAURI_CUP (object);

  g_clear_object (&self->putting_away);
  g_clear_object (&self->pace);
  g_clear_object (&self->state.table);

  G_OBJECT_CLASS (cauri_cup_parent_class)->dispose (object);
}

static void
cauri_cup_class_init (CauriCupClass *klass)
{
  G_OBJECT_CLASS (klass)->dispose = cauri_cup_dispose;
  gtk_widget_class_set_css_name (GTK_WIDGET_CLASS (klass), "cup");
  CAURI_STAGE_CLASS (klass)->width = CAURI_CUP_WIDTH;
  CAURI_STAGE_CLASS (klass)->height = CAURI_CUP_HEIGHT;
}

static void
cauri_cup_init (CauriCup *self)
{
  self->putting_away =
    cauri_stage_animation_new (CAURI_STAGE (self), PUT_AWAY_MS, put_away_cb, self);
}

CauriCup *
cauri_cup_new (CauriTable *table, CauriPace *pace, CauriSeat seat)
{
  CauriCup *self = g_object_new (CAURI_TYPE_CUP, NULL);

  self->state.table = g_object_ref (table);
  self->pace = g_object_ref (pace);
  self->state.seat = seat;

  g_signal_connect_object (table, "event", G_CALLBACK (event_cb), self, G_CONNECT_SWAPPED);
  g_signal_connect_object (table, "changed", G_CALLBACK (changed_cb), self, G_CONNECT_SWAPPED);
  g_signal_connect_object (table, "reset", G_CALLBACK (reset_cb), self, G_CONNECT_SWAPPED);
  g_signal_connect_object (pace, "frame", G_CALLBACK (frame_cb), self, G_CONNECT_SWAPPED);
  reset_cb (self);

  return self;
}
