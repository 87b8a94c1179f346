/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "cauri-cup.h"

#include <math.h>

#include "cauri-portrait.h"

#define HEIGHT 100.0
#define WIDTH 160.0
#define PUT_AWAY_MS 220
/* The share of a throw for which the cup shakes. */
#define SHAKE 0.35

struct _CauriCup
{
  CauriStage parent_instance;

  CauriTable *table;
  CauriPace *pace;
  CauriSeat seat; /* CAURI_NO_SEAT for whoever has the turn */

  double thrown;   /* how far the throw has got; 1 unless one is being made */
  double presence; /* 1 while what it threw is to be played, and 0 once that is put away */
  AdwAnimation *putting_away;
};

G_DEFINE_FINAL_TYPE (CauriCup, cauri_cup, CAURI_TYPE_STAGE)

static const CauriPoint landing = { WIDTH * 0.76, HEIGHT * 0.54 };
static const CauriPoint corner = { WIDTH * 0.84, HEIGHT * 1.04 };

static const CauriTold *
get_told (CauriCup *self)
{
  return cauri_table_get_told (self->table);
}

static CauriSeat
get_seat (CauriCup *self)
{
  return self->seat != CAURI_NO_SEAT ? self->seat : get_told (self)->state.turn;
}

static CauriHue
get_hue (CauriCup *self)
{
  return cauri_rules_get_hue (get_told (self)->state.rules, get_seat (self));
}

static const CauriThrow *
get_throw (CauriCup *self)
{
  return &get_told (self)->throws[get_seat (self)];
}

static gboolean
has_turn (CauriCup *self)
{
  const CauriState *state = &get_told (self)->state;

  return state->turn == get_seat (self) && state->phase != CAURI_PHASE_OVER;
}

static int
count_shells (CauriCup *self)
{
  return cauri_throw_count_shells (&get_told (self)->state.rules->throw_set);
}

static int
count_dice (CauriCup *self)
{
  if (get_throw (self)->n_values == 0 || get_told (self)->state.phase == CAURI_PHASE_OVER)
    return 0;

  return count_shells (self) > 0 ? count_shells (self) : get_throw (self)->n_values;
}

/* On the way the larger raster is shrunk, and at either end there is one of the right size. */
static CauriPose
mix_poses (CauriPose from, CauriPose to, double amount)
{
  double height = MAX (from.height, to.height);

  if (amount == 0 || amount == 1)
    return amount == 0 ? from : to;

  return (CauriPose){ cauri_point_mix (from.centre, to.centre, amount), height,
                      cauri_lerp (from.height, to.height, amount) / height,
                      cauri_lerp (from.angle, to.angle, amount),
                      cauri_lerp (from.fade, to.fade, amount) };
}

static CauriPose
get_landed_pose (CauriCup *self, int index)
{
  const CauriCounts *left = &get_told (self)->state.play.left;
  double turn = G_PI / 3 * index;

  /* Six cowries lie in a ring, and a seventh in its middle. */
  if (count_shells (self) > 0 && index == 6)
    return (CauriPose){ landing, 34, .angle = 70 };

  if (count_shells (self) > 0)
    return (CauriPose){ { landing.x + 27 * sin (turn), landing.y - 31 * cos (turn) },
                        34,
                        .angle = index * 47 % 90 - 40 };

  if (count_dice (self) == 1)
    return (CauriPose){ landing, 78 };

  /* One of two dice fades once it is played. */
  return (CauriPose){
    { landing.x + (index * 2 - 1) * 13, HEIGHT * (0.27 + 0.47 * index) },
    56,
    .fade = has_turn (self) && get_told (self)->state.phase == CAURI_PHASE_MOVE && index < 2 &&
                left->counts[index] == 0
              ? 0.65
              : 0,
  };
}

/* An old throw stays, small, for whoever looked away. Of cowries only their value does. */
static CauriPose
get_old_pose (CauriCup *self, int index)
{
  return (CauriPose){ { corner.x - 24 * index, corner.y + 12 * index },
                      34,
                      .fade = count_shells (self) > 0 };
}

/* While it @tumbles, counted in quarter turns, a die shows other faces. */
static CauriMotif
get_die (CauriCup *self, int index, int tumbles)
{
  const CauriThrow *thrown = get_throw (self);

  if (count_shells (self) > 0)
    return (CauriMotif){ CAURI_MOTIF_SHELL, .number = (index < thrown->values[0]) ^ (tumbles & 1) };

  return (CauriMotif){ CAURI_MOTIF_DIE, NULL, get_hue (self),
                       (thrown->values[index] - 1 + 2 * tumbles + tumbles / 3) % 6 + 1 };
}

/* On the board a computer player shows its face in place of a cup. */
static void
put_thrower (CauriCup *self, double roll, double aside)
{
  CauriMotif face = cauri_portrait_of_seat (self->table, get_seat (self));
  gboolean has_face = self->seat != CAURI_NO_SEAT && face.kind != CAURI_MOTIF_NONE;
  CauriPose pose =
    mix_poses ((CauriPose){ { WIDTH / 2, HEIGHT / 2 }, has_face ? WIDTH - 8 : HEIGHT },
               (CauriPose){ { WIDTH * 0.28, HEIGHT / 2 }, has_face ? 88 : HEIGHT }, aside);

  /* A winner's trophy stands there. */
  pose.fade = !has_face && get_told (self)->state.phase == CAURI_PHASE_OVER &&
              cauri_state_get_winners (&get_told (self)->state) & 1U << get_seat (self);

  if (self->thrown < SHAKE)
    pose.angle = (has_face ? 7 : 16) * sin (self->thrown / SHAKE * 4 * G_PI);
  else if (self->thrown < 1 && !has_face)
    pose.angle = 65 * sin (sqrt (roll) * G_PI);

  cauri_stage_put (CAURI_STAGE (self),
                   has_face ? face : (CauriMotif){ CAURI_MOTIF_CUP, .hue = get_hue (self) }, pose);
}

