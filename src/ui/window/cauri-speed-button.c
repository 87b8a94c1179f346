/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "cauri-speed-button.h"

#include <glib/gi18n.h>

/* Instant is left to the preferences: on the way through it, a whole round would go by unseen. */
static const struct
{
  const char *sign;
  const char *label;
  CauriSpeed next;
} speeds[CAURI_N_SPEEDS] = {
  [CAURI_SPEED_SLOW] = { "½×", N_ ("Slow Speed"), CAURI_SPEED_NORMAL },
  [CAURI_SPEED_NORMAL] = { "1×", N_ ("Normal Speed"), CAURI_SPEED_FAST },
  [CAURI_SPEED_FAST] = { "2×", N_ ("Fast Speed"), CAURI_SPEED_SLOW },
  [CAURI_SPEED_INSTANT] = { "∞", N_ ("Instant Speed"), CAURI_SPEED_NORMAL },
};

struct _CauriSpeedButton
{
  GtkButton parent_instance;

  CauriPace *pace;
  GSettings *settings;
  GtkLabel *sign;
};

G_DEFINE_FINAL_TYPE (CauriSpeedButton, cauri_speed_button, GTK_TYPE_BUTTON)

static void
speed_changed_cb (CauriSpeedButton *self)
{
  CauriSpeed speed = cauri_pace_get_speed (self->pace);

  gtk_label_set_text (self->sign, speeds[speed].sign);
  gtk_widget_set_tooltip_text (GTK_WIDGET (self), _ (speeds[speed].label));
  gtk_accessible_update_property (GTK_ACCESSIBLE (self), GTK_ACCESSIBLE_PROPERTY_LABEL,
                                  _ (speeds[speed].label), -1);
}

static void
cauri_speed_button_clicked (GtkButton *button)
{
  CauriSpeedButton *self = CAURI_SPEED_BUTTON (button);
  CauriSpeed next = speeds[cauri_pace_get_speed (self->pace)].next;

  /* After --speed the setting may be that already, and then tells nobody. */
  cauri_pace_set_speed (self->pace, next);
  g_settings_set_enum (self->settings, "speed", next);
}

static void
cauri_speed_button_finalize (GObject *object)
{
  g_object_unref (CAURI_SPEED_BUTTON (object)->pace);
  g_object_unref (CAURI_SPEED_BUTTON (object)->settings);

  G_OBJECT_CLASS (cauri_speed_button_parent_class)->finalize (object);
}

static void
cauri_speed_button_class_init (CauriSpeedButtonClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = cauri_speed_button_finalize;
  GTK_BUTTON_CLASS (klass)->clicked = cauri_speed_button_clicked;
}

static void
cauri_speed_button_init (CauriSpeedButton *self)
{
  self->sign =
    g_object_new (GTK_TYPE_LABEL, "accessible-role", GTK_ACCESSIBLE_ROLE_PRESENTATION, NULL);
  gtk_button_set_child (GTK_BUTTON (self), GTK_WIDGET (self->sign));
  gtk_button_set_has_frame (GTK_BUTTON (self), FALSE);
  gtk_widget_add_css_class (GTK_WIDGET (self), "speed");
  gtk_widget_set_focus_on_click (GTK_WIDGET (self), FALSE);
}

GtkWidget *
cauri_speed_button_new (CauriPace *pace, GSettings *settings)
{
  CauriSpeedButton *self = g_object_new (CAURI_TYPE_SPEED_BUTTON, NULL);

  self->pace = g_object_ref (pace);
  self->settings = g_object_ref (settings);
  g_signal_connect_object (pace, "speed-changed", G_CALLBACK (speed_changed_cb), self,
                           G_CONNECT_SWAPPED);
  speed_changed_cb (self);

  return GTK_WIDGET (self);
}
