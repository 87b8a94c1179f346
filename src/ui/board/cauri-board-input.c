/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "cauri-board-input.h"

#include "art/cauri-point.h"
#include "table/cauri-aim.h"
#include "ui/widgets/cauri-double-click.h"
#include "ui/widgets/cauri-widgets.h"

#define WHEEL_FACTOR 1.25
/* Pixels to a step of a touchpad's scrolling. */
#define SCROLL_STEP 12
/* Of the middle's radius: the rest may be meant for the lanes that end there. */
#define PILE_SHARE 0.7

typedef enum
{
  GRIP_NONE,
  GRIP_PRESSED,
  GRIP_SLIDING, /* on nothing that can be lifted */
  GRIP_PAWN,
} Grip;

struct _CauriBoardInput
{
  GObject parent_instance;

  GtkWidget *widget;
  CauriChooser *chooser;
  CauriPace *pace;
  CauriPawnLayer *pawns;
  CauriZoom *zoom;
  const CauriLayout *layout;

  /* In pixels. */
  CauriPoint pointer; /* as last seen, since GTK also reports motion when widgets move */
  CauriPoint pressed;
  CauriPoint dragged;
  double farthest; /* from the press */

  Grip grip;
  gboolean hurried; /* the press was for that alone */
  CauriTarget lifted;
  gboolean pointing;
  double pinched_factor;
  CauriPoint pinched;
};

G_DEFINE_FINAL_TYPE (CauriBoardInput, cauri_board_input, G_TYPE_OBJECT)

static CauriAim
get_aim (CauriBoardInput *self)
{
  return (CauriAim){ self->chooser, self->layout,
                     CAURI_FINGERTIP * CAURI_BOARD_SIZE /
                       cauri_zoom_get_square (self->zoom).width };
}

static CauriPoint
to_board (CauriBoardInput *self, CauriPoint pixel)
{
  return cauri_zoom_to_board (self->zoom, pixel);
}

static gboolean
contains (CauriBoardInput *self, CauriPoint pixel)
{
  return gtk_widget_contains (self->widget, pixel.x, pixel.y);
}

/* Clicking and dragging */

static void
let_go (CauriBoardInput *self)
{
  Grip grip = self->grip;

  self->grip = GRIP_NONE;
  gtk_widget_set_cursor (self->widget, NULL);
  if (grip == GRIP_PAWN)
    cauri_chooser_drop_pawn (self->chooser, NULL);
}

static void
drag_begin_cb (CauriBoardInput *self, double x, double y)
{
  self->pressed = self->dragged = cauri_point (x, y);
  self->farthest = 0;
  self->grip = GRIP_PRESSED;
  self->hurried = cauri_pace_hurry (self->pace);
}

static void
drag_update_cb (CauriBoardInput *self, double x, double y)
{
  CauriPoint last = self->dragged;
  CauriAim aim = get_aim (self);

  self->dragged = cauri_point (self->pressed.x + x, self->pressed.y + y);
  self->farthest = MAX (self->farthest, hypot (x, y));

  if (self->grip == GRIP_PRESSED && gtk_drag_check_threshold (self->widget, 0, 0, (int) x, (int) y))
    {
      gboolean lifted =
        !self->hurried && cauri_aim_lift (&aim, to_board (self, self->pressed), &self->lifted);

      self->grip = lifted ? GRIP_PAWN : GRIP_SLIDING;
      last = self->pressed;
      if (lifted || cauri_zoom_get_factor (self->zoom) > 1)
        gtk_widget_set_cursor_from_name (self->widget, "grabbing");
    }

  if (self->grip == GRIP_SLIDING)
    {
      cauri_zoom_pan (self->zoom, self->dragged.x - last.x, self->dragged.y - last.y);
    }
  else if (self->grip == GRIP_PAWN)
    {
      /* Past the edge of an enlarged board, more of it comes into view. */
      if (!contains (self, self->dragged))
        cauri_zoom_reveal (self->zoom, to_board (self, self->dragged),
                           to_board (self, self->dragged));

      cauri_pawn_layer_carry (self->pawns, self->lifted, to_board (self, self->dragged));
      cauri_board_input_point (self, self->dragged);
    }
}

