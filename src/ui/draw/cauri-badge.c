/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "cauri-badge.h"

#include "art/cauri-piece-art.h"
#include "cauri-raster.h"

#define SIZE 18

struct _CauriBadge
{
  GtkWidget parent_instance;

  CauriHue hue;
};

G_DEFINE_FINAL_TYPE (CauriBadge, cauri_badge, GTK_TYPE_WIDGET)

/* GTK keeps the result until the badge asks to be drawn again. */
static void
cauri_badge_snapshot (GtkWidget *widget, GtkSnapshot *snapshot)
{
  g_autofree char *svg =
    cauri_piece_art_dup_badge (CAURI_BADGE (widget)->hue, cauri_raster_get_style ());
  int size = MIN (gtk_widget_get_width (widget), gtk_widget_get_height (widget));
  cairo_surface_t *surface =
    cauri_raster_ref_shared (svg, size, size, cauri_compat_get_scale (widget));

  cauri_raster_append (surface, widget, snapshot);
  cairo_surface_destroy (surface);
}

static void
cauri_badge_class_init (CauriBadgeClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  widget_class->snapshot = cauri_badge_snapshot;

  gtk_widget_class_set_css_name (widget_class, "badge");
  gtk_widget_class_set_accessible_role (widget_class, GTK_ACCESSIBLE_ROLE_PRESENTATION);
}

static void
cauri_badge_init (CauriBadge *self)
{
  GtkWidget *widget = GTK_WIDGET (self);

  gtk_widget_set_size_request (widget, SIZE, SIZE);
  gtk_widget_set_halign (widget, GTK_ALIGN_CENTER);
  gtk_widget_set_valign (widget, GTK_ALIGN_CENTER);
  cauri_raster_watch (widget, gtk_widget_queue_draw);
}

GtkWidget *
cauri_badge_new (void)
{
  return g_object_new (CAURI_TYPE_BADGE, NULL);
}

void
cauri_badge_set_hue (CauriBadge *self, CauriHue hue)
{
  g_return_if_fail (CAURI_IS_BADGE (self));

  if (self->hue == hue)
    return;

  self->hue = hue;
  gtk_widget_queue_draw (GTK_WIDGET (self));
}
