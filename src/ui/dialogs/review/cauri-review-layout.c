/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "cauri-review-layout.h"

#include "ui/widgets/cauri-widgets.h"

enum
{
  GAP = 12,
  LEAST_BOARD = 120,
  LEAST_PANEL_HEIGHT = 80,
  PANEL_HEIGHT = 220, /* under the board: all of the card for a bad move */
  PANEL_WIDTH = 340,
  WIDEST_PANEL = 480,
  LEAST_GRAPH = 76,
  TALLEST_GRAPH = 180,
};

static void
measure (GtkWidget *widget,
         GtkOrientation orientation,
         int for_size,
         int *minimum,
         int *natural,
         int *minimum_baseline,
         int *natural_baseline)
{
  GtkWidget *panel = gtk_widget_get_next_sibling (gtk_widget_get_first_child (widget));
  int bar = cauri_widget_get_minimum (gtk_widget_get_last_child (widget), orientation, -1);

  if (orientation == GTK_ORIENTATION_HORIZONTAL)
    *minimum = MAX (cauri_widget_get_minimum (panel, orientation, -1), bar);
  else
    *minimum = GAP + LEAST_BOARD + LEAST_PANEL_HEIGHT + LEAST_GRAPH + bar;

  *natural = *minimum;
}

static void
put (GtkWidget *child, int x, int y, int width, int height)
{
  int least = cauri_widget_get_minimum (child, GTK_ORIENTATION_VERTICAL, width);

  gtk_widget_size_allocate (child, &(GdkRectangle){ x, y, width, MAX (height, least) }, -1);
}

static void
allocate (GtkWidget *widget, int width, int height, int baseline)
{
  GtkWidget *board = gtk_widget_get_first_child (widget);
  GtkWidget *panel = gtk_widget_get_next_sibling (board);
  GtkWidget *graph = gtk_widget_get_next_sibling (panel);
  GtkWidget *bar = gtk_widget_get_next_sibling (graph);
  int bar_top = height - cauri_widget_get_minimum (bar, GTK_ORIENTATION_VERTICAL, -1);
  int graph_top = bar_top - CLAMP (MIN (width, height) / 5, LEAST_GRAPH, TALLEST_GRAPH);
  int least_panel =
    MAX (PANEL_WIDTH, cauri_widget_get_minimum (panel, GTK_ORIENTATION_HORIZONTAL, -1));
  int beside = MIN (width - least_panel, graph_top) - GAP;
  int panel_height = MIN (PANEL_HEIGHT, graph_top / 2);
  int above = MAX (MIN (width - 2 * GAP, graph_top - panel_height - GAP), LEAST_BOARD);

  if (beside >= above)
    {
      int panel_width = MAX (MIN (width - beside - GAP, WIDEST_PANEL), least_panel);

      put (board, GAP + (width - panel_width - GAP - beside) / 2, GAP, beside, beside);
      put (panel, width - panel_width, 0, panel_width, graph_top);
    }
  else
    {
      put (board, (width - above) / 2, GAP / 2, above, above);
      put (panel, 0, GAP / 2 + above, width, graph_top - above - GAP / 2);
    }

  put (graph, 0, graph_top, width, bar_top - graph_top);
  put (bar, 0, bar_top, width, height - bar_top);
}

GtkLayoutManager *
cauri_review_layout_new (void)
{
  return gtk_custom_layout_new (NULL, measure, allocate);
}
