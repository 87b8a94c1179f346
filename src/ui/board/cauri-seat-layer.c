/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "cauri-seat-layer.h"

struct _CauriSeatLayer
{
  CauriStage parent_instance;

  CauriTable *table;
  const CauriLayout *layout;
};

G_DEFINE_FINAL_TYPE (CauriSeatLayer, cauri_seat_layer, CAURI_TYPE_STAGE)

static void
draw (CauriSeatLayer *self)
{
  g_autoptr (CauriCast) cast = cauri_cast_new ();

  cauri_cast_put_seats (cast, self->table, self->layout);
  cauri_stage_show (CAURI_STAGE (self), cast);
}

static void
changed_cb (CauriSeatLayer *self)
{
  if (!cauri_table_is_telling (self->table))
    draw (self);
}

static void
event_cb (CauriSeatLayer *self, const CauriEvent *event)
{
  if (event->type == CAURI_EVENT_TURN || cauri_event_is_blow (event))
    draw (self);
}

static void
cauri_seat_layer_finalize (GObject *object)
{
  g_object_unref (CAURI_SEAT_LAYER (object)->table);

  G_OBJECT_CLASS (cauri_seat_layer_parent_class)->finalize (object);
}

static void
cauri_seat_layer_class_init (CauriSeatLayerClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = cauri_seat_layer_finalize;
}

static void
cauri_seat_layer_init (CauriSeatLayer *self)
{
}

CauriSeatLayer *
cauri_seat_layer_new (CauriTable *table)
{
  CauriSeatLayer *self = g_object_new (CAURI_TYPE_SEAT_LAYER, NULL);

  self->table = g_object_ref (table);
  g_signal_connect_object (table, "changed", G_CALLBACK (changed_cb), self, G_CONNECT_SWAPPED);
  g_signal_connect_object (table, "event", G_CALLBACK (event_cb), self, G_CONNECT_SWAPPED);

  return self;
}

void
cauri_seat_layer_set_layout (CauriSeatLayer *self, const CauriLayout *layout)
{
  self->layout = layout;
  draw (self);
}
