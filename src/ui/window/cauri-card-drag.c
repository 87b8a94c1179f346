/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "cauri-card-drag.h"

#include "art/cauri-piece-art.h"
#include "table/cauri-aim.h"
#include "ui/draw/cauri-sprite.h"
#include "ui/widgets/cauri-widgets.h"

/* The card rides above the pointer, and is smaller than in the hand, so that the pawn is seen. */
#define SHRINK 0.7
#define CLEARANCE 14

struct _CauriCardDrag
{
  GtkFixed parent_instance;

  CauriChooser *chooser;
  CauriHandView *hand;
  CauriBoardView *board;
  CauriSprite *sprite;

  GtkWidget *button; /* that is pressed, or NULL */
  CauriCard card;    /* that is lifted, or CAURI_CARD_NONE */
  CauriPoint pressed;
};

G_DEFINE_FINAL_TYPE (CauriCardDrag, cauri_card_drag, GTK_TYPE_FIXED)

/* Where the pointer is in @widget, once it has gone so far from the press. */
static CauriPoint
locate (CauriCardDrag *self, gpointer widget, double x, double y)
{
  graphene_point_t point = { (float) (self->pressed.x + x), (float) (self->pressed.y + y) };
  graphene_point_t there;

  if (!gtk_widget_compute_point (GTK_WIDGET (self->hand), widget, &point, &there))
    return cauri_point (-1, -1);

  return cauri_point (there.x, there.y);
}

static void
put_down (CauriCardDrag *self)
{
  self->button = NULL;
  self->card = CAURI_CARD_NONE;
  cauri_sprite_clear (self->sprite);
  gtk_widget_set_visible (GTK_WIDGET (self->sprite), FALSE);
}

/* Claimed at once, or the panel would take a finger's drag for scrolling. */
static void
drag_begin_cb (CauriCardDrag *self, double x, double y, GtkGesture *gesture)
{
  GtkWidget *found = gtk_widget_pick (GTK_WIDGET (self->hand), x, y, GTK_PICK_DEFAULT);

  self->pressed = cauri_point (x, y);
  self->button = found != NULL ? gtk_widget_get_ancestor (found, GTK_TYPE_BUTTON) : NULL;
  gtk_gesture_set_state (gesture, self->button != NULL ? GTK_EVENT_SEQUENCE_CLAIMED
                                                       : GTK_EVENT_SEQUENCE_DENIED);
}

static void
lift (CauriCardDrag *self)
{
  const CauriRules *rules = cauri_table_get_rules (cauri_chooser_get_table (self->chooser));
  int height = (int) (gtk_widget_get_height (self->button) * SHRINK);

  self->card = cauri_hand_view_lift (self->hand, g_steal_pointer (&self->button));
  if (self->card == CAURI_CARD_NONE)
    return;

  cauri_sprite_set_motif (self->sprite,
                          (CauriMotif){ CAURI_MOTIF_CARD, rules, .number = self->card });
  g_object_set (self->sprite, "content-height", height, "content-width",
                (int) (height * CAURI_CARD_ASPECT), "visible", TRUE, NULL);
}

static void
drag_update_cb (CauriCardDrag *self, double x, double y)
{
  GtkDrawingArea *area = GTK_DRAWING_AREA (self->sprite);
  CauriPoint point = locate (self, self, x, y);

  if (self->button != NULL && hypot (x, y) > CAURI_FINGERTIP)
    lift (self);

  if (self->card == CAURI_CARD_NONE)
    return;

  gtk_fixed_move (GTK_FIXED (self), GTK_WIDGET (area),
                  round (point.x - gtk_drawing_area_get_content_width (area) / 2.0),
                  round (point.y - gtk_drawing_area_get_content_height (area) - CLEARANCE));
  cauri_board_input_point (cauri_board_view_get_input (self->board),
                           locate (self, self->board, x, y));
}

static void
drag_end_cb (CauriCardDrag *self, double x, double y, GtkGesture *gesture)
{
  gboolean released = cauri_gesture_is_released (gesture);
  GtkWidget *button = self->button;
  CauriCard card = self->card;
  CauriPoint point =
    button != NULL ? locate (self, button, x, y) : locate (self, self->board, x, y);

  put_down (self);
  if (card != CAURI_CARD_NONE && released)
    cauri_board_input_drop_card (cauri_board_view_get_input (self->board), card, point);
  else if (card != CAURI_CARD_NONE)
    cauri_chooser_drop_card (self->chooser, card, NULL);
  else if (button != NULL && released && gtk_widget_contains (button, point.x, point.y))
    g_signal_emit_by_name (button, "clicked");
}

/* Escape, an undo or a new game takes the card out of the hand. A press that began before the
 * question was not an answer to it. */
static void
asked_cb (CauriCardDrag *self)
{
  if (!cauri_chooser_is_carrying (self->chooser))
    put_down (self);
}

static void
cauri_card_drag_dispose (GObject *object)
{
  g_clear_object (&CAURI_CARD_DRAG (object)->chooser);

  G_OBJECT_CLASS (cauri_card_drag_parent_class)->dispose (object);
}

static void
cauri_card_drag_class_init (CauriCardDragClass *klass)
{
  G_OBJECT_CLASS (klass)->dispose = cauri_card_drag_dispose;
  gtk_widget_class_set_css_name (GTK_WIDGET_CLASS (klass), "carddrag");
  gtk_widget_class_set_accessible_role (GTK_WIDGET_CLASS (klass), GTK_ACCESSIBLE_ROLE_PRESENTATION);
}

static void
cauri_card_drag_init (CauriCardDrag *self)
{
  self->sprite = cauri_sprite_new ();
  gtk_fixed_put (GTK_FIXED (self), GTK_WIDGET (self->sprite), 0, 0);
  gtk_widget_set_can_target (GTK_WIDGET (self), FALSE);
  put_down (self);
}

GtkWidget *
cauri_card_drag_new (CauriChooser *chooser, CauriHandView *hand, CauriBoardView *board)
{
  CauriCardDrag *self = g_object_new (CAURI_TYPE_CARD_DRAG, NULL);
  GtkEventController *drag = GTK_EVENT_CONTROLLER (gtk_gesture_drag_new ());

  self->chooser = g_object_ref (chooser);
  self->hand = hand;
  self->board = board;

  gtk_event_controller_set_propagation_phase (drag, GTK_PHASE_CAPTURE);
  gtk_widget_add_controller (GTK_WIDGET (hand), drag);
  g_signal_connect_object (drag, "drag-begin", G_CALLBACK (drag_begin_cb), self, G_CONNECT_SWAPPED);
  g_signal_connect_object (drag, "drag-update", G_CALLBACK (drag_update_cb), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (drag, "drag-end", G_CALLBACK (drag_end_cb), self, G_CONNECT_SWAPPED);
  g_signal_connect_object (chooser, "changed", G_CALLBACK (asked_cb), self, G_CONNECT_SWAPPED);

  return GTK_WIDGET (self);
}
