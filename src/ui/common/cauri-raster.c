/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "cauri-raster.h"

#include <librsvg/rsvg.h>
#include <math.h>

static int
count_pixels (double length, double scale)
{
  return MAX (1, (int) ceil (length * scale));
}

cairo_surface_t *
cauri_raster_new (const char *svg, double width, double height, double scale)
{
  g_autoptr (GError) error = NULL;
  RsvgHandle *handle = rsvg_handle_new_from_data ((const guint8 *) svg, strlen (svg), &error);
  cairo_surface_t *surface = cairo_image_surface_create (
    CAIRO_FORMAT_ARGB32, count_pixels (width, scale), count_pixels (height, scale));
  RsvgRectangle viewport = { 0, 0, width * scale, height * scale };
  cairo_t *cr = cairo_create (surface);

  if (handle != NULL && width > 0 && height > 0)
    rsvg_handle_render_document (handle, cr, &viewport, &error);
  if (error != NULL)
    g_critical ("Cannot draw a picture: %s", error->message);

  g_clear_object (&handle);
  cairo_destroy (cr);
  /* Only now, because librsvg sizes its own layers without regard to the device scale. */
  cairo_surface_set_device_scale (surface, scale, scale);

  return surface;
}

CauriStyle
cauri_raster_get_style (void)
{
  AdwStyleManager *manager = adw_style_manager_get_default ();

  return (adw_style_manager_get_dark (manager) ? CAURI_STYLE_DARK : CAURI_STYLE_LIGHT) |
         (adw_style_manager_get_high_contrast (manager) ? CAURI_STYLE_CONTRAST : 0);
}

void
cauri_raster_watch (GtkWidget *widget, CauriWidgetFunc changed)
{
  AdwStyleManager *manager = adw_style_manager_get_default ();

  g_signal_connect_object (manager, "notify::dark", G_CALLBACK (changed), widget,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (manager, "notify::high-contrast", G_CALLBACK (changed), widget,
                           G_CONNECT_SWAPPED);
  cauri_compat_watch_scale (widget, changed);
}
