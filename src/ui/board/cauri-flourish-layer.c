/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "cauri-flourish-layer.h"

#include "staging/cauri-flourish.h"
#include "ui/cauri-compat.h"
#include "ui/draw/cauri-stage.h"

/* One for each kind of moment, since those of a move overlap. */
typedef struct
{
  CauriStage *stage;
  CauriOccasion occasion; /* of no moment while nothing is shown */
  AdwAnimation *animation;
  guint still_id;
} Show;

struct _CauriFlourishLayer
{
  GtkWidget parent_instance;

  CauriTable *table;
  CauriSprite *board;
  const CauriLayout *layout;
  Show shows[CAURI_N_MOMENTS];
};

G_DEFINE_FINAL_TYPE (CauriFlourishLayer, cauri_flourish_layer, GTK_TYPE_WIDGET)

static void
draw (double progress, gpointer data)
{
  Show *show = data;
  const CauriOccasion *occasion = &show->occasion;
  g_autoptr (CauriCast) cast = cauri_cast_new ();

  if (occasion->moment.kind != CAURI_MOMENT_NONE && (progress < 1 || occasion->stays))
    cauri_flourish_get (occasion->moment.kind)->put (cast, occasion, progress);

  cauri_stage_show (show->stage, cast);
}

static void
still_over_cb (gpointer data)
{
  Show *show = data;

  show->still_id = 0;
  draw (1, show);
}

static void
stop (Show *show)
{
  if (show->stage == NULL)
    return;

  cauri_occasion_clear (&show->occasion);
  g_clear_handle_id (&show->still_id, g_source_remove);
  adw_animation_reset (show->animation);
  draw (1, show);
}

static void
set_veil (CauriFlourishLayer *self, int veil)
{
  cauri_sprite_set_motif (
    self->board, (CauriMotif){ CAURI_MOTIF_BOARD, .number = veil, .layout = self->layout });
}

static Show *
prepare (CauriFlourishLayer *self, const CauriMoment *moment)
{
  Show *show = &self->shows[moment->kind];

  stop (show);

  if (show->stage == NULL)
    {
      show->stage = g_object_new (CAURI_TYPE_STAGE, NULL);
      show->animation = cauri_stage_animation_new (
        show->stage, cauri_flourish_get (moment->kind)->milliseconds, draw, show);
      gtk_widget_set_parent (GTK_WIDGET (show->stage), GTK_WIDGET (self));
    }

  /* The latest is in front. */
  gtk_widget_insert_before (GTK_WIDGET (show->stage), GTK_WIDGET (self), NULL);

  cauri_occasion_init (&show->occasion, moment, self->table, self->layout);
  if (show->occasion.stays)
    set_veil (self, cauri_occasion_get_veil (&show->occasion));

  return show;
}

static void
moment_cb (CauriFlourishLayer *self, const CauriMoment *moment)
{
  const CauriFlourish *flourish = cauri_flourish_get (moment->kind);
  Show *show = prepare (self, moment);

  if (cauri_compat_wants_animations (GTK_WIDGET (self)))
    {
      adw_animation_play (show->animation);
    }
  else
    {
      draw (flourish->still, show);
      show->still_id = g_timeout_add_once (flourish->milliseconds, still_over_cb, show);
    }
}

static void
cauri_flourish_layer_dispose (GObject *object)
{
  CauriFlourishLayer *self = CAURI_FLOURISH_LAYER (object);

  for (Show *show = self->shows; show < self->shows + CAURI_N_MOMENTS; show++)
    {
      stop (show);
      g_clear_object (&show->animation);

      if (show->stage != NULL)
        gtk_widget_unparent (GTK_WIDGET (g_steal_pointer (&show->stage)));
    }

  g_clear_object (&self->board);
  g_clear_object (&self->table);

  G_OBJECT_CLASS (cauri_flourish_layer_parent_class)->dispose (object);
}

static void
cauri_flourish_layer_class_init (CauriFlourishLayerClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = cauri_flourish_layer_dispose;
  gtk_widget_class_set_layout_manager_type (widget_class, GTK_TYPE_BIN_LAYOUT);
  gtk_widget_class_set_accessible_role (widget_class, GTK_ACCESSIBLE_ROLE_PRESENTATION);
}

static void
cauri_flourish_layer_init (CauriFlourishLayer *self)
{
  gtk_widget_set_can_target (GTK_WIDGET (self), FALSE);
  gtk_widget_set_overflow (GTK_WIDGET (self), GTK_OVERFLOW_HIDDEN);
}

CauriFlourishLayer *
cauri_flourish_layer_new (CauriTable *table, CauriPace *pace, CauriSprite *board)
{
  CauriFlourishLayer *self = g_object_new (CAURI_TYPE_FLOURISH_LAYER, NULL);

  self->table = g_object_ref (table);
  self->board = g_object_ref (board);
  g_signal_connect_object (pace, "moment", G_CALLBACK (moment_cb), self, G_CONNECT_SWAPPED);

  return self;
}

void
cauri_flourish_layer_set_layout (CauriFlourishLayer *self, const CauriLayout *layout)
{
  const CauriTold *told = cauri_table_get_told (self->table);

  self->layout = layout;

  for (CauriMomentKind kind = 0; kind < CAURI_N_MOMENTS; kind++)
    stop (&self->shows[kind]);

  if (told->state.phase == CAURI_PHASE_OVER)
    {
      CauriMoment end = cauri_moment_of_end (told, cauri_table_get_seats (self->table));

      draw (1, prepare (self, &end));
    }
  else
    {
      set_veil (self, 0);
    }
}
