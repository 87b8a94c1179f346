/* SPDX-License-Identifier: GPL-3.0-or-later */

#include <math.h>

#include "rig-slips.h"

static void
ended_cb (GObject *process, GAsyncResult *result, gpointer ended)
{
  g_autoptr (GError) error = NULL;

  g_subprocess_wait_check_finish (G_SUBPROCESS (process), result, &error);
  g_assert_no_error (error);
  *(gboolean *) ended = TRUE;
}

void
rig_run (const char *format, ...)
{
  g_autofree char *line = NULL;
  g_auto (GStrv) words = NULL;
  g_autoptr (GSubprocess) process = NULL;
  gboolean ended = FALSE;
  va_list arguments;

  va_start (arguments, format);
  line = g_strdup_vprintf (format, arguments);
  va_end (arguments);

  g_assert_true (g_shell_parse_argv (line, NULL, &words, NULL));
  process = g_subprocess_newv ((const char *const *) words, G_SUBPROCESS_FLAGS_NONE, NULL);
  g_assert_nonnull (process);
  g_subprocess_wait_check_async (process, NULL, ended_cb, &ended);
  AWAIT (ended);
}

static void
mark_cb (gpointer reached)
{
  *(gboolean *) reached = TRUE;
}

/* After a round trip all earlier events are queued, and they go before any idle. */
void
rig_await_events (void)
{
  gboolean reached = FALSE;

  gdk_display_sync (gdk_display_get_default ());
  g_source_set_priority (
    g_main_context_find_source_by_id (NULL, g_idle_add_once (mark_cb, &reached)),
    G_PRIORITY_HIGH_IDLE);
  AWAIT (reached);
}

void
rig_press (const char *keys)
{
  rig_run ("xdotool key --delay 4 %s", keys);
  rig_await_events ();
}

static gboolean
event_hook (GSignalInvocationHint *hint, guint n_values, const GValue *values, gpointer data)
{
  GdkEventType type = gdk_event_get_event_type (g_value_peek_pointer (&values[1]));

  if (type == GDK_BUTTON_PRESS || type == GDK_BUTTON_RELEASE)
    *(gboolean *) data = type == GDK_BUTTON_PRESS;

  return TRUE;
}

/* GTK on X11 drops a click if a frame begins when the button is up but its release is unhandled. So
 * the button stays down until the press has arrived, and the main loop stands still as it rises. */
static void
set_button (gboolean down)
{
  gboolean is_down = !down;
  guint signal = g_signal_lookup ("event", GDK_TYPE_SURFACE);
  gulong hook = g_signal_add_emission_hook (signal, 0, event_hook, &is_down, NULL);

  g_assert_true (g_spawn_command_line_sync (down ? "xdotool mousedown 1" : "xdotool mouseup 1",
                                            NULL, NULL, NULL, NULL));
  gdk_display_sync (gdk_display_get_default ());
  AWAIT (is_down == down);
  g_signal_remove_emission_hook (signal, hook);
}

static void
click (void)
{
  set_button (TRUE);
  set_button (FALSE);
}

void
rig_point_at (GtkWidget *widget, CauriPoint point)
{
  GtkNative *native = gtk_widget_get_native (widget);
  GdkSurface *surface = gtk_native_get_surface (native);
  int scale = gtk_widget_get_scale_factor (widget);
  graphene_point_t inside;
  CauriPoint corner;

  g_assert_true (gtk_widget_compute_point (
    widget, GTK_WIDGET (native), &GRAPHENE_POINT_INIT ((float) point.x, (float) point.y), &inside));
  gtk_native_get_surface_transform (native, &corner.x, &corner.y);

  if (GDK_IS_POPUP (surface))
    {
      corner.x += gdk_popup_get_position_x (GDK_POPUP (surface));
      corner.y += gdk_popup_get_position_y (GDK_POPUP (surface));
    }

  rig_run ("xdotool getactivewindow mousemove --window %%1 -- %ld %ld",
           lround ((corner.x + inside.x) * scale), lround ((corner.y + inside.y) * scale));
}

