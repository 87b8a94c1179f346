/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "cauri-raster.h"

#include <librsvg/rsvg.h>
#include <math.h>

#define MOST_SHARED 200
#define MOST_SHARED_PIXELS (4 << 20)

typedef struct
{
  char *svg;
  int width;
  int height;
  double scale;
} Order;

static GHashTable *shared;
static gsize n_shared_pixels;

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

static gpointer
paint_order (gpointer data)
{
  g_autofree Order *order = data;
  g_autofree char *svg = order->svg;

  return cauri_raster_new (svg, order->width, order->height, order->scale);
}

GThread *
cauri_raster_new_on_thread (const char *svg, int width, int height, double scale)
{
  Order *order = g_new (Order, 1);

  *order = (Order){ g_strdup (svg), width, height, scale };

  return g_thread_new ("raster", paint_order, order);
}

void
cauri_raster_forget_shared (void)
{
  if (shared != NULL)
    g_hash_table_remove_all (shared);

  n_shared_pixels = 0;
}

cairo_surface_t *
cauri_raster_ref_shared (const char *svg, int width, int height, double scale)
{
  g_autofree char *key = g_strdup_printf ("%d %d %a %s", width, height, scale, svg);
  cairo_surface_t *raster;

  if (shared == NULL)
    shared = g_hash_table_new_full (g_str_hash, g_str_equal, g_free,
                                    (GDestroyNotify) cairo_surface_destroy);

  raster = g_hash_table_lookup (shared, key);

  if (raster != NULL)
    return cairo_surface_reference (raster);

  /* Most of them are of sizes that have gone. Those in use are held by their widgets. */
  if (g_hash_table_size (shared) >= MOST_SHARED || n_shared_pixels >= MOST_SHARED_PIXELS)
    cauri_raster_forget_shared ();

  raster = cauri_raster_new (svg, width, height, scale);
  n_shared_pixels += (gsize) count_pixels (width, scale) * count_pixels (height, scale);
  g_hash_table_insert (shared, g_steal_pointer (&key), cairo_surface_reference (raster));

  return raster;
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
