/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "cauri-error-chart.h"

#include <glib/gi18n.h>
#include <math.h>

#include "review/cauri-statistics.h"
#include "ui/draw/cauri-chart.h"

#define MAX_GAMES 100
#define LEAST_TOP 0.001
#define INSET 8

typedef struct
{
  double left;
  double right;
  double floor;
  double ceiling;
  double top; /* the rate at the ceiling */
  guint first;
  guint n_games;
} Chart;

char *
cauri_error_chart_dup_rate (double rate)
{
  /* Translators: a percentage with two decimals. */
  return g_strdup_printf (_ ("%.2f%%"), 100 * rate);
}

/* The next of 1, 2, 5, 10, 20… at any scale. */
static double
round_up (double value)
{
  double unit = pow (10, floor (log10 (value)));

  return unit * (value <= 2 * unit ? 2 : value <= 5 * unit ? 5 : 10);
}

static double
get_x (const Chart *chart, guint game)
{
  double part = chart->n_games > 1 ? (game - chart->first) / (chart->n_games - 1.0) : 0.5;

  return chart->left + INSET + part * (chart->right - chart->left - 2 * INSET);
}

static double
get_y (const Chart *chart, double rate)
{
  return chart->floor - rate / chart->top * (chart->floor - chart->ceiling);
}

/* Also makes room for the labels. */
static void
draw_scale (Chart *chart, GtkWidget *widget, cairo_t *cr)
{
  for (int half = 2; half >= 0; half--)
    {
      g_autofree char *rate = cauri_error_chart_dup_rate (chart->top * half / 2);
      g_autoptr (PangoLayout) text = cauri_chart_text_new (widget, rate, FALSE);
      int width;
      int height;
      double y;

      pango_layout_get_pixel_size (text, &width, &height);
      chart->left = MAX (chart->left, width + INSET);
      chart->ceiling = height / 2.0;
      chart->floor = gtk_widget_get_height (widget) - height / 2.0;
      y = round (get_y (chart, chart->top * half / 2));

      cauri_chart_set_ink (cr, 0.6);
      cauri_chart_show_text (cr, text, chart->left - INSET, y, 1);
      cauri_chart_set_ink (cr, 0.15);
      cairo_rectangle (cr, chart->left, y, chart->right - chart->left, 1);
      cairo_fill (cr);
    }
}

void
cauri_error_chart_draw (GtkWidget *widget, cairo_t *cr, const GArray *errors)
{
  Chart chart = { .right = gtk_widget_get_width (widget), .top = LEAST_TOP };

  chart.n_games = MIN (errors->len, MAX_GAMES);
  chart.first = errors->len - chart.n_games;
  for (guint i = chart.first; i < errors->len; i++)
    chart.top =
      fmax (chart.top, fmax (cauri_statistics_get_rate (errors, i + 1, 1),
                             cauri_statistics_get_rate (errors, i + 1, CAURI_ERROR_CHART_SPAN)));

  chart.top = round_up (chart.top);
  draw_scale (&chart, widget, cr);

  cauri_chart_set_ink (cr, 0.35);
  for (guint i = chart.first; i < errors->len; i++)
    {
      cairo_arc (cr, get_x (&chart, i),
                 get_y (&chart, cauri_statistics_get_rate (errors, i + 1, 1)),
                 chart.n_games > MAX_GAMES / 2 ? 2 : 3, 0, 2 * G_PI);
      cairo_fill (cr);
    }

  for (guint i = chart.first; i < errors->len; i++)
    cairo_line_to (
      cr, get_x (&chart, i),
      get_y (&chart, cauri_statistics_get_rate (errors, i + 1, CAURI_ERROR_CHART_SPAN)));

  cauri_chart_set_ink (cr, 0.85);
  cairo_set_line_width (cr, 2);
  cairo_set_line_join (cr, CAIRO_LINE_JOIN_ROUND);
  cairo_set_line_cap (cr, CAIRO_LINE_CAP_ROUND);
  cairo_stroke (cr);
}
