/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

/* From the art's SVG to pixels, in the style and at the scale of the moment. */

#include "art/cauri-style.h"
#include "cauri-compat.h"

G_BEGIN_DECLS

/* An image of @width by @height logical pixels, with @scale as its device scale. Never NULL; free
 * it with cairo_surface_destroy(). Safe on any thread. */
cairo_surface_t *cauri_raster_new (const char *svg, double width, double height, double scale);

CauriStyle cauri_raster_get_style (void);
/* Calls @changed when the style or the scale changes, for as long as @widget lives. Call it before
 * @widget is realized. */
void cauri_raster_watch (GtkWidget *widget, CauriWidgetFunc changed);

G_END_DECLS