void
rig_click_at (GtkWidget *widget, CauriPoint point)
{
  /* However quickly a test clicks, it means single clicks. */
  g_object_set (gtk_settings_get_default (), "gtk-double-click-time", 0, NULL);
  rig_point_at (widget, point);
  click ();
}

void
rig_click_again (void)
{
  g_object_set (gtk_settings_get_default (), "gtk-double-click-time", 60 * 1000, NULL);
  click ();
}

void
rig_hold (GtkWidget *widget, CauriPoint from, CauriPoint to)
{
  g_object_set (gtk_settings_get_default (), "gtk-double-click-time", 0, NULL);
  rig_point_at (widget, from);
  set_button (TRUE);
  rig_point_at (widget, to);
  rig_await_events ();
}

void
rig_let_go (void)
{
  set_button (FALSE);
}

void
rig_drag (GtkWidget *widget, CauriPoint from, CauriPoint to)
{
  rig_hold (widget, from, to);
  rig_let_go ();
}

void
rig_click (GtkWidget *widget)
{
  AWAIT (gtk_widget_get_mapped (widget) && gtk_widget_get_width (widget) > 0);
  rig_click_at (widget, (CauriPoint){ gtk_widget_get_width (widget) / 2.0,
                                      gtk_widget_get_height (widget) / 2.0 });
}

void
rig_click_cell (Rig *rig, CauriSeat colour, const char *cell)
{
  rig_await_frame (rig);
  rig_click_at (GTK_WIDGET (rig->board),
                cauri_board_view_locate (rig->board, colour, cauri_cell_from_name (cell)));
}

void
rig_feed_key (Rig *rig, guint keyval)
{
  g_autoptr (GListModel) controllers = gtk_widget_observe_controllers (rig->window);
  gboolean handled = FALSE;

  for (guint i = 0; i < g_list_model_get_n_items (controllers) && !handled; i++)
    {
      g_autoptr (GtkEventController) controller = g_list_model_get_item (controllers, i);

      if (!GTK_IS_EVENT_CONTROLLER_KEY (controller) ||
          gtk_event_controller_get_propagation_phase (controller) != GTK_PHASE_CAPTURE)
        continue;

      g_signal_emit_by_name (controller, "key-pressed", keyval, keyval, 0, &handled);
      g_signal_emit_by_name (controller, "key-released", keyval, keyval, 0);
    }

  g_assert_true (handled);
}

void
rig_play_by_space (Rig *rig)
{
  while (TRUE)
    {
      guint n_steps;

      AWAIT (cauri_chooser_get_ask (rig->chooser) != CAURI_ASK_NOTHING || rig_is_over (rig));
      if (rig_is_over (rig))
        return;

      if (cauri_chooser_get_ask (rig->chooser) == CAURI_ASK_UNCOVER)
        rig_feed_key (rig, GDK_KEY_c);

      /* A joker, its role, and a pawn and an end for each of seven steps. */
      n_steps = count_steps (rig->game);
      for (int n_presses = 0; count_steps (rig->game) == n_steps; n_presses++)
        {
          g_assert_cmpint (n_presses, <, 2 + 2 * CAURI_MAX_PARTS);
          rig_feed_key (rig, GDK_KEY_space);
        }
    }
}

static gboolean
has_keyboard (GtkWidget *dialog)
{
  return dialog != NULL && gtk_widget_get_width (dialog) > 0 &&
         gtk_window_is_active (GTK_WINDOW (gtk_widget_get_root (dialog)));
}

GtkWidget *
rig_await_dialog (Rig *rig)
{
  AWAIT (has_keyboard (cauri_dialog_get_top (GTK_WINDOW (rig->window))));

  /* An AdwDialog opens two frames after it is shown, and ignores Escape until then. */
  for (int frame = 0; frame < 6; frame++)
    rig_await_frame (rig);

  return cauri_dialog_get_top (GTK_WINDOW (rig->window));
}

void
rig_cancel_dialog (Rig *rig)
{
  rig_await_dialog (rig);
  rig_press ("Escape");
  AWAIT (!cauri_dialog_is_open (GTK_WINDOW (rig->window)));
  rig_await_keyboard (rig);
  rig_await_frame (rig);
}
