/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "cauri-keys.h"

#include "ui/widgets/cauri-dialog.h"

typedef struct
{
  GtkWindow *window;
  CauriControls *controls;
  CauriPace *pace;
  guint held; /* a key code */
} Keys;

static gboolean
is_answer_key (guint keyval)
{
  return keyval == GDK_KEY_space || keyval == GDK_KEY_Return || keyval == GDK_KEY_KP_Enter ||
         g_unichar_isdigit (gdk_keyval_to_unicode (keyval));
}

static gboolean
pressed_cb (Keys *self, guint keyval, guint keycode, GdkModifierType modifiers)
{
  GtkWidget *focus = gtk_window_get_focus (self->window);
  gboolean repeated = keycode == self->held;

  self->held = keycode;

  if ((modifiers & (GDK_CONTROL_MASK | GDK_ALT_MASK | GDK_SUPER_MASK)) ||
      cauri_dialog_is_open (self->window) ||
      !gtk_widget_get_visible (GTK_WIDGET (self->controls)) ||
      (focus != NULL && gtk_widget_get_native (focus) != GTK_NATIVE (self->window)))
    return GDK_EVENT_PROPAGATE;

  if (is_answer_key (keyval) &&
      (focus == NULL || gtk_widget_is_ancestor (focus, GTK_WIDGET (self->controls))) &&
      cauri_pace_hurry (self->pace))
    return GDK_EVENT_STOP;

  return cauri_controls_handle_key (self->controls, keyval, repeated);
}

/* Also when the window loses the keyboard, as it then never hears of the release. */
static void
forget_cb (Keys *self)
{
  self->held = 0;
}

void
cauri_keys_install (GtkWindow *window, CauriControls *controls, CauriPace *pace)
{
  GtkEventController *controller = gtk_event_controller_key_new ();
  Keys *self = g_new (Keys, 1);

  *self = (Keys){ window, controls, pace };
  g_object_set_data_full (G_OBJECT (window), "cauri-keys", self, g_free);
  g_signal_connect_swapped (controller, "key-pressed", G_CALLBACK (pressed_cb), self);
  g_signal_connect_swapped (controller, "key-released", G_CALLBACK (forget_cb), self);
  g_signal_connect_swapped (window, "notify::is-active", G_CALLBACK (forget_cb), self);
  gtk_event_controller_set_propagation_phase (controller, GTK_PHASE_CAPTURE);
  gtk_widget_add_controller (GTK_WIDGET (window), controller);
}
