/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "cauri-zoom.h"

#include <adwaita.h>

#include "art/cauri-point.h"

#define MOST_FACTOR 4.0
/* In pixels. The whole board is rasterised, at up to twice this on a dense screen. */
#define LARGEST_SIDE 2048.0
/* How far from the edge a revealed point stays, in the board's units. */
#define MARGIN 50.0
#define GLIDE_MS 250

struct _CauriZoom
{
  GObject parent_instance;

  GtkWidget *widget;
  double factor;
  CauriPoint centre; /* of the view, on the board */

  AdwAnimation *glide;
  CauriPoint glide_from;
  CauriPoint glide_to;
};

G_DEFINE_FINAL_TYPE (CauriZoom, cauri_zoom, G_TYPE_OBJECT)

static guint changed_signal;

static CauriPoint
get_middle (CauriZoom *self)
{
  return cauri_point (gtk_widget_get_width (self->widget) / 2.0,
                      gtk_widget_get_height (self->widget) / 2.0);
}

static double
get_fitting_side (CauriZoom *self)
{
  return MAX (1, 2 * MIN (get_middle (self).x, get_middle (self).y));
}

static double
limit_factor (CauriZoom *self, double factor)
{
  return MAX (1, MIN (factor, MIN (MOST_FACTOR, LARGEST_SIDE / get_fitting_side (self))));
}

/* Pixels to a unit of the board. */
static double
get_scale (CauriZoom *self)
{
  return round (get_fitting_side (self) * limit_factor (self, self->factor)) / CAURI_BOARD_SIZE;
}

/* Half the view's width and height, on the board. */
static CauriPoint
get_reach (CauriZoom *self)
{
  return cauri_point (MIN (get_middle (self).x / get_scale (self), CAURI_BOARD_SIZE / 2),
                      MIN (get_middle (self).y / get_scale (self), CAURI_BOARD_SIZE / 2));
}

static CauriPoint
limit_centre (CauriZoom *self, CauriPoint centre)
{
  CauriPoint reach = get_reach (self);

  return cauri_point (CLAMP (centre.x, reach.x, CAURI_BOARD_SIZE - reach.x),
                      CLAMP (centre.y, reach.y, CAURI_BOARD_SIZE - reach.y));
}

static void
set_centre (CauriZoom *self, CauriPoint centre)
{
  self->centre = limit_centre (self, centre);
  g_signal_emit (self, changed_signal, 0);
}

static void
stop_gliding (CauriZoom *self)
{
  if (adw_animation_get_state (self->glide) == ADW_ANIMATION_PLAYING)
    adw_animation_pause (self->glide);
}

static void
glide_cb (double progress, gpointer data)
{
  CauriZoom *self = data;

  set_centre (self, cauri_point_mix (self->glide_from, self->glide_to, progress));
}

static void
cauri_zoom_dispose (GObject *object)
{
  g_clear_object (&CAURI_ZOOM (object)->glide);

  G_OBJECT_CLASS (cauri_zoom_parent_class)->dispose (object);
}

static void
cauri_zoom_class_init (CauriZoomClass *klass)
{
  G_OBJECT_CLASS (klass)->dispose = cauri_zoom_dispose;
  changed_signal = g_signal_new ("changed", CAURI_TYPE_ZOOM, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                                 G_TYPE_NONE, 0);
}

static void
cauri_zoom_init (CauriZoom *self)
{
  self->factor = 1;
  self->centre = CAURI_BOARD_CENTRE;
}

CauriZoom *
cauri_zoom_new (GtkWidget *widget)
{
  CauriZoom *self;

  g_return_val_if_fail (GTK_IS_WIDGET (widget), NULL);

  self = g_object_new (CAURI_TYPE_ZOOM, NULL);
  self->widget = widget;
  self->glide = adw_timed_animation_new (widget, 0, 1, GLIDE_MS,
                                         adw_callback_animation_target_new (glide_cb, self, NULL));
  return self;
}

GdkRectangle
cauri_zoom_get_square (CauriZoom *self)
{
  CauriPoint centre = limit_centre (self, self->centre);
  int side = (int) lround (get_scale (self) * CAURI_BOARD_SIZE);

  return (GdkRectangle){ (int) floor (get_middle (self).x - centre.x * get_scale (self) + 0.25),
                         (int) floor (get_middle (self).y - centre.y * get_scale (self) + 0.25),
                         side, side };
}

CauriPoint
cauri_zoom_to_board (CauriZoom *self, CauriPoint pixel)
{
  GdkRectangle square = cauri_zoom_get_square (self);

  return cauri_point ((pixel.x - square.x) / get_scale (self),
                      (pixel.y - square.y) / get_scale (self));
}

double
cauri_zoom_get_factor (CauriZoom *self)
{
  return limit_factor (self, self->factor);
}

void
cauri_zoom_set_factor (CauriZoom *self, double factor, CauriPoint pixel)
{
  CauriPoint fixed = cauri_zoom_to_board (self, pixel);

  stop_gliding (self);
  self->factor = limit_factor (self, factor);
  set_centre (self, cauri_point (fixed.x + (get_middle (self).x - pixel.x) / get_scale (self),
                                 fixed.y + (get_middle (self).y - pixel.y) / get_scale (self)));
}

void
cauri_zoom_step (CauriZoom *self, double by)
{
  cauri_zoom_set_factor (self, cauri_zoom_get_factor (self) * by, get_middle (self));
}

void
cauri_zoom_pan (CauriZoom *self, double x, double y)
{
  CauriPoint centre = limit_centre (self, self->centre);

  stop_gliding (self);
  set_centre (self, cauri_point (centre.x - x / get_scale (self), centre.y - y / get_scale (self)));
}

static CauriPoint
approach (CauriZoom *self, CauriPoint centre, CauriPoint point)
{
  CauriPoint reach = cauri_point (get_reach (self).x - MARGIN, get_reach (self).y - MARGIN);

  return limit_centre (self, cauri_point (CLAMP (centre.x, point.x - reach.x, point.x + reach.x),
                                          CLAMP (centre.y, point.y - reach.y, point.y + reach.y)));
}

void
cauri_zoom_reveal (CauriZoom *self, CauriPoint first, CauriPoint second)
{
  self->glide_from = limit_centre (self, self->centre);
  self->glide_to = approach (self, approach (self, self->glide_from, first), second);

  stop_gliding (self);
  if (cauri_point_distance (self->glide_from, self->glide_to) > 0)
    adw_animation_play (self->glide);
}
