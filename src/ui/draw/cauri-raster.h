/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

/* From the art's SVG to pixels, in the style and at the scale of the moment. */

#include "art/cauri-style.h"
#include "ui/cauri-compat.h"

G_BEGIN_DECLS

/* An image of @width by @height logical pixels, with @scale as its device scale. Never NULL; free
 * it with cairo_surface_destroy(). Safe on any thread. */
cairo_surface_t *cauri_raster_new (const char *svg, double width, double height, double scale);

/* The same for a picture of several parts, which @paint draws in logical pixels. */
typedef void (*CauriRasterFunc) (cairo_t *cr, double width, double height, gconstpointer data);
cairo_surface_t *cauri_raster_new_painted (
  CauriRasterFunc paint, gconstpointer data, double width, double height, double scale);
void
cauri_raster_paint (cairo_t *cr, const char *svg, double x, double y, double width, double height);

/* The same for a piece that is shown many times: it is rendered once, so never draw on it. Only on
 * the main thread. */
cairo_surface_t *cauri_raster_ref_shared (const char *svg, int width, int height, double scale);
/* Drops those that no widget holds. It happens by itself at 200 of them, or 16 MB. */
void cauri_raster_forget_shared (void);

/* Shows @raster at the origin of @widget's @snapshot. Never draw on it afterwards. */
void cauri_raster_append (cairo_surface_t *raster, GtkWidget *widget, GtkSnapshot *snapshot);

CauriStyle cauri_raster_get_style (void);
/* Calls @changed when the style or the scale changes, for as long as @widget lives. Call it before
 * @widget is realized. */
void cauri_raster_watch (GtkWidget *widget, CauriWidgetFunc changed);

G_END_DECLS
