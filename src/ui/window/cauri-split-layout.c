/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "cauri-split-layout.h"

#include "ui/widgets/cauri-widgets.h"

#define PANEL_WIDTH 330
#define WIDEST_PANEL 460
#define PANEL_HEIGHT 214
#define SMALLEST_BOARD 160

struct _CauriSplitLayout
{
  GtkLayoutManager parent_instance;

  gboolean narrow;
  guint restyle_id;
};

G_DEFINE_FINAL_TYPE (CauriSplitLayout, cauri_split_layout, GTK_TYPE_LAYOUT_MANAGER)

static void
cauri_split_layout_measure (GtkLayoutManager *manager,
                            GtkWidget *widget,
                            GtkOrientation orientation,
                            int for_size,
                            int *minimum,
                            int *natural,
                            int *minimum_baseline,
                            int *natural_baseline)
{
  if (orientation == GTK_ORIENTATION_HORIZONTAL)
    *minimum = MAX (SMALLEST_BOARD,
                    cauri_widget_get_minimum (gtk_widget_get_last_child (widget), orientation, -1));
  else
    *minimum = SMALLEST_BOARD + PANEL_HEIGHT;

  *natural = *minimum;
}

/* A style may not change during layout. */
static gboolean
restyle_cb (gpointer data)
{
  CauriSplitLayout *self = data;
  GtkWidget *window = GTK_WIDGET (gtk_widget_get_root (gtk_layout_manager_get_widget (data)));

  cauri_widget_set_class (window, "narrow", self->narrow);

  self->restyle_id = 0;

  return G_SOURCE_REMOVE;
}

static void
place (GtkWidget *child, GdkRectangle area)
{
  area.width = MAX (area.width, cauri_widget_get_minimum (child, GTK_ORIENTATION_HORIZONTAL, -1));
  area.height =
    MAX (area.height, cauri_widget_get_minimum (child, GTK_ORIENTATION_VERTICAL, area.width));
  gtk_widget_size_allocate (child, &area, -1);
}

static void
cauri_split_layout_allocate (
  GtkLayoutManager *manager, GtkWidget *widget, int width, int height, int baseline)
{
  CauriSplitLayout *self = CAURI_SPLIT_LAYOUT (manager);
  GtkWidget *board = gtk_widget_get_first_child (widget);
  GtkWidget *panel = gtk_widget_get_last_child (widget);
  int least = MAX (PANEL_WIDTH, cauri_widget_get_minimum (panel, GTK_ORIENTATION_HORIZONTAL, -1));
  int beside = MIN (width - least, height);
  int above = MIN (width, height - PANEL_HEIGHT);

  if (above > beside)
    {
      place (board, (GdkRectangle){ 0, 0, width, above });
      place (panel, (GdkRectangle){ 0, above, width, height - above });
    }
  else
    {
      int panel_width = CLAMP (width - beside, least, MAX (least, WIDEST_PANEL));
      int left = (width - beside - panel_width) / 2;

      place (board, (GdkRectangle){ left, 0, beside, height });
      place (panel, (GdkRectangle){ left + beside, 0, panel_width, height });
    }

  if (self->narrow != (above > beside) && self->restyle_id == 0)
    self->restyle_id = g_idle_add_full (G_PRIORITY_HIGH_IDLE, restyle_cb, self, NULL);

  self->narrow = above > beside;
}

static void
cauri_split_layout_unroot (GtkLayoutManager *manager)
{
  g_clear_handle_id (&CAURI_SPLIT_LAYOUT (manager)->restyle_id, g_source_remove);
}

static GtkSizeRequestMode
cauri_split_layout_get_request_mode (GtkLayoutManager *manager, GtkWidget *widget)
{
  return GTK_SIZE_REQUEST_CONSTANT_SIZE;
}

static void
cauri_split_layout_class_init (CauriSplitLayoutClass *klass)
{
  GtkLayoutManagerClass *layout_class = GTK_LAYOUT_MANAGER_CLASS (klass);

  layout_class->get_request_mode = cauri_split_layout_get_request_mode;
  layout_class->measure = cauri_split_layout_measure;
  layout_class->allocate = cauri_split_layout_allocate;
  layout_class->unroot = cauri_split_layout_unroot;
}

static void
cauri_split_layout_init (CauriSplitLayout *self)
{
}
