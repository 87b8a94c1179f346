/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "cauri-cast.h"

/* In the board's units: less than a card of the hand. */
#define PILE_HEIGHT 128.0
/* The cards beneath so many others are not drawn. */
#define PILE_DEPTH (CAURI_MAX_HAND + 2)
/* Shares of a motion: when the last card of a deal sets out, and each next one of a fold. */
#define LAST_DEALT 0.7
#define NEXT_LAID 0.06

typedef struct
{
  CauriCast *cast;
  CauriTable *table;
  const CauriTold *told;
  const CauriLayout *layout;
  const CauriEvent *event;
  double progress;
} Frame;

static CauriPose
get_fan_pose (CauriSpot spot, double height, int index, int count)
{
  double offset = index - (count - 1) / 2.0;

  return (CauriPose){ { spot.centre.x + offset * spot.radius * 0.17,
                        spot.centre.y + offset * offset * spot.radius * 0.015 },
                      height,
                      .angle = offset * 8 };
}

/* The card picked for a team-mate @sticks_out until it is passed. */
static CauriPose
get_hand_pose (const Frame *self, CauriSeat seat, int index, gboolean sticks_out)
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

  pose = get_fan_pose (spot, height, index, self->told->n_held[seat]);

  if (sticks_out)
    pose.centre.y -= height * 0.3;

  return pose;
}

/* The flight begins at @start, and is as long as that of the card which begins at @last_start. */
static CauriPose
fly (const Frame *self, CauriPose from, CauriPose to, double start, double last_start)
{
  double left = 1 - cauri_ease_out (CLAMP ((self->progress - start) / (1 - last_start), 0, 1));

  to.centre = cauri_point_mix (to.centre, from.centre, left);
  to.angle = cauri_lerp (to.angle, from.angle, left);
  to.zoom = cauri_lerp (1, from.height / to.height, left);

  return to;
}

static gboolean
is_told (const Frame *self, CauriEventType type)
{
  return self->event != NULL && self->event->type == type;
}

static CauriPose
get_held_pose (const Frame *self, CauriSeat seat, int index)
{
  const CauriTold *told = self->told;
  int n_seats = told->state.rules->n_seats;
  gboolean is_last = index == told->n_held[seat] - 1;
  CauriPose pose = get_hand_pose (self, seat, index, told->has_given[seat] && is_last);

  if (is_told (self, CAURI_EVENT_DEALT) ||
      (is_told (self, CAURI_EVENT_REDRAWN) && self->event->seat == seat))
    return fly (self, (CauriPose){ cauri_layout_get_middle (self->layout).centre, pose.height },
                pose, LAST_DEALT * (index * n_seats + seat) / (told->n_held[seat] * n_seats),
                LAST_DEALT);

  for (CauriSeat giver = 0; giver < n_seats && is_last; giver++)
    if (is_told (self, CAURI_EVENT_EXCHANGED) &&
        cauri_state_get_receiver (&told->state, giver) == seat)
      return fly (self, get_hand_pose (self, giver, told->n_held[giver] - 1, TRUE), pose, 0, 0);

  return pose;
}

static void
put_card (const Frame *self, CauriCard card, CauriPose pose)
{
  cauri_cast_put (
    self->cast,
    (CauriMotif){ CAURI_MOTIF_CARD, cauri_layout_get_rules (self->layout), .number = card }, pose);
}

static gboolean
lays_down (const CauriEvent *event)
{
  return event != NULL &&
         (event->type == CAURI_EVENT_PLAYED || event->type == CAURI_EVENT_DISCARDED ||
          event->type == CAURI_EVENT_FOLDED);
}

static void
put_pile (const Frame *self)
{
  const CauriTold *told = self->told;
  const CauriHand *end = told->pile + told->n_piled;
  CauriSpot middle = cauri_layout_get_middle (self->layout);
  int n_under = 0;
  int n_over = 0;

  for (const CauriHand *laid = told->pile; laid < end; laid++)
    n_over += laid->n_cards;

  for (const CauriHand *laid = told->pile; laid < end; laid++)
    for (int i = 0; i < laid->n_cards; i++)
      {
        CauriPose pose =
          get_fan_pose (middle, MIN (middle.radius * 1.5, PILE_HEIGHT), i, laid->n_cards);

        /* A pile that is a little untidy shows that it is one. */
        n_under++;
        if (laid->n_cards == 1)
          pose.angle = n_under * 7 % 5 * 5 - 10;

        if (laid + 1 == end && lays_down (self->event))
          pose = fly (
            self, get_hand_pose (self, self->event->seat, told->n_held[self->event->seat], FALSE),
            pose, NEXT_LAID * i, NEXT_LAID * (laid->n_cards - 1));

        if (--n_over < PILE_DEPTH)
          put_card (self, laid->cards[i], pose);
        else
          cauri_cast_put (self->cast, (CauriMotif){ CAURI_MOTIF_NONE }, pose);
      }
}

gboolean
cauri_event_moves_cards (const CauriEvent *event)
{
  return lays_down (event) || event->type == CAURI_EVENT_DEALT ||
         event->type == CAURI_EVENT_REDRAWN || event->type == CAURI_EVENT_GAVE ||
         event->type == CAURI_EVENT_EXCHANGED;
}

void
cauri_cast_put_cards (CauriCast *self,
                      CauriTable *table,
                      const CauriLayout *layout,
                      const CauriEvent *event,
                      double progress)
{
  Frame frame = { self, table, cauri_table_get_told (table), layout, event, progress };

  if (!frame.told->state.rules->uses_cards)
    return;

  for (CauriSeat seat = 0; seat < frame.told->state.rules->n_seats; seat++)
    for (int i = 0; i < CAURI_MAX_HAND; i++)
      if (i < frame.told->n_held[seat])
        put_card (&frame, CAURI_CARD_HIDDEN, get_held_pose (&frame, seat, i));
      else
        cauri_cast_put (self, (CauriMotif){ CAURI_MOTIF_NONE }, (CauriPose){ 0 });

  put_pile (&frame);
}
