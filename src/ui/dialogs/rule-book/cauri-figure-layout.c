/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "cauri-figure-layout.h"

#include "ui/widgets/cauri-flow-layout.h"
#include "ui/widgets/cauri-widgets.h"

#define FIGURE_WIDTH 290
#define MIN_TEXT_WIDTH 190
#define GAP 12

static int
arrange (GtkWidget *widget, int width, gboolean allocating)
{
  GtkWidget *text_child = gtk_widget_get_first_child (widget);
  GtkWidget *figure_child = gtk_widget_get_last_child (widget);
  int figure_width = MAX (MIN (width, FIGURE_WIDTH),
                          cauri_widget_get_minimum (figure_child, GTK_ORIENTATION_HORIZONTAL, -1));
  gboolean wide = width >= MIN_TEXT_WIDTH + GAP + figure_width;
  GtkAllocation text = { .width = wide ? width - GAP - figure_width : width };
  GtkAllocation figure = { .x = wide ? width - figure_width : 0, .width = figure_width };

  text.height = cauri_widget_get_minimum (text_child, GTK_ORIENTATION_VERTICAL, text.width);
  figure.height = cauri_widget_get_minimum (figure_child, GTK_ORIENTATION_VERTICAL, figure_width);

  if (wide)
    text.height = MAX (text.height, figure.height);
  figure.y = wide ? (text.height - figure.height) / 2 : text.height + GAP / 2;

  if (allocating)
    {
      gtk_widget_size_allocate (text_child, &text, -1);
      gtk_widget_size_allocate (figure_child, &figure, -1);
    }

  return MAX (text.height, figure.y + figure.height);
}

static void
measure_width (GtkWidget *widget, int *minimum, int *natural)
{
  int text =
    cauri_widget_get_minimum (gtk_widget_get_first_child (widget), GTK_ORIENTATION_HORIZONTAL, -1);
  int figure =
    cauri_widget_get_minimum (gtk_widget_get_last_child (widget), GTK_ORIENTATION_HORIZONTAL, -1);

  *minimum = MAX (text, figure);
  *natural = MAX (*minimum, 2 * FIGURE_WIDTH);
}

GtkLayoutManager *
cauri_figure_layout_new (void)
{
  return cauri_flow_layout_new ((CauriFlow){ measure_width, arrange });
}
