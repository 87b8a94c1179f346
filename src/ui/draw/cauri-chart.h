/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

/* What charts and figures share. */

#include <gtk/gtk.h>

G_BEGIN_DECLS

/* Sets the colour of the style's text as the source. High contrast makes faint ink stronger. */
void cauri_chart_set_ink (cairo_t *cr, double alpha);
/* The small type of a chart's figures. */
PangoLayout *cauri_chart_text_new (GtkWidget *widget, const char *text, gboolean bold);
/* Shows @text with its middle at @y, and the part @align of its width to the left of @x. */
void cauri_chart_show_text (cairo_t *cr, PangoLayout *text, double x, double y, double align);
void
cauri_chart_add_box (cairo_t *cr, double x, double y, double width, double height, double radius);

G_END_DECLS
