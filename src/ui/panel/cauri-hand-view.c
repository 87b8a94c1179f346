/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "cauri-hand-view.h"

#include <glib/gi18n.h>

#include "art/cauri-piece-art.h"
#include "ui/draw/cauri-sprite.h"
#include "words/cauri-words.h"

#define SMALLEST_CARD 46
#define LARGEST_CARD 84
/* How far the picked card stands out. */
#define LIFT 7
/* How much of a card's width shows, at least, when cards overlap. */
#define SHOWING 0.88

struct _CauriHandView
{
  GtkWidget parent_instance;

  CauriChooser *chooser;
  CauriHand hand;
  int picked; /* of several alike cards, the one that was clicked */
  GtkWidget *buttons[CAURI_MAX_HAND];
  CauriSprite *sprites[CAURI_MAX_HAND];
};

G_DEFINE_FINAL_TYPE (CauriHandView, cauri_hand_view, GTK_TYPE_WIDGET)

static int
index_of (CauriHandView *self, GtkWidget *button)
{
  int index = 0;

  while (self->buttons[index] != button)
    index++;

  return index;
}

static gboolean
is_picked (CauriHandView *self, int index)
{
  CauriCard card = cauri_use_get_card (cauri_chooser_get_begun (self->chooser)->uses);

  return card != CAURI_CARD_NONE && self->hand.cards[index] == card && index == self->picked;
}

static char *
dup_card_description (CauriHandView *self, CauriCard card, gboolean refused)
{
  CauriTable *table = cauri_chooser_get_table (self->chooser);
  const CauriState *state = cauri_table_get_state (table);
  g_autofree char *effect = cauri_words_dup_card_effect (state->rules, card);
  g_autofree char *reason =
    refused ? cauri_words_dup_reason (cauri_table_get_wording (table),
                                      cauri_explain_use (state, CAURI_USE_CARD + card))
            : NULL;

  return g_strjoin ("\n", effect, reason, NULL);
}

static void
update_card (CauriHandView *self, int index)
{
  GtkWidget *button = self->buttons[index];
  CauriCard card = self->hand.cards[index];
  gboolean hidden = card == CAURI_CARD_HIDDEN;
  gboolean refused =
    cauri_chooser_wants_move (self->chooser) && !cauri_chooser_can_pick_card (self->chooser, card);
  g_autofree char *name = hidden ? g_strdup (_ ("Covered card")) : cauri_words_dup_card (card);
  g_autofree char *description = hidden ? NULL : dup_card_description (self, card, refused);
  g_autofree char *tooltip = g_strjoin ("\n", name, description, NULL);

  cauri_sprite_set_motif (
    self->sprites[index],
    (CauriMotif){ CAURI_MOTIF_CARD, cauri_table_get_rules (cauri_chooser_get_table (self->chooser)),
                  .number = card });
  gtk_widget_set_opacity (GTK_WIDGET (self->sprites[index]), refused ? 0.4 : 1);
  gtk_widget_set_tooltip_text (button, tooltip);
  gtk_widget_set_focusable (button, !hidden);
  gtk_accessible_update_property (GTK_ACCESSIBLE (button), GTK_ACCESSIBLE_PROPERTY_LABEL, name,
                                  GTK_ACCESSIBLE_PROPERTY_DESCRIPTION, hidden ? "" : description,
                                  -1);
  gtk_accessible_update_state (
    GTK_ACCESSIBLE (button), GTK_ACCESSIBLE_STATE_PRESSED,
    is_picked (self, index) ? GTK_ACCESSIBLE_TRISTATE_TRUE : GTK_ACCESSIBLE_TRISTATE_FALSE, -1);
}

/* A hidden widget can still be read by other programs. */
static void
blank_card (CauriHandView *self, int index)
{
  GtkWidget *button = self->buttons[index];

  cauri_sprite_clear (self->sprites[index]);
  gtk_widget_set_tooltip_text (button, NULL);
  gtk_accessible_update_property (GTK_ACCESSIBLE (button), GTK_ACCESSIBLE_PROPERTY_LABEL, "",
                                  GTK_ACCESSIBLE_PROPERTY_DESCRIPTION, "", -1);
}

