/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "cauri-chart.h"

#include <math.h>

#include "cauri-raster.h"

void
cauri_chart_set_ink (cairo_t *cr, double alpha)
{
  CauriStyle style = cauri_raster_get_style ();
  double level = style & CAURI_STYLE_DARK ? 1 : 0;

  cairo_set_source_rgba (cr, level, level, level,
                         style & CAURI_STYLE_CONTRAST ? MIN (2 * alpha, 1) : alpha);
}

PangoLayout *
cauri_chart_text_new (GtkWidget *widget, const char *text, gboolean bold)
{
  PangoLayout *layout = gtk_widget_create_pango_layout (widget, text);
  g_autoptr (PangoAttrList) attributes = pango_attr_list_new ();

  pango_attr_list_insert (attributes, pango_attr_scale_new (PANGO_SCALE_SMALL));
  if (bold)
    pango_attr_list_insert (attributes, pango_attr_weight_new (PANGO_WEIGHT_BOLD));
  pango_layout_set_attributes (layout, attributes);

  return layout;
}

void
cauri_chart_show_text (cairo_t *cr, PangoLayout *text, double x, double y, double align)
{
  int width;
  int height;

  pango_layout_get_pixel_size (text, &width, &height);
  cairo_move_to (cr, round (x - align * width), round (y - height / 2.0));
  pango_cairo_show_layout (cr, text);
  cairo_new_path (cr);
}

void
cauri_chart_add_box (cairo_t *cr, double x, double y, double width, double height, double radius)
{
  radius = MIN (radius, MIN (width, height) / 2);
  cairo_new_sub_path (cr);
  cairo_arc (cr, x + width - radius, y + radius, radius, -G_PI_2, 0);
  cairo_arc (cr, x + width - radius, y + height - radius, radius, 0, G_PI_2);
  cairo_arc (cr, x + radius, y + height - radius, radius, G_PI_2, G_PI);
  cairo_arc (cr, x + radius, y + radius, radius, G_PI, 3 * G_PI_2);
  cairo_close_path (cr);
}
