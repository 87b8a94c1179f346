/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "cauri-throw-chart.h"

#include <math.h>

#include "ui/draw/cauri-chart.h"
#include "ui/draw/cauri-paint.h"
#include "ui/draw/cauri-raster.h"

#define FACE_SIZE 18
#define GAP 5
#define MAX_BAND_WIDTH 44
#define BAR_WIDTH 12

typedef struct
{
  GtkWidget *widget;
  const CauriThrower *thrower;
  double column; /* the width of one */
  double floor;
  double scale; /* pixels to a throw */
  int line_height;
} Chart;

static void
draw_die (cairo_t *cr, int pips, double x, double y)
{
  /* A bit for each of the nine places, row by row. */
  static const unsigned places[] = { 0020, 0104, 0124, 0505, 0525, 0555 };

  cauri_chart_set_ink (cr, 0.45);
  cairo_set_line_width (cr, 1);
  cauri_chart_add_box (cr, x - FACE_SIZE / 2.0 + 0.5, y - FACE_SIZE / 2.0 + 0.5, FACE_SIZE - 1,
                       FACE_SIZE - 1, 4);
  cairo_stroke (cr);

  cauri_chart_set_ink (cr, 0.8);
  for (int row = 0; row < 3; row++)
    for (int column = 0; column < 3; column++)
      if (places[pips - 1] & 1U << (3 * row + column))
        {
          cairo_arc (cr, x + (column - 1) * 4.2, y + (row - 1) * 4.2, 1.6, 0, 2 * G_PI);
          cairo_fill (cr);
        }
}

static void
draw_face (const Chart *chart, cairo_t *cr, int face, double x)
{
  double y = chart->floor + GAP + FACE_SIZE / 2.0;
  g_autofree char *number = g_strdup_printf ("%d", face);
  g_autoptr (PangoLayout) text = cauri_chart_text_new (chart->widget, number, TRUE);

  cauri_chart_set_ink (cr, 0.8);
  if (chart->thrower->n_shells > 0)
    cauri_chart_show_text (cr, text, x, y, 0.5);
  else
    draw_die (cr, face + 1, x, y);
}

static void
draw_range (const Chart *chart, cairo_t *cr, const CauriFaceCount *count, double x)
{
  double half = floor (MIN (chart->column - 6, MAX_BAND_WIDTH) / 2);
  double height = MAX ((count->high - count->low) * chart->scale, 2);

  cauri_chart_set_ink (cr, 0.11);
  cauri_chart_add_box (cr, x - half, chart->floor - count->low * chart->scale - height, 2 * half,
                       height, 4);
  cairo_fill (cr);

  cauri_chart_set_ink (cr, 0.5);
  cairo_rectangle (cr, x - half, round (chart->floor - count->expected * chart->scale) - 1,
                   2 * half, 1);
  cairo_fill (cr);
}

static void
draw_bar (const Chart *chart, cairo_t *cr, guint count, double x, gboolean in_hue)
{
  guint32 rgb = cauri_style_get_shades (cauri_raster_get_style (), chart->thrower->who.hue).main;
  double height = round (count * chart->scale);

  if (count == 0)
    return;

  height = MAX (height, 2);
  cauri_chart_add_box (cr, x - BAR_WIDTH / 2.0 + 0.5, chart->floor - height + 0.5, BAR_WIDTH - 1,
                       height - 1, 2.5);
  if (in_hue)
    cauri_set_source_colour (cr, rgb, 1);
  else
    cairo_set_source_rgb (cr, 0.47, 0.55, 0.66);
  cairo_fill_preserve (cr);

  cauri_chart_set_ink (cr, 0.4);
  cairo_set_line_width (cr, 1);
  cairo_stroke (cr);
}

static void
draw_count (const Chart *chart, cairo_t *cr, const CauriFaceCount *count, double x)
{
  const char *sign = count->count > count->high ? "▲" : count->count < count->low ? "▼" : "";
  g_autofree char *number = g_strdup_printf ("%s%u", sign, count->count);
  g_autoptr (PangoLayout) text = cauri_chart_text_new (chart->widget, number, *sign != '\0');
  double top = chart->floor - MAX (count->high, count->count) * chart->scale;

  cauri_chart_set_ink (cr, 0.85);
  cauri_chart_show_text (cr, text, x, top - 2 - chart->line_height / 2.0, 0.5);
}

void
cauri_throw_chart_draw (GtkWidget *widget,
                        cairo_t *cr,
                        const CauriThrower *thrower,
                        gboolean in_hue)
{
  g_autoptr (PangoLayout) sample = cauri_chart_text_new (widget, "0", FALSE);
  Chart chart = { widget, thrower, (double) gtk_widget_get_width (widget) / thrower->n_faces,
                  gtk_widget_get_height (widget) - FACE_SIZE - GAP };
  guint most = 1;

  for (int face = 0; face < thrower->n_faces; face++)
    most = MAX (most, MAX (thrower->faces[face].high, thrower->faces[face].count));

  pango_layout_get_pixel_size (sample, NULL, &chart.line_height);
  chart.scale = (chart.floor - chart.line_height - 2) / most;

  for (int face = 0; face < thrower->n_faces; face++)
    {
      double x = round ((face + 0.5) * chart.column);

      draw_range (&chart, cr, &thrower->faces[face], x);
      draw_bar (&chart, cr, thrower->faces[face].count, x, in_hue);
      draw_count (&chart, cr, &thrower->faces[face], x);
      draw_face (&chart, cr, face, x);
    }
}