static void
update (CauriHandView *self)
{
  CauriTable *table = cauri_chooser_get_table (self->chooser);
  const CauriTold *told = cauri_table_get_told (table);

  self->hand = told->hand;
  if (cauri_chooser_get_ask (self->chooser) == CAURI_ASK_UNCOVER)
    {
      self->hand.n_cards = (uint8_t) told->n_held[told->state.turn];
      memset (self->hand.cards, CAURI_CARD_HIDDEN, sizeof self->hand.cards);
    }

  for (int i = 0; i < CAURI_MAX_HAND; i++)
    {
      gtk_widget_set_visible (self->buttons[i], i < self->hand.n_cards);

      if (i < self->hand.n_cards)
        update_card (self, i);
      else
        blank_card (self, i);
    }

  gtk_widget_set_visible (GTK_WIDGET (self),
                          self->hand.n_cards > 0 && !cauri_table_is_over (table));
  gtk_widget_queue_allocate (GTK_WIDGET (self));
}

static void
reset_cb (CauriHandView *self)
{
  for (int i = 0; i < CAURI_MAX_HAND; i++)
    cauri_sprite_clear (self->sprites[i]);
}

static void
clicked_cb (CauriHandView *self, GtkWidget *button)
{
  self->picked = index_of (self, button);
  cauri_chooser_pick_card (self->chooser, self->hand.cards[self->picked]);
}

static CauriCard
get_card_of (CauriHandView *self, GtkEventController *controller)
{
  return self->hand.cards[index_of (self, gtk_event_controller_get_widget (controller))];
}

static void
pointer_entered_cb (CauriHandView *self, double x, double y, GtkEventController *controller)
{
  cauri_chooser_point_at_card (self->chooser, get_card_of (self, controller));
}

static void
focus_entered_cb (CauriHandView *self, GtkEventController *controller)
{
  cauri_chooser_set_focus (self->chooser, -1, get_card_of (self, controller));
}

/* Sized for a full hand, so that cards keep their size as the hand shrinks. */
static int
get_card_width (CauriHandView *self, int width)
{
  int most =
    cauri_rules_get_hand_size (cauri_table_get_rules (cauri_chooser_get_table (self->chooser)), 0);
  gboolean narrow =
    gtk_widget_has_css_class (GTK_WIDGET (gtk_widget_get_root (GTK_WIDGET (self))), "narrow");

  return CLAMP ((int) (width / (1 + SHOWING * (most - 1))), SMALLEST_CARD,
                narrow ? SMALLEST_CARD + 12 : LARGEST_CARD);
}

static GtkSizeRequestMode
cauri_hand_view_get_request_mode (GtkWidget *widget)
{
  return GTK_SIZE_REQUEST_HEIGHT_FOR_WIDTH;
}

static void
cauri_hand_view_measure (GtkWidget *widget,
                         GtkOrientation orientation,
                         int for_size,
                         int *minimum,
                         int *natural,
                         int *minimum_baseline,
                         int *natural_baseline)
{
  if (orientation == GTK_ORIENTATION_HORIZONTAL)
    *minimum = (int) (SMALLEST_CARD * (1 + SHOWING * (CAURI_MAX_HAND - 1)));
  else
    *minimum =
      (int) (get_card_width (CAURI_HAND_VIEW (widget), for_size) / CAURI_CARD_ASPECT) + LIFT;

  *natural = *minimum;
}

static void
cauri_hand_view_size_allocate (GtkWidget *widget, int width, int height, int baseline)
{
  CauriHandView *self = CAURI_HAND_VIEW (widget);
  int count = self->hand.n_cards;
  int card = get_card_width (self, width);
  int stride = MIN (card + 4, (width - card) / MAX (count - 1, 1));
  int left = (width - card - stride * (count - 1)) / 2;

  for (int i = 0; i < count; i++)
    {
      GdkRectangle area = { left + i * stride, is_picked (self, i) ? 0 : LIFT, card,
                            (int) (card / CAURI_CARD_ASPECT) };
      int ignored;

      gtk_widget_measure (self->buttons[i], GTK_ORIENTATION_HORIZONTAL, -1, &ignored, NULL, NULL,
                          NULL);
      gtk_widget_size_allocate (self->buttons[i], &area, -1);
    }
}

