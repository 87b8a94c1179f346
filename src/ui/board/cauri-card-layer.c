/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "cauri-card-layer.h"

#include <adwaita.h>
#include <math.h>

/* In the board's units: less than a card of the hand. */
#define PILE_HEIGHT 128.0
#define PILE_SIZE (CAURI_MAX_HAND + 2)

typedef struct
{
  CauriSprite *sprite;
  CauriPose from;
  CauriPose to;
  double start; /* as a share of the whole motion */
} Flight;

struct _CauriCardLayer
{
  CauriStage parent_instance;

  CauriTable *table;
  const CauriLayout *layout;

  CauriSprite *hands[CAURI_MAX_SEATS][CAURI_MAX_HAND];
  CauriSprite *pile[PILE_SIZE]; /* a ring */

  GArray *flights;
};

G_DEFINE_FINAL_TYPE (CauriCardLayer, cauri_card_layer, CAURI_TYPE_STAGE)

static const CauriRules *
get_rules (CauriCardLayer *self)
{
  return cauri_layout_get_rules (self->layout);
}

static CauriPose
get_fan_pose (CauriSpot spot, double height, int index, int count)
{
  double offset = index - (count - 1) / 2.0;

  return (CauriPose){ { spot.centre.x + offset * spot.radius * 0.17,
                        spot.centre.y + offset * offset * spot.radius * 0.015 },
                      height,
                      .angle = offset * 8 };
}

static const CauriTold *
get_told (CauriCardLayer *self)
{
  return cauri_table_get_told (self->table);
}

/* The card picked for a team-mate @sticks_out until it is passed. */
static CauriPose
get_hand_pose (CauriCardLayer *self, CauriSeat seat, int index, gboolean sticks_out)
{
  CauriSpot spot = cauri_layout_get_seat_spot (self->layout, seat);
  double height = MIN (spot.radius, cauri_layout_get_middle (self->layout).radius) * 1.15;
  CauriPose pose;

  /* A computer player holds its cards under its chin. */
  if (cauri_table_get_setup (self->table)->seats[seat].player != NULL)
    {
      spot.centre.y += 0.78 * spot.radius;
      height *= 0.56;
    }

  pose = get_fan_pose (spot, height, index, get_told (self)->n_held[seat]);

  if (sticks_out)
    pose.centre.y -= height * 0.3;

  return pose;
}

static void
show_card (CauriCardLayer *self, CauriSprite *sprite, CauriCard card, CauriPose pose)
{
  cauri_sprite_set_motif (sprite,
                          (CauriMotif){ CAURI_MOTIF_CARD, get_rules (self), .number = card });
  cauri_sprite_set_pose (sprite, pose);
  gtk_widget_set_visible (GTK_WIDGET (sprite), TRUE);
}

static void
show_hand (CauriCardLayer *self, CauriSeat seat)
{
  for (int i = 0; i < CAURI_MAX_HAND; i++)
    {
      if (i < get_told (self)->n_held[seat])
        show_card (self, self->hands[seat][i], CAURI_CARD_HIDDEN,
                   get_hand_pose (self, seat, i,
                                  get_told (self)->has_given[seat] &&
                                    i == get_told (self)->n_held[seat] - 1));
      else
        gtk_widget_set_visible (GTK_WIDGET (self->hands[seat][i]), FALSE);
    }
}

/* Has @sprite come from @from to where it is now. */
static void
add_flight (CauriCardLayer *self, CauriSprite *sprite, CauriPose from, double start)
{
  Flight flight = { sprite, from, cauri_sprite_get_pose (sprite), start };

  g_array_append_val (self->flights, flight);
}

static void
frame_cb (CauriCardLayer *self, double progress)
{
  double last_start = self->flights->len > 0
                        ? g_array_index (self->flights, Flight, self->flights->len - 1).start
                        : 0;

  for (guint i = 0; i < self->flights->len; i++)
    {
      const Flight *flight = &g_array_index (self->flights, Flight, i);
      double left =
        1 - adw_easing_ease (ADW_EASE_OUT_CUBIC,
                             CLAMP ((progress - flight->start) / (1 - last_start), 0, 1));
      CauriPose pose = flight->to;

      pose.centre = cauri_point_mix (pose.centre, flight->from.centre, left);
      pose.angle = cauri_lerp (pose.angle, flight->from.angle, left);
      pose.zoom = cauri_lerp (1, flight->from.height / pose.height, left);
      cauri_sprite_set_pose (flight->sprite, pose);
    }
}

static void
clear_pile (CauriCardLayer *self)
{
  for (int i = 0; i < PILE_SIZE; i++)
    gtk_widget_set_visible (GTK_WIDGET (self->pile[i]), FALSE);
}