static void
click (CauriBoardInput *self)
{
  CauriPoint pressed = to_board (self, self->pressed);
  CauriSpot pile = cauri_layout_get_middle (self->layout);
  CauriAim aim = get_aim (self);

  if (cauri_layout_get_rules (self->layout)->uses_cards &&
      cauri_point_distance (pressed, pile.centre) < PILE_SHARE * pile.radius)
    gtk_widget_activate_action (self->widget, "win.discards", NULL);
  /* A click on a walking pawn may be meant for it, and not for the cell that it crosses. */
  else if (!self->hurried && !cauri_pawn_layer_is_passing (self->pawns, pressed))
    cauri_aim_click (&aim, pressed, to_board (self, self->dragged));
}

static void
drag_end_cb (CauriBoardInput *self, double x, double y, GtkGesture *gesture)
{
  CauriAim aim = get_aim (self);
  Grip grip = self->grip;

  self->dragged = cauri_point (self->pressed.x + x, self->pressed.y + y);
  if (grip == GRIP_NONE || !cauri_gesture_is_released (gesture) || !contains (self, self->dragged))
    {
      let_go (self);
      return;
    }

  self->grip = GRIP_NONE;
  gtk_widget_set_cursor (self->widget, NULL);

  /* A hand that only shook has clicked, unless it has taken the pawn to its end. */
  if (grip == GRIP_PAWN && cauri_aim_drop_pawn (&aim, to_board (self, self->dragged)))
    return;

  if (self->farthest <= CAURI_FINGERTIP &&
      (grip != GRIP_SLIDING || cauri_zoom_get_factor (self->zoom) == 1))
    click (self);
}

/* Escape, an undo or a new game takes the pawn out of the hand. */
static void
asked_cb (CauriBoardInput *self)
{
  if (self->grip == GRIP_PAWN && !cauri_chooser_is_carrying (self->chooser))
    let_go (self);
}

static void
motion_cb (CauriBoardInput *self, double x, double y)
{
  if (x == self->pointer.x && y == self->pointer.y)
    return;

  self->pointer = cauri_point (x, y);
  cauri_board_input_point (self, self->pointer);
}

static void
leave_cb (CauriBoardInput *self)
{
  cauri_board_input_point (self, cauri_point (-1, -1));
}

/* Zooming */

/* As in an image viewer: a wheel zooms, and a touchpad pans unless Ctrl is held. */
static gboolean
scroll_cb (CauriBoardInput *self, double x, double y, GtkEventController *controller)
{
  GdkDevice *device = gtk_event_controller_get_current_event_device (controller);
  gboolean in_pixels = gtk_event_controller_scroll_get_unit (
                         GTK_EVENT_CONTROLLER_SCROLL (controller)) == GDK_SCROLL_UNIT_SURFACE;
  double step = in_pixels ? 1 : SCROLL_STEP;

  if (gdk_device_get_source (device) == GDK_SOURCE_TOUCHPAD &&
      !(gtk_event_controller_get_current_event_state (controller) & GDK_CONTROL_MASK))
    cauri_zoom_pan (self->zoom, -x * step, -y * step);
  else
    cauri_zoom_set_factor (
      self->zoom, cauri_zoom_get_factor (self->zoom) * pow (WHEEL_FACTOR, -y * step / SCROLL_STEP),
      self->pointer);

  return GDK_EVENT_STOP;
}

static void
pinch_begin_cb (CauriBoardInput *self, GdkEventSequence *sequence, GtkGesture *gesture)
{
  let_go (self);
  self->pinched_factor = cauri_zoom_get_factor (self->zoom);
  self->pinched = self->pointer;
  gtk_gesture_get_bounding_box_center (gesture, &self->pinched.x, &self->pinched.y);
}

static void
pinch_cb (CauriBoardInput *self, double scale, GtkGesture *gesture)
{
  CauriPoint last = self->pinched;

  gtk_gesture_get_bounding_box_center (gesture, &self->pinched.x, &self->pinched.y);
  cauri_zoom_pan (self->zoom, self->pinched.x - last.x, self->pinched.y - last.y);
  cauri_zoom_set_factor (self->zoom, self->pinched_factor * scale, self->pinched);
}

static void
reveal (CauriBoardInput *self, const CauriEvent *move)
{
  if (self->grip == GRIP_NONE)
    cauri_zoom_reveal (self->zoom,
                       cauri_layout_get_spot (self->layout, move->colour, move->from).centre,
                       cauri_layout_get_spot (self->layout, move->colour, move->to).centre);
}

static void
event_cb (CauriBoardInput *self, const CauriEvent *event)
{
  if (event->type == CAURI_EVENT_MOVED)
    reveal (self, event);
}

