/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "cauri-zoom-button.h"

#include <glib/gi18n.h>

struct _CauriZoomButton
{
  GtkButton parent_instance;

  CauriZoom *zoom;
};

G_DEFINE_FINAL_TYPE (CauriZoomButton, cauri_zoom_button, GTK_TYPE_BUTTON)

static void
update (CauriZoomButton *self)
{
  gboolean enlarged = cauri_zoom_get_factor (self->zoom) > 1;
  const char *label = enlarged ? _ ("Show the Whole Board") : _ ("Enlarge the Board");

  gtk_button_set_icon_name (GTK_BUTTON (self),
                            enlarged ? "zoom-fit-best-symbolic" : "system-search-symbolic");
  gtk_widget_set_tooltip_text (GTK_WIDGET (self), label);
  gtk_accessible_update_property (GTK_ACCESSIBLE (self), GTK_ACCESSIBLE_PROPERTY_LABEL, label, -1);
}

static void
cauri_zoom_button_clicked (GtkButton *button)
{
  CauriZoom *zoom = CAURI_ZOOM_BUTTON (button)->zoom;

  gtk_widget_activate_action (GTK_WIDGET (button), "win.zoom", "d",
                              cauri_zoom_get_factor (zoom) > 1 ? 0.0 : 2.0);
}

static void
cauri_zoom_button_dispose (GObject *object)
{
  g_clear_object (&CAURI_ZOOM_BUTTON (object)->zoom);

  G_OBJECT_CLASS (cauri_zoom_button_parent_class)->dispose (object);
}

static void
cauri_zoom_button_class_init (CauriZoomButtonClass *klass)
{
  G_OBJECT_CLASS (klass)->dispose = cauri_zoom_button_dispose;
  GTK_BUTTON_CLASS (klass)->clicked = cauri_zoom_button_clicked;
}

static void
cauri_zoom_button_init (CauriZoomButton *self)
{
  g_object_set (self, "valign", GTK_ALIGN_CENTER, "focus-on-click", FALSE, NULL);
  gtk_widget_add_css_class (GTK_WIDGET (self), "circular");
}

GtkWidget *
cauri_zoom_button_new (CauriZoom *zoom)
{
  CauriZoomButton *self;

  g_return_val_if_fail (CAURI_IS_ZOOM (zoom), NULL);

  self = g_object_new (CAURI_TYPE_ZOOM_BUTTON, NULL);
  self->zoom = g_object_ref (zoom);
  g_signal_connect_object (zoom, "changed", G_CALLBACK (update), self, G_CONNECT_SWAPPED);
  update (self);

  return GTK_WIDGET (self);
}