static void
put_dice (CauriCup *self, double left)
{
  int worth = get_told (self)->worths[get_seat (self)];
  CauriPose value = { { WIDTH * 0.5, HEIGHT * 0.98 }, 52, .fade = left > 0 };
  CauriPose old_value = { corner, 34, .fade = count_shells (self) == 0 };

  for (int i = 0; i < count_dice (self); i++)
    {
      CauriPose pose = mix_poses (get_old_pose (self, i), get_landed_pose (self, i),
                                  left > 0 ? 1 : self->presence);

      if (left > 0)
        {
          pose.centre = cauri_point_mix (pose.centre, (CauriPoint){ WIDTH / 2, HEIGHT / 4 }, left);
          pose.angle -= 400 * left;
          pose.zoom = 1 - 0.5 * left;
        }

      cauri_stage_put (CAURI_STAGE (self), get_die (self, i, (int) (left * 6)), pose);
    }

  if (count_dice (self) > 0 && worth > 0)
    cauri_stage_put (CAURI_STAGE (self),
                     cauri_motif_of_disc (CAURI_DISC_PLAIN, worth, get_hue (self)),
                     mix_poses (old_value, value, left > 0 ? 1 : self->presence));
}

static void
draw (CauriCup *self)
{
  const CauriTold *told = get_told (self);
  double roll = MAX (self->thrown - SHAKE, 0) / (1 - SHAKE);
  double left = self->thrown < 1 ? 1 - adw_easing_ease (ADW_EASE_OUT_CUBIC, roll) : 0;

  cauri_stage_begin (CAURI_STAGE (self));

  if (!told->state.rules->uses_cards && get_seat (self) < told->state.rules->n_seats)
    {
      put_thrower (self, roll, self->thrown < 1 ? MAX (self->presence, 1 - left) : self->presence);

      if (has_turn (self) && told->bonus > 0)
        cauri_stage_put (CAURI_STAGE (self),
                         cauri_motif_of_disc (CAURI_DISC_BONUS, told->bonus, get_hue (self)),
                         (CauriPose){ landing, 76 });
      else if (roll > 0)
        put_dice (self, left);
    }

  cauri_stage_end (CAURI_STAGE (self));
}

static void
put_away_cb (double progress, gpointer data)
{
  CauriCup *self = data;

  self->presence = MIN (self->presence, 1 - adw_easing_ease (ADW_EASE_IN_OUT_SINE, progress));
  draw (self);
}

static gboolean
is_present (CauriCup *self)
{
  return has_turn (self) && (count_dice (self) > 0 || get_told (self)->bonus > 0);
}

static void
reset_cb (CauriCup *self)
{
  self->thrown = 1;
  self->presence = is_present (self);

  if (adw_animation_get_state (self->putting_away) == ADW_ANIMATION_PLAYING)
    adw_animation_reset (self->putting_away);

  draw (self);
}

static void
changed_cb (CauriCup *self)
{
  if (self->thrown < 1)
    draw (self);
  else if (is_present (self) || self->presence == 0 || self->seat == CAURI_NO_SEAT ||
           !cauri_pace_is_animated (self->pace))
    reset_cb (self);
  else if (self->presence == 1)
    adw_animation_play (self->putting_away);
}

static void
event_cb (CauriCup *self, const CauriEvent *event)
{
  if (event->type == CAURI_EVENT_THROWN && event->seat == get_seat (self))
    self->thrown = 0;
  else if (event->type == CAURI_EVENT_BONUS || cauri_event_is_blow (event))
    draw (self);
}

static void
frame_cb (CauriCup *self, double progress)
{
  if (self->thrown == 1)
    return;

  self->thrown = progress;

  if (progress == 1)
    reset_cb (self);
  else
    draw (self);
}

static void
cauri_cup_dispose (GObject *object)
{
  CauriCup *self = CAURI_CUP (object);

  g_clear_object (&self->putting_away);
  g_clear_object (&self->pace);
  g_clear_object (&self->table);

  G_OBJECT_CLASS (cauri_cup_parent_class)->dispose (object);
}

static void
cauri_cup_class_init (CauriCupClass *klass)
{
  G_OBJECT_CLASS (klass)->dispose = cauri_cup_dispose;
  gtk_widget_class_set_css_name (GTK_WIDGET_CLASS (klass), "cup");
  CAURI_STAGE_CLASS (klass)->width = WIDTH;
  CAURI_STAGE_CLASS (klass)->height = HEIGHT;
}

static void
cauri_cup_init (CauriCup *self)
{
  self->putting_away =
    cauri_stage_animation_new (CAURI_STAGE (self), PUT_AWAY_MS, put_away_cb, self);
}

CauriCup *
cauri_cup_new (CauriTable *table, CauriPace *pace, CauriSeat seat)
{
  CauriCup *self = g_object_new (CAURI_TYPE_CUP, NULL);

  self->table = g_object_ref (table);
  self->pace = g_object_ref (pace);
  self->seat = seat;

  g_signal_connect_object (table, "event", G_CALLBACK (event_cb), self, G_CONNECT_SWAPPED);
  g_signal_connect_object (table, "changed", G_CALLBACK (changed_cb), self, G_CONNECT_SWAPPED);
  g_signal_connect_object (table, "reset", G_CALLBACK (reset_cb), self, G_CONNECT_SWAPPED);
  g_signal_connect_object (pace, "frame", G_CALLBACK (frame_cb), self, G_CONNECT_SWAPPED);
  reset_cb (self);

  return self;
}
