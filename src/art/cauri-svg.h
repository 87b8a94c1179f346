/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

/* Writing SVG into a GString. */

#include <gio/gio.h>

G_BEGIN_DECLS

/* Opens a document with this view box. */
GString *cauri_svg_new (double x, double y, double width, double height);
/* Closes the document and frees @svg. Free the result with g_free(). */
char *cauri_svg_finish (GString *svg);

/* As g_string_append_printf(), but numbers have a decimal point in every locale. */
void cauri_svg_append (GString *svg, const char *format, ...) G_GNUC_PRINTF (2, 3);
/* Appends what is inside the root element of the SVG file at @path in @resource. */
void cauri_svg_append_resource (GString *svg, GResource *resource, const char *path);

G_END_DECLS
