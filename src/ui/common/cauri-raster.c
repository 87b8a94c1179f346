/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "cauri-raster.h"

#include <librsvg/rsvg.h>
#include <math.h>

static int
count_pixels (double length, double scale)
{
  return MAX (1, (int) ceil (length * scale));
}

void
cauri_raster_paint (cairo_t *cr, const char *svg, double x, double y, double width, double height)
{
  g_autoptr (GError) error = NULL;
  RsvgHandle *handle = rsvg_handle_new_from_data ((const guint8 *) svg, strlen (svg), &error);
  RsvgRectangle viewport = { x, y, width, height };

  if (handle != NULL && width > 0 && height > 0)
    rsvg_handle_render_document (handle, cr, &viewport, &error);
  if (error != NULL)
    g_critical ("Cannot draw a picture: %s", error->message);

  g_clear_object (&handle);
}

cairo_surface_t *
cauri_raster_new_painted (
  CauriRasterFunc paint, gconstpointer data, double width, double height, double scale)
{
  cairo_surface_t *surface = cairo_image_surface_create (
    CAIRO_FORMAT_ARGB32, count_pixels (width, scale), count_pixels (height, scale));
  cairo_t *cr = cairo_create (surface);

  cairo_scale (cr, scale, scale);
  paint (cr, width, height, data);
  cairo_destroy (cr);
  /* Only now, because librsvg sizes its own layers without regard to the device scale. */
  cairo_surface_set_device_scale (surface, scale, scale);

  return surface;
}

static void
paint_whole (cairo_t *cr, double width, double height, gconstpointer svg)
{
  cauri_raster_paint (cr, svg, 0, 0, width, height);
}

cairo_surface_t *
cauri_raster_new (const char *svg, double width, double height, double scale)
{
  return cauri_raster_new_painted (paint_whole, svg, width, height, scale);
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
