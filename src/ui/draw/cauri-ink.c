/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "cauri-ink.h"

#include "cauri-paint.h"

void
cauri_ink_stroke (cairo_t *cr, double width)
{
  cairo_set_line_cap (cr, CAIRO_LINE_CAP_ROUND);
  cairo_set_line_join (cr, CAIRO_LINE_JOIN_ROUND);

  cauri_set_source_colour (cr, CAURI_HALO, 0.9);
  cairo_set_line_width (cr, width * 2.2);
  cairo_stroke_preserve (cr);

  cauri_set_source_colour (cr, CAURI_INK, 1);
  cairo_set_line_width (cr, width);
  cairo_stroke (cr);
}

void
cauri_ink_add_head (cairo_t *cr, CauriPoint from, CauriPoint tip, double size)
{
  CauriPoint head[3];

  cauri_point_get_arrowhead (from, tip, size, head);
  cairo_new_sub_path (cr);
  for (gsize i = 0; i < G_N_ELEMENTS (head); i++)
    cairo_line_to (cr, head[i].x, head[i].y);
}
