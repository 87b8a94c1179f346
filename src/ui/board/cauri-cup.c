/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "cauri-cup.h"

#include <adwaita.h>
#include <math.h>

#include "ui/widgets/cauri-widgets.h"

#define HEIGHT 100.0
#define WIDTH 160.0
#define MOST_DICE 7
#define THROW_MS 620.0
#define READ_MS 260.0
/* The share of a throw for which the cup shakes. */
#define SHAKE 0.45

struct _CauriCup
{
  CauriStage parent_instance;

  CauriTable *table;
  CauriPace *pace;
  CauriSeat seat; /* CAURI_NO_SEAT for whoever has the turn */
  CauriSprite *cup;
  CauriSprite *dice[MOST_DICE];
};

G_DEFINE_FINAL_TYPE (CauriCup, cauri_cup, CAURI_TYPE_STAGE)

static CauriSeat
get_seat (CauriCup *self)
{
  return self->seat != CAURI_NO_SEAT ? self->seat : cauri_table_get_told (self->table)->state.turn;
}

static const CauriThrow *
get_throw (CauriCup *self)
{
  return &cauri_table_get_told (self->table)->throws[get_seat (self)];
}

static int
count_dice (CauriCup *self)
{
  int shells = cauri_throw_count_shells (&cauri_table_get_rules (self->table)->throw_set);

  return get_throw (self)->n_values > 0 && shells > 0 ? shells : get_throw (self)->n_values;
}

static CauriPose
get_resting_pose (CauriCup *self, int index)
{
  const CauriPoint middle = { WIDTH * 0.76, HEIGHT * 0.54 };
  int count = count_dice (self);
  double turn = G_PI / 3 * index;

  if (count == 1)
    return (CauriPose){ middle, 70 };

  if (count == 2)
    return (CauriPose){ { middle.x + (index * 2 - 1) * 13, HEIGHT * (0.27 + 0.47 * index) }, 52 };

  /* Six cowries lie in a ring, and a seventh in its middle. */
  if (index == 6)
    return (CauriPose){ middle, 34, .angle = 70 };

  return (CauriPose){ { middle.x + 27 * sin (turn), middle.y - 31 * cos (turn) },
                      34,
                      .angle = index * 47 % 90 - 40 };
}

/* While it @tumbles, counted in quarter turns, a die shows other faces. */
static CauriMotif
get_motif (CauriCup *self, int index, int tumbles)
{
  const CauriRules *rules = cauri_table_get_rules (self->table);

  if (rules->throw_set.kind == CAURI_THROW_COWRIES)
    return (CauriMotif){ CAURI_MOTIF_SHELL,
                         .number = (index < get_throw (self)->values[0]) ^ (tumbles & 1) };

  return (CauriMotif){ CAURI_MOTIF_DIE, NULL, cauri_rules_get_hue (rules, get_seat (self)),
                       (get_throw (self)->values[index] - 1 + 2 * tumbles + tumbles / 3) % 6 + 1 };
}

static void
show_frame (GtkWidget *widget, double progress)
{
  CauriCup *self = CAURI_CUP (widget);
  double shake = MIN (progress / SHAKE, 1);
  double roll = MAX (progress - SHAKE, 0) / (1 - SHAKE);
  double left = 1 - adw_easing_ease (ADW_EASE_OUT_CUBIC, roll);
  CauriPose cup = { { count_dice (self) > 0 ? WIDTH * 0.27 : WIDTH / 2, HEIGHT / 2 }, HEIGHT };

  if (progress < 1)
    {
      cup.centre.x = cauri_lerp (WIDTH / 2, cup.centre.x, 1 - left);
      cup.angle = shake < 1 ? 16 * sin (shake * 6 * G_PI) : 65 * sin (sqrt (roll) * G_PI);
    }

  cauri_sprite_set_motif (
    self->cup,
    (CauriMotif){ CAURI_MOTIF_CUP, .hue = cauri_rules_get_hue (cauri_table_get_rules (self->table),
                                                               get_seat (self)) });
  cauri_sprite_set_pose (self->cup, cup);

  for (int i = 0; i < MOST_DICE; i++)
    {
      CauriPose pose = get_resting_pose (self, i);
      gboolean shown = i < count_dice (self) && roll > 0;

      gtk_widget_set_visible (GTK_WIDGET (self->dice[i]), shown);

      if (!shown)
        continue;

      pose.centre = cauri_point_mix (pose.centre, (CauriPoint){ WIDTH * 0.5, HEIGHT * 0.25 }, left);
      pose.angle -= 400 * left;
      pose.zoom = 1 - 0.5 * left;
      cauri_sprite_set_motif (self->dice[i], get_motif (self, i, (int) (left * 6)));
      cauri_sprite_set_pose (self->dice[i], pose);
      gtk_widget_set_opacity (GTK_WIDGET (self->dice[i]), 1);
    }
}

static void
event_cb (CauriCup *self, const CauriEvent *event)
{
  if (event->type == CAURI_EVENT_THROWN && event->seat == get_seat (self))
    cauri_pace_show (self->pace, GTK_WIDGET (self), show_frame, THROW_MS, READ_MS);
}

/* One of two dice fades once it is played. */
static void
draw_at_rest (CauriCup *self)
{
  const CauriState *state = &cauri_table_get_told (self->table)->state;
  gboolean has_turn = get_seat (self) == state->turn;

  if (state->rules->uses_cards || get_seat (self) >= state->rules->n_seats)
    return;

  show_frame (GTK_WIDGET (self), 1);
  cauri_widget_set_class (GTK_WIDGET (self), "turn", has_turn);

  for (int i = 0; i < 2 && get_throw (self)->n_values == 2 && has_turn; i++)
    gtk_widget_set_opacity (GTK_WIDGET (self->dice[i]), state->play.left.counts[i] != 0 ? 1 : 0.35);
}

static void
changed_cb (CauriCup *self)
{
  if (!cauri_table_is_telling (self->table))
    draw_at_rest (self);
}

static void
cauri_cup_class_init (CauriCupClass *klass)
{
  gtk_widget_class_set_css_name (GTK_WIDGET_CLASS (klass), "cup");
  CAURI_STAGE_CLASS (klass)->width = WIDTH;
  CAURI_STAGE_CLASS (klass)->height = HEIGHT;
}

static void
cauri_cup_init (CauriCup *self)
{
  self->cup = cauri_stage_add (CAURI_STAGE (self));

  for (int i = 0; i < MOST_DICE; i++)
    self->dice[i] = cauri_stage_add (CAURI_STAGE (self));
}

CauriCup *
cauri_cup_new (CauriTable *table, CauriPace *pace, CauriSeat seat)
{
  CauriCup *self = g_object_new (CAURI_TYPE_CUP, NULL);

  self->table = table;
  self->pace = pace;
  self->seat = seat;
  g_signal_connect_object (table, "event", G_CALLBACK (event_cb), self, G_CONNECT_SWAPPED);
  g_signal_connect_object (table, "changed", G_CALLBACK (changed_cb), self, G_CONNECT_SWAPPED);
  g_signal_connect_object (table, "reset", G_CALLBACK (draw_at_rest), self, G_CONNECT_SWAPPED);
  draw_at_rest (self);

  return self;
}