/* The card that is picked, or else focused, is seen whole. */
static void
cauri_hand_view_snapshot (GtkWidget *widget, GtkSnapshot *snapshot)
{
  CauriHandView *self = CAURI_HAND_VIEW (widget);
  GtkWidget *front = is_picked (self, self->picked) ? self->buttons[self->picked]
                                                    : gtk_widget_get_focus_child (widget);

  for (int i = 0; i < self->hand.n_cards; i++)
    if (self->buttons[i] != front)
      gtk_widget_snapshot_child (widget, self->buttons[i], snapshot);

  if (front != NULL)
    gtk_widget_snapshot_child (widget, front, snapshot);
}

static void
cauri_hand_view_dispose (GObject *object)
{
  for (int i = 0; i < CAURI_MAX_HAND; i++)
    g_clear_pointer (&CAURI_HAND_VIEW (object)->buttons[i], gtk_widget_unparent);

  G_OBJECT_CLASS (cauri_hand_view_parent_class)->dispose (object);
}

static void
cauri_hand_view_class_init (CauriHandViewClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = cauri_hand_view_dispose;
  widget_class->get_request_mode = cauri_hand_view_get_request_mode;
  widget_class->snapshot = cauri_hand_view_snapshot;
  widget_class->measure = cauri_hand_view_measure;
  widget_class->size_allocate = cauri_hand_view_size_allocate;
  gtk_widget_class_set_css_name (widget_class, "hand");
  gtk_widget_class_set_accessible_role (widget_class, GTK_ACCESSIBLE_ROLE_GROUP);
}

static void
cauri_hand_view_init (CauriHandView *self)
{
  gtk_accessible_update_property (GTK_ACCESSIBLE (self), GTK_ACCESSIBLE_PROPERTY_LABEL,
                                  _ ("Your cards"), -1);
}

static void
add_button (CauriHandView *self, int index)
{
  GtkEventController *motion = gtk_event_controller_motion_new ();
  GtkEventController *focus = gtk_event_controller_focus_new ();

  self->sprites[index] = cauri_sprite_new ();
  self->buttons[index] = g_object_new (GTK_TYPE_BUTTON, "child", self->sprites[index], NULL);
  gtk_widget_set_parent (self->buttons[index], GTK_WIDGET (self));
  gtk_widget_add_controller (self->buttons[index], motion);
  gtk_widget_add_controller (self->buttons[index], focus);
  g_signal_connect_swapped (self->buttons[index], "clicked", G_CALLBACK (clicked_cb), self);
  g_signal_connect_swapped (motion, "enter", G_CALLBACK (pointer_entered_cb), self);
  g_signal_connect_swapped (motion, "leave", G_CALLBACK (cauri_chooser_point_at_focus),
                            self->chooser);
  g_signal_connect_swapped (focus, "enter", G_CALLBACK (focus_entered_cb), self);
}

CauriHandView *
cauri_hand_view_new (CauriChooser *chooser)
{
  CauriHandView *self = g_object_new (CAURI_TYPE_HAND_VIEW, NULL);

  self->chooser = chooser;

  for (int i = 0; i < CAURI_MAX_HAND; i++)
    add_button (self, i);

  g_signal_connect_object (cauri_chooser_get_table (chooser), "reset", G_CALLBACK (reset_cb), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (chooser, "changed", G_CALLBACK (update), self, G_CONNECT_SWAPPED);
  update (self);

  return self;
}

void
cauri_hand_view_list_buttons (CauriHandView *self, gboolean all, GPtrArray *buttons)
{
  for (int i = 0; i < self->hand.n_cards; i++)
    if (all || cauri_chooser_can_pick_card (self->chooser, self->hand.cards[i]))
      g_ptr_array_add (buttons, self->buttons[i]);
}
