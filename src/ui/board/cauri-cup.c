/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "cauri-cup.h"

#include <adwaita.h>
#include <math.h>

#include "ui/common/cauri-widgets.h"

#define HEIGHT 100.0
#define WIDTH 160.0
#define MOST_DICE 7
#define THROW_MS 620.0
#define READ_MS 260.0
/* The share of a throw for which the cup shakes. */
#define SHAKE 0.45
/* Every seat has thrown within this many steps, in any game but a freak one. */
#define LOOK_BACK 200

struct _CauriCup
{
  CauriStage parent_instance;

  CauriGame *game;
  CauriPace *pace;
  gboolean follows_turn;
  CauriSeat seat;
  CauriThrow thrown; /* with no values before the first */
  CauriSprite *cup;
  CauriSprite *dice[MOST_DICE];
};

G_DEFINE_FINAL_TYPE (CauriCup, cauri_cup, CAURI_TYPE_STAGE)

static int
count_dice (CauriCup *self)
{
  int shells = cauri_throw_count_shells (&cauri_game_get_rules (self->game)->throw_set);

  return self->thrown.n_values > 0 && shells > 0 ? shells : self->thrown.n_values;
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
  const CauriRules *rules = cauri_game_get_rules (self->game);

  if (rules->throw_set.kind == CAURI_THROW_COWRIES)
    return (CauriMotif){ CAURI_MOTIF_SHELL,
                         .number = (index < self->thrown.values[0]) ^ (tumbles & 1) };

  return (CauriMotif){ CAURI_MOTIF_DIE, NULL, cauri_rules_get_hue (rules, self->seat),
                       (self->thrown.values[index] - 1 + 2 * tumbles + tumbles / 3) % 6 + 1 };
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
    self->cup, (CauriMotif){ CAURI_MOTIF_CUP, .hue = cauri_rules_get_hue (
                                                cauri_game_get_rules (self->game), self->seat) });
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
show_turn (CauriCup *self, CauriSeat turn)
{
  cauri_widget_set_class (GTK_WIDGET (self), "turn", turn == self->seat);
}

static void
thrown_cb (CauriCup *self, const CauriEvent *event)
{
  if (event->seat != self->seat && !self->follows_turn)
    return;

  self->seat = event->seat;
  self->thrown = event->thrown;
  cauri_pace_show (self->pace, GTK_WIDGET (self), show_frame, THROW_MS, READ_MS);
}

/* The dice go back into the cup when they are to be thrown, and one of two fades once played. */
static void
changed_cb (CauriCup *self)
{
  const CauriState *state = cauri_game_get_state (self->game);

  if (cauri_game_is_telling (self->game) || state->rules->uses_cards ||
      self->seat >= state->rules->n_seats)
    return;

  if (self->follows_turn)
    self->seat = state->turn;

  if (self->seat == state->turn)
    self->thrown = state->phase == CAURI_PHASE_THROW ? (CauriThrow){ 0 } : state->thrown;

  show_frame (GTK_WIDGET (self), 1);
  show_turn (self, state->turn);

  for (int i = 0; i < 2 && self->thrown.n_values == 2 && self->seat == state->turn; i++)
    gtk_widget_set_opacity (GTK_WIDGET (self->dice[i]), state->play.left.counts[i] != 0 ? 1 : 0.35);
}

static void
reset_cb (CauriCup *self)
{
  const CauriRecord *record = cauri_game_get_record (self->game);
  guint n_steps = cauri_record_get_n_steps (record);

  self->thrown = (CauriThrow){ 0 };

  if (self->follows_turn)
    self->seat = 0;

  for (guint i = n_steps > LOOK_BACK ? n_steps - LOOK_BACK : 0; i < n_steps; i++)
    {
      const CauriStep *step = cauri_record_get_step (record, i);

      if (step->kind == CAURI_STEP_THROW && step->seat == self->seat)
        self->thrown = step->thrown;
    }

  changed_cb (self);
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
cauri_cup_new (CauriGame *game, CauriPace *pace, CauriSeat seat)
{
  CauriCup *self = g_object_new (CAURI_TYPE_CUP, NULL);

  self->game = game;
  self->pace = pace;
  self->seat = seat;
  self->follows_turn = seat == CAURI_NO_SEAT;
  g_signal_connect_object (game, "thrown", G_CALLBACK (thrown_cb), self, G_CONNECT_SWAPPED);
  g_signal_connect_object (game, "changed", G_CALLBACK (changed_cb), self, G_CONNECT_SWAPPED);
  g_signal_connect_object (game, "reset", G_CALLBACK (reset_cb), self, G_CONNECT_SWAPPED);
  reset_cb (self);

  return self;
}
