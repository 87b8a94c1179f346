/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "cauri-wrap-layout.h"

#include "ui/widgets/cauri-flow-layout.h"

static int
arrange (GtkWidget *widget, int width, gboolean allocating)
{
  GtkAllocation place = { 0 };
  int bottom = 0;

  for (GtkWidget *child = gtk_widget_get_first_child (widget); child != NULL;
       child = gtk_widget_get_next_sibling (child))
    {
      gtk_widget_measure (child, GTK_ORIENTATION_HORIZONTAL, -1, NULL, &place.width, NULL, NULL);
      place.width = MIN (place.width, width);
      gtk_widget_measure (child, GTK_ORIENTATION_VERTICAL, place.width, &place.height, NULL, NULL,
                          NULL);
      if (place.width > width - place.x)
        {
          place.x = 0;
          place.y = bottom;
        }

      if (allocating)
        gtk_widget_size_allocate (child, &place, -1);
      place.x += place.width;
      bottom = MAX (bottom, place.y + place.height);
    }

  return bottom;
}

static void
measure_width (GtkWidget *widget, int *minimum, int *natural)
{
  *minimum = *natural = 0;
  for (GtkWidget *child = gtk_widget_get_first_child (widget); child != NULL;
       child = gtk_widget_get_next_sibling (child))
    {
      int least;
      int wanted;

      gtk_widget_measure (child, GTK_ORIENTATION_HORIZONTAL, -1, &least, &wanted, NULL, NULL);
      *minimum = MAX (*minimum, least);
      *natural += wanted;
    }
}

GtkLayoutManager *
cauri_wrap_layout_new (void)
{
  return cauri_flow_layout_new ((CauriFlow){ measure_width, arrange });
}
