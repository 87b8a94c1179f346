/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "cauri-figure-layout.h"

#define FIGURE_WIDTH 290
#define MIN_TEXT_WIDTH 190
#define GAP 12

static int
measure_minimum (GtkWidget *widget, GtkOrientation orientation, int for_size)
{
  int minimum;

  gtk_widget_measure (widget, orientation, for_size, &minimum, NULL, NULL, NULL);

  return minimum;
}

/* Returns the height. */
static int
arrange (GtkWidget *widget, int width, GtkAllocation *text, GtkAllocation *figure)
{
  GtkWidget *text_child = gtk_widget_get_first_child (widget);
  GtkWidget *figure_child = gtk_widget_get_last_child (widget);
  int figure_width =
    MAX (MIN (width, FIGURE_WIDTH), measure_minimum (figure_child, GTK_ORIENTATION_HORIZONTAL, -1));
  gboolean wide = width >= MIN_TEXT_WIDTH + GAP + figure_width;

  *text = (GtkAllocation){ .width = wide ? width - GAP - figure_width : width };
  text->height = measure_minimum (text_child, GTK_ORIENTATION_VERTICAL, text->width);
  *figure = (GtkAllocation){ .x = wide ? width - figure_width : 0, .width = figure_width };
  figure->height = measure_minimum (figure_child, GTK_ORIENTATION_VERTICAL, figure_width);

  if (wide)
    text->height = MAX (text->height, figure->height);
  figure->y = wide ? (text->height - figure->height) / 2 : text->height + GAP / 2;

  return MAX (text->height, figure->y + figure->height);
}

static GtkSizeRequestMode
get_request_mode (GtkWidget *widget)
{
  return GTK_SIZE_REQUEST_HEIGHT_FOR_WIDTH;
}

static void
measure (GtkWidget *widget,
         GtkOrientation orientation,
         int for_size,
         int *minimum,
         int *natural,
         int *minimum_baseline,
         int *natural_baseline)
{
  const int roomy = 2 * FIGURE_WIDTH;
  GtkAllocation text;
  GtkAllocation figure;

  if (orientation == GTK_ORIENTATION_HORIZONTAL)
    {
      *minimum = MAX (measure_minimum (gtk_widget_get_first_child (widget), orientation, -1),
                      measure_minimum (gtk_widget_get_last_child (widget), orientation, -1));
      *natural = MAX (*minimum, roomy);
    }
  else
    {
      *natural = arrange (widget, for_size < 0 ? roomy : for_size, &text, &figure);
      /* With no width given, the minimum must hold for every width. */
      *minimum = for_size < 0 ? 0 : *natural;
    }
}

static void
allocate (GtkWidget *widget, int width, int height, int baseline)
{
  GtkAllocation text;
  GtkAllocation figure;

  arrange (widget, width, &text, &figure);
  gtk_widget_size_allocate (gtk_widget_get_first_child (widget), &text, -1);
  gtk_widget_size_allocate (gtk_widget_get_last_child (widget), &figure, -1);
}

GtkLayoutManager *
cauri_figure_layout_new (void)
{
  return gtk_custom_layout_new (get_request_mode, measure, allocate);
}
