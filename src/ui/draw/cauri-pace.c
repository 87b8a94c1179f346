/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "cauri-pace.h"

#include "ui/cauri-compat.h"

typedef struct
{
  GtkWidget *widget;
  CauriFrameFunc frame; /* NULL once the motion is over */
  double motion;
  double rest;
  double elapsed;
} Show;

struct _CauriPace
{
  GObject parent_instance;

  CauriTable *table;
  GtkWidget *window;
  CauriSpeed speed;
  GArray *shows;
  guint tick_id;
  gint64 last_tick;
};

G_DEFINE_FINAL_TYPE (CauriPace, cauri_pace, G_TYPE_OBJECT)

static void
advance (CauriPace *self, double milliseconds)
{
  for (guint i = self->shows->len; i-- > 0;)
    {
      Show *show = &g_array_index (self->shows, Show, i);

      show->elapsed += milliseconds;

      if (show->frame != NULL)
        show->frame (show->widget, show->elapsed < show->motion ? show->elapsed / show->motion : 1);

      if (show->elapsed >= show->motion)
        show->frame = NULL;

      if (show->elapsed >= show->motion + show->rest)
        {
          g_array_remove_index (self->shows, i);
          cauri_table_release (self->table);
        }
    }
}

static gboolean
tick_cb (GtkWidget *window, GdkFrameClock *clock, gpointer data)
{
  static const double rates[] = { [CAURI_SPEED_SLOW] = 0.6,
                                  [CAURI_SPEED_NORMAL] = 1,
                                  [CAURI_SPEED_FAST] = 2.5,
                                  [CAURI_SPEED_INSTANT] = 1e9 };
  CauriPace *self = data;
  gint64 now = MAX (gdk_frame_clock_get_frame_time (clock), self->last_tick);

  advance (self, (double) (now - self->last_tick) / 1000 * rates[self->speed]);
  self->last_tick = now;

  if (self->shows->len > 0)
    return G_SOURCE_CONTINUE;

  self->tick_id = 0;

  return G_SOURCE_REMOVE;
}

static void
drop_shows (CauriPace *self)
{
  for (; self->shows->len > 0; g_array_set_size (self->shows, self->shows->len - 1))
    cauri_table_release (self->table);
}

static void
cauri_pace_dispose (GObject *object)
{
  CauriPace *self = CAURI_PACE (object);

  if (self->tick_id != 0)
    gtk_widget_remove_tick_callback (self->window, self->tick_id);

  self->tick_id = 0;
  self->speed = CAURI_SPEED_INSTANT;
  drop_shows (self);
  g_clear_object (&self->table);

  G_OBJECT_CLASS (cauri_pace_parent_class)->dispose (object);
}

static void
cauri_pace_finalize (GObject *object)
{
  g_array_unref (CAURI_PACE (object)->shows);

  G_OBJECT_CLASS (cauri_pace_parent_class)->finalize (object);
}

static void
cauri_pace_class_init (CauriPaceClass *klass)
{
  G_OBJECT_CLASS (klass)->dispose = cauri_pace_dispose;
  G_OBJECT_CLASS (klass)->finalize = cauri_pace_finalize;
}

static void
cauri_pace_init (CauriPace *self)
{
  self->shows = g_array_new (FALSE, FALSE, sizeof (Show));
  self->speed = CAURI_SPEED_NORMAL;
}

CauriPace *
cauri_pace_new (CauriTable *table, GtkWidget *window)
{
  CauriPace *self = g_object_new (CAURI_TYPE_PACE, NULL);

  self->table = g_object_ref (table);
  self->window = window;
  g_signal_connect_object (table, "reset", G_CALLBACK (drop_shows), self, G_CONNECT_SWAPPED);

  return self;
}

CauriSpeed
cauri_pace_get_speed (CauriPace *self)
{
  return self->speed;
}

void
cauri_pace_set_speed (CauriPace *self, CauriSpeed speed)
{
  self->speed = speed;
}

void
cauri_pace_show (
  CauriPace *self, GtkWidget *widget, CauriFrameFunc frame, double motion, double rest)
{
  gboolean moves = self->speed != CAURI_SPEED_INSTANT && cauri_compat_wants_animations (widget);
  Show show = { widget, moves ? frame : NULL, motion, rest };

  if (frame != NULL)
    frame (widget, moves ? 0 : 1);

  if (self->speed == CAURI_SPEED_INSTANT)
    return;

  cauri_table_hold (self->table);
  g_array_append_val (self->shows, show);

  if (self->tick_id == 0)
    {
      self->last_tick = g_get_monotonic_time ();
      self->tick_id = gtk_widget_add_tick_callback (self->window, tick_cb, self, NULL);
    }
}
