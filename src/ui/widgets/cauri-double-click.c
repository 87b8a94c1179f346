/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "cauri-double-click.h"

#include "table/cauri-aim.h"

#include <math.h>

/* One for all widgets, since the two halves may fall on different ones. That is also why a
 * gesture's own count of presses will not do. */
static struct
{
  guint32 time;
  double x;
  double y;
} last_press = { 0, -G_MAXFLOAT, -G_MAXFLOAT };

static gboolean
event_cb (GtkEventController *controller, GdkEvent *event)
{
  gboolean touch = gdk_event_get_event_type (event) == GDK_TOUCH_BEGIN;
  int time, distance;
  gboolean repeats;
  double x, y;

  if (!touch && (gdk_event_get_event_type (event) != GDK_BUTTON_PRESS ||
                 gdk_button_event_get_button (event) != GDK_BUTTON_PRIMARY))
    return GDK_EVENT_PROPAGATE;

  g_object_get (gtk_widget_get_settings (gtk_event_controller_get_widget (controller)),
                "gtk-double-click-time", &time, "gtk-double-click-distance", &distance, NULL);
  gdk_event_get_position (event, &x, &y);
  repeats =
    gdk_event_get_time (event) - last_press.time < (guint32) time &&
    MAX (fabs (x - last_press.x), fabs (y - last_press.y)) <= (touch ? CAURI_FINGERTIP : distance);

  last_press.time = gdk_event_get_time (event);
  last_press.x = x;
  last_press.y = y;

  return repeats;
}

void
cauri_ignore_double_clicks (GtkWidget *widget)
{
  GtkEventController *controller = gtk_event_controller_legacy_new ();

  gtk_event_controller_set_propagation_phase (controller, GTK_PHASE_CAPTURE);
  g_signal_connect (controller, "event", G_CALLBACK (event_cb), NULL);
  gtk_widget_add_controller (widget, controller);
}