static void
deal (CauriCardLayer *self, CauriSeat only)
{
  const int *n_held = get_told (self)->n_held;
  int n_seats = get_rules (self)->n_seats;
  CauriPose middle = { cauri_layout_get_middle (self->layout).centre,
                       get_hand_pose (self, 0, 0, FALSE).height };

  clear_pile (self);
  for (CauriSeat seat = 0; seat < n_seats; seat++)
    show_hand (self, seat);

  for (int i = 0; i < CAURI_MAX_HAND; i++)
    for (CauriSeat seat = 0; seat < n_seats; seat++)
      if (i < n_held[seat] && (only == CAURI_NO_SEAT || only == seat))
        add_flight (self, self->hands[seat][i], middle,
                    0.7 * (i * n_seats + seat) / (n_held[seat] * n_seats));
}

static void
exchange (CauriCardLayer *self)
{
  const CauriTold *told = get_told (self);

  for (CauriSeat seat = 0; seat < get_rules (self)->n_seats; seat++)
    {
      CauriSeat receiver = cauri_state_get_receiver (&told->state, seat);

      show_hand (self, receiver);
      if (told->n_held[receiver] > 0)
        add_flight (self, self->hands[receiver][told->n_held[receiver] - 1],
                    get_hand_pose (self, seat, told->n_held[seat] - 1, TRUE), 0);
    }
}

/* Shows the cards that were laid down as number @index of the pile, coming from @from unless that
 * is NULL. */
static void
show_piled (CauriCardLayer *self, int index, const CauriPose *from)
{
  const CauriHand *pile = get_told (self)->pile;
  CauriSpot middle = cauri_layout_get_middle (self->layout);
  int n_under = 0;

  for (int i = 0; i < index; i++)
    n_under += pile[i].n_cards;

  for (int i = 0; i < pile[index].n_cards; i++)
    {
      CauriSprite *sprite = self->pile[(n_under + i) % PILE_SIZE];
      CauriPose pose =
        get_fan_pose (middle, MIN (middle.radius * 1.5, PILE_HEIGHT), i, pile[index].n_cards);

      /* A pile that is a little untidy shows that it is one. */
      if (pile[index].n_cards == 1)
        pose.angle = (n_under + 1) * 7 % 5 * 5 - 10;

      show_card (self, sprite, pile[index].cards[i], pose);
      cauri_sprite_raise (sprite);
      if (from != NULL)
        add_flight (self, sprite, *from, 0.06 * i);
    }
}

static void
lay_down (CauriCardLayer *self, CauriSeat seat)
{
  CauriPose from = get_hand_pose (self, seat, get_told (self)->n_held[seat], FALSE);

  show_piled (self, get_told (self)->n_piled - 1, &from);
  show_hand (self, seat);
}

static void
event_cb (CauriCardLayer *self, const CauriEvent *event)
{
  g_array_set_size (self->flights, 0);

  switch (event->type)
    {
    case CAURI_EVENT_DEALT:
      deal (self, CAURI_NO_SEAT);
      break;
    case CAURI_EVENT_REDRAWN:
      deal (self, event->seat);
      break;
    case CAURI_EVENT_GAVE:
      show_hand (self, event->seat);
      break;
    case CAURI_EVENT_EXCHANGED:
      exchange (self);
      break;
    case CAURI_EVENT_PLAYED:
    case CAURI_EVENT_DISCARDED:
    case CAURI_EVENT_FOLDED:
      lay_down (self, event->seat);
      break;
    default:
      break;
    }
}

/* A seat may have been handed over. */
static void
changed_cb (CauriCardLayer *self)
{
  if (self->layout == NULL || !get_rules (self)->uses_cards || cauri_table_is_telling (self->table))
    return;

  for (CauriSeat seat = 0; seat < get_rules (self)->n_seats; seat++)
    show_hand (self, seat);
}

static void
cauri_card_layer_finalize (GObject *object)
{
  g_array_unref (CAURI_CARD_LAYER (object)->flights);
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
  self->flights = g_array_new (FALSE, FALSE, sizeof (Flight));

  for (CauriSeat seat = 0; seat < CAURI_MAX_SEATS; seat++)
    for (int i = 0; i < CAURI_MAX_HAND; i++)
      self->hands[seat][i] = cauri_stage_add (CAURI_STAGE (self));

  for (int i = 0; i < PILE_SIZE; i++)
    self->pile[i] = cauri_stage_add (CAURI_STAGE (self));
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
  const CauriState *state = &get_told (self)->state;

  self->layout = layout;
  g_array_set_size (self->flights, 0);
  gtk_widget_set_visible (GTK_WIDGET (self), state->rules->uses_cards);

  for (GtkWidget *child = gtk_widget_get_first_child (GTK_WIDGET (self)); child != NULL;
       child = gtk_widget_get_next_sibling (child))
    cauri_sprite_clear (CAURI_SPRITE (child));

  if (!state->rules->uses_cards)
    return;

  for (int i = 0; i < get_told (self)->n_piled; i++)
    show_piled (self, i, NULL);

  for (CauriSeat seat = 0; seat < CAURI_MAX_SEATS; seat++)
    show_hand (self, seat);
}
