/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "cauri-card-layer.h"

struct _CauriCardLayer
{
  CauriStage parent_instance;

  CauriTable *table;
  const CauriLayout *layout;
  gboolean in_flight;
  CauriEvent event; /* that has set them flying */
};

G_DEFINE_FINAL_TYPE (CauriCardLayer, cauri_card_layer, CAURI_TYPE_STAGE)

static void
draw (CauriCardLayer *self, double progress)
{
  g_autoptr (CauriCast) cast = cauri_cast_new ();

  cauri_cast_put_cards (cast, self->table, self->layout, self->in_flight ? &self->event : NULL,
                        progress);
  cauri_stage_show (CAURI_STAGE (self), cast);
}

static void
frame_cb (CauriCardLayer *self, double progress)
{
  if (self->in_flight)
    draw (self, progress);

  self->in_flight &= progress < 1;
}

static void
event_cb (CauriCardLayer *self, const CauriEvent *event)
{
  self->in_flight = cauri_event_moves_cards (event);
  self->event = *event;
}

/* A seat may have been handed over. */
static void
changed_cb (CauriCardLayer *self)
{
  if (self->layout != NULL && !cauri_table_is_telling (self->table))
    draw (self, 1);
}

static void
cauri_card_layer_finalize (GObject *object)
{
  g_object_unref (CAURI_CARD_LAYER (object)->table);

  G_OBJECT_CLASS (cauri_card_layer_parent_class)->finalize (object);
}

static void
cauri_card_layer_class_init (CauriCardLayerClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = cauri_card_layer_finalize;
}

static void
cauri_card_layer_init (CauriCardLayer *self)
{
}

CauriCardLayer *
cauri_card_layer_new (CauriTable *table, CauriPace *pace)
{
  CauriCardLayer *self = g_object_new (CAURI_TYPE_CARD_LAYER, NULL);

  self->table = g_object_ref (table);
  g_signal_connect_object (table, "event", G_CALLBACK (event_cb), self, G_CONNECT_SWAPPED);
  g_signal_connect_object (table, "changed", G_CALLBACK (changed_cb), self, G_CONNECT_SWAPPED);
  g_signal_connect_object (pace, "frame", G_CALLBACK (frame_cb), self, G_CONNECT_SWAPPED);

  return self;
}

void
cauri_card_layer_set_layout (CauriCardLayer *self, const CauriLayout *layout)
{
  g_autoptr (CauriCast) nothing = cauri_cast_new ();

  self->layout = layout;
  self->in_flight = FALSE;

  /* A new layout may have the old one's address. */
  cauri_stage_show (CAURI_STAGE (self), nothing);
  draw (self, 1);
}
