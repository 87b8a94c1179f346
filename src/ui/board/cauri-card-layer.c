/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "cauri-card-layer.h"

#include <adwaita.h>
#include <math.h>

#define PILE_SIZE (CAURI_MAX_HAND + 2)
#define FLIGHT_MS 340.0
#define DEAL_MS 900.0
#define READ_MS 320.0
/* The pile is found again in this many of the last steps. */
#define LOOK_BACK 24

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

  CauriGame *game;
  CauriPace *pace;
  const CauriLayout *layout;

  int n_held[CAURI_MAX_SEATS];
  gboolean has_given[CAURI_MAX_SEATS];
  CauriSprite *hands[CAURI_MAX_SEATS][CAURI_MAX_HAND];
  CauriSprite *pile[PILE_SIZE]; /* a ring */
  int n_piled;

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

static CauriPose
get_hand_pose (CauriCardLayer *self, CauriSeat seat, int index)
{
  CauriSpot spot = cauri_layout_get_seat_spot (self->layout, seat);
  double height = MIN (spot.radius, cauri_layout_get_middle (self->layout).radius) * 1.15;
  CauriPose pose = get_fan_pose (spot, height, index, self->n_held[seat]);

  /* The card picked for a team-mate sticks out until it is passed. */
  if (self->has_given[seat] && index == self->n_held[seat] - 1)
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
      if (i < self->n_held[seat])
        show_card (self, self->hands[seat][i], CAURI_CARD_HIDDEN, get_hand_pose (self, seat, i));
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
show_frame (GtkWidget *widget, double progress)
{
  CauriCardLayer *self = CAURI_CARD_LAYER (widget);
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
  const CauriState *state = cauri_game_get_state (self->game);
  int n_seats = state->rules->n_seats;
  CauriPose middle = { cauri_layout_get_middle (self->layout).centre,
                       get_hand_pose (self, 0, 0).height };

  clear_pile (self);

  for (CauriSeat seat = 0; seat < n_seats; seat++)
    {
      self->n_held[seat] = state->cards.hands[seat].n_cards;
      show_hand (self, seat);
    }

  for (int i = 0; i < CAURI_MAX_HAND; i++)
    for (CauriSeat seat = 0; seat < n_seats; seat++)
      if (i < self->n_held[seat] && (only == CAURI_NO_SEAT || only == seat))
        add_flight (self, self->hands[seat][i], middle,
                    0.7 * (i * n_seats + seat) / (self->n_held[seat] * n_seats));
}

static void
exchange (CauriCardLayer *self)
{
  const CauriState *state = cauri_game_get_state (self->game);
  CauriPose from[CAURI_MAX_SEATS];

  for (CauriSeat seat = 0; seat < state->rules->n_seats; seat++)
    {
      from[cauri_state_get_receiver (state, seat)] =
        get_hand_pose (self, seat, self->n_held[seat] - 1);
      self->has_given[seat] = FALSE;
    }

  for (CauriSeat seat = 0; seat < state->rules->n_seats; seat++)
    {
      show_hand (self, seat);

      if (self->n_held[seat] > 0)
        add_flight (self, self->hands[seat][self->n_held[seat] - 1], from[seat], 0);
    }
}

static void
lay_down (CauriCardLayer *self, const CauriEvent *event)
{
  CauriSpot middle = cauri_layout_get_middle (self->layout);
  CauriPose from = get_hand_pose (self, event->seat, MAX (self->n_held[event->seat] - 1, 0));

  for (int i = 0; i < event->cards.n_cards; i++)
    {
      CauriSprite *sprite = self->pile[self->n_piled++ % PILE_SIZE];
      CauriPose pose = get_fan_pose (middle, middle.radius * 1.5, i, event->cards.n_cards);

      /* A pile that is a little untidy shows that it is one. */
      if (event->cards.n_cards == 1)
        pose.angle = self->n_piled * 7 % 5 * 5 - 10;

      show_card (self, sprite, event->cards.cards[i], pose);
      cauri_sprite_raise (sprite);
      add_flight (self, sprite, from, 0.06 * i);
    }

  self->n_held[event->seat] = MAX (self->n_held[event->seat] - event->cards.n_cards, 0);
  show_hand (self, event->seat);
}

static void
event_cb (CauriCardLayer *self, const CauriEvent *event)
{
  double motion = FLIGHT_MS;
  double rest = 0;

  g_array_set_size (self->flights, 0);

  switch (event->type)
    {
    case CAURI_EVENT_DEALT:
      deal (self, CAURI_NO_SEAT);
      motion = DEAL_MS;
      break;
    case CAURI_EVENT_REDRAWN:
      deal (self, event->seat);
      motion = DEAL_MS / 2;
      break;
    case CAURI_EVENT_GAVE:
      self->has_given[event->seat] = TRUE;
      show_hand (self, event->seat);
      break;
    case CAURI_EVENT_EXCHANGED:
      exchange (self);
      motion = DEAL_MS;
      break;
    case CAURI_EVENT_PLAYED:
    case CAURI_EVENT_DISCARDED:
    case CAURI_EVENT_FOLDED:
      lay_down (self, event);
      rest = event->type == CAURI_EVENT_PLAYED ? READ_MS : 2 * READ_MS;
      break;
    default:
      return;
    }

  cauri_pace_show (self->pace, GTK_WIDGET (self), show_frame, motion, rest);
}

static void
restore_pile (CauriCardLayer *self)
{
  const CauriRecord *record = cauri_game_get_record (self->game);
  guint n_steps = cauri_record_get_n_steps (record);
  CauriReplay replay;
  CauriEvents events;

  cauri_replay_init (&replay, record, n_steps > LOOK_BACK ? n_steps - LOOK_BACK : 0);

  while (cauri_replay_next (&replay, &events) != NULL)
    for (int i = 0; i < events.n_events; i++)
      {
        if (events.events[i].type == CAURI_EVENT_DEALT)
          clear_pile (self);
        else if (events.events[i].cards.n_cards > 0)
          lay_down (self, &events.events[i]);
      }
}

static void
cauri_card_layer_finalize (GObject *object)
{
  g_array_unref (CAURI_CARD_LAYER (object)->flights);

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
cauri_card_layer_new (CauriGame *game, CauriPace *pace)
{
  CauriCardLayer *self = g_object_new (CAURI_TYPE_CARD_LAYER, NULL);

  self->game = game;
  self->pace = pace;
  g_signal_connect_object (game, "dealt", G_CALLBACK (event_cb), self, G_CONNECT_SWAPPED);
  g_signal_connect_object (game, "played", G_CALLBACK (event_cb), self, G_CONNECT_SWAPPED);

  return self;
}

void
cauri_card_layer_set_layout (CauriCardLayer *self, const CauriLayout *layout)
{
  const CauriState *state = cauri_game_get_state (self->game);

  self->layout = layout;
  gtk_widget_set_visible (GTK_WIDGET (self), state->rules->uses_cards);

  for (GtkWidget *child = gtk_widget_get_first_child (GTK_WIDGET (self)); child != NULL;
       child = gtk_widget_get_next_sibling (child))
    cauri_sprite_clear (CAURI_SPRITE (child));

  if (!state->rules->uses_cards)
    return;

  restore_pile (self);

  for (CauriSeat seat = 0; seat < CAURI_MAX_SEATS; seat++)
    {
      self->has_given[seat] =
        state->phase == CAURI_PHASE_GIVE && state->cards.gifts[seat] != CAURI_CARD_NONE;
      self->n_held[seat] = state->cards.hands[seat].n_cards + self->has_given[seat];
      show_hand (self, seat);
    }
}