/* Never for the pointer on the board, from under which the target would slide away. */
static void
pointed_cb (CauriBoardInput *self)
{
  g_autoptr (GArray) preview = NULL;

  if (self->pointing || cauri_zoom_get_factor (self->zoom) == 1)
    return;

  preview = cauri_chooser_dup_preview (self->chooser);
  if (preview->len > 0)
    reveal (self, &g_array_index (preview, CauriEvent, 0));
}

static void
cauri_board_input_dispose (GObject *object)
{
  CauriBoardInput *self = CAURI_BOARD_INPUT (object);

  g_clear_object (&self->zoom);
  g_clear_object (&self->pace);
  g_clear_object (&self->chooser);

  G_OBJECT_CLASS (cauri_board_input_parent_class)->dispose (object);
}

static void
cauri_board_input_class_init (CauriBoardInputClass *klass)
{
  G_OBJECT_CLASS (klass)->dispose = cauri_board_input_dispose;
}

static void
cauri_board_input_init (CauriBoardInput *self)
{
}

static gpointer
add_controller (CauriBoardInput *self, gpointer controller)
{
  gtk_widget_add_controller (self->widget, controller);
  return controller;
}

static void
listen (CauriBoardInput *self, gpointer instance, const char *signal, GCallback callback)
{
  g_signal_connect_object (instance, signal, callback, self, G_CONNECT_SWAPPED);
}

CauriBoardInput *
cauri_board_input_new (GtkWidget *widget,
                       CauriChooser *chooser,
                       CauriPace *pace,
                       CauriPawnLayer *pawns)
{
  CauriBoardInput *self = g_object_new (CAURI_TYPE_BOARD_INPUT, NULL);
  gpointer drag, pinch, motion, scroll;

  self->widget = widget;
  self->chooser = g_object_ref (chooser);
  self->pace = g_object_ref (pace);
  self->pawns = pawns;
  self->zoom = cauri_zoom_new (widget);

  drag = add_controller (self, gtk_gesture_drag_new ());
  pinch = add_controller (self, gtk_gesture_zoom_new ());
  motion = add_controller (self, gtk_event_controller_motion_new ());
  scroll =
    add_controller (self, gtk_event_controller_scroll_new (GTK_EVENT_CONTROLLER_SCROLL_BOTH_AXES));
  cauri_ignore_double_clicks (widget);

  listen (self, drag, "drag-begin", G_CALLBACK (drag_begin_cb));
  listen (self, drag, "drag-update", G_CALLBACK (drag_update_cb));
  listen (self, drag, "drag-end", G_CALLBACK (drag_end_cb));
  listen (self, pinch, "begin", G_CALLBACK (pinch_begin_cb));
  listen (self, pinch, "scale-changed", G_CALLBACK (pinch_cb));
  /* Not "enter", which GTK also emits in the middle of a reset, over the old game's layout. */
  listen (self, motion, "motion", G_CALLBACK (motion_cb));
  listen (self, motion, "leave", G_CALLBACK (leave_cb));
  listen (self, scroll, "scroll", G_CALLBACK (scroll_cb));
  listen (self, chooser, "changed", G_CALLBACK (asked_cb));
  listen (self, chooser, "pointed", G_CALLBACK (pointed_cb));
  listen (self, cauri_chooser_get_table (chooser), "event", G_CALLBACK (event_cb));

  return self;
}

void
cauri_board_input_set_layout (CauriBoardInput *self, const CauriLayout *layout)
{
  /* The chooser has dropped what was carried, and is to say so itself. */
  self->layout = layout;
  self->grip = GRIP_NONE;
  gtk_widget_set_cursor (self->widget, NULL);
}

CauriZoom *
cauri_board_input_get_zoom (CauriBoardInput *self)
{
  return self->zoom;
}

void
cauri_board_input_zoom (CauriBoardInput *self, double by)
{
  cauri_zoom_step (self->zoom, by);
  pointed_cb (self);
}

void
cauri_board_input_point (CauriBoardInput *self, CauriPoint pixel)
{
  CauriAim aim = get_aim (self);

  self->pointing = TRUE;
  if (contains (self, pixel))
    cauri_aim_point (&aim, to_board (self, pixel));
  else
    cauri_chooser_point_at_focus (self->chooser);

  self->pointing = FALSE;
}

void
cauri_board_input_drop_card (CauriBoardInput *self, CauriCard card, CauriPoint pixel)
{
  CauriAim aim = get_aim (self);

  if (contains (self, pixel))
    cauri_aim_drop_card (&aim, card, to_board (self, pixel));
  else
    cauri_chooser_drop_card (self->chooser, card, NULL);
}
