/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "cauri-split-layout.h"

#include <math.h>

#include "ui/widgets/cauri-widgets.h"

/* In ems of the panel's text. */
#define PANEL_WIDTH 22.5
#define WIDEST_PANEL 34.0

/* In pixels. */
#define SMALLEST_BOARD 160
#define SMALLEST_PANEL 214
#define PANEL_PADDING 18

/* Beside the board, a hand that is larger than the discard needs this share of the board's side. */
#define HAND_SHARE 0.5
/* Above the panel, the board gives way to a long question down to this share of the height. */
#define BOARD_SHARE 0.4
/* Beside the board, the controls leave the rest of the height to the log. */
#define CONTROLS_SHARE 0.8

/* As in style.css. The text has its plain size up to the areas below. */
static const double growths[] = { 1, 1.15, 1.3, 1.5, 1.75, 2, 2.4, 2.8 };
static const GtkRequisition wide_area = { 1100, 730 };
static const GtkRequisition narrow_area = { 600, 900 };

typedef struct
{
  gboolean narrow;
  int growth;
  CauriControlsRoom room;
} Style;

struct _CauriSplitLayout
{
  GtkLayoutManager parent_instance;

  CauriControls *controls;
  Style style;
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
  CauriSplitLayout *self = CAURI_SPLIT_LAYOUT (manager);
  int panel = cauri_widget_get_minimum (gtk_widget_get_last_child (widget), orientation, -1);

  /* Grown text shrinks again with the window, and must not keep it from that. */
  if (orientation == GTK_ORIENTATION_HORIZONTAL)
    *minimum = MAX (SMALLEST_BOARD, (int) (panel / growths[self->style.growth]));
  else
    *minimum = SMALLEST_BOARD + SMALLEST_PANEL;

  *natural = *minimum;
}

/* A style may not change during layout. */
static gboolean
restyle_cb (gpointer data)
{
  CauriSplitLayout *self = data;
  GtkWidget *window = GTK_WIDGET (gtk_widget_get_root (gtk_layout_manager_get_widget (data)));

  cauri_widget_set_class (window, "narrow", self->style.narrow);
  for (int i = 1; i < (int) G_N_ELEMENTS (growths); i++)
    {
      g_autofree char *name = g_strdup_printf ("grown-%d", i);

      cauri_widget_set_class (window, name, i == self->style.growth);
    }

  self->restyle_id = 0;
  cauri_controls_set_room (self->controls, self->style.room);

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

static Style
begin_style (GtkWidget *widget, gboolean narrow, int width, int height)
{
  const GtkRequisition *area = narrow ? &narrow_area : &wide_area;
  double room = MIN ((double) width / area->width, (double) height / area->height);
  Style style = { narrow };

  while (style.growth + 1 < (int) G_N_ELEMENTS (growths) && growths[style.growth + 1] <= room)
    style.growth++;

  style.room.em = (int) lround (cauri_widget_get_em (widget) * growths[style.growth]);
  return style;
}

static Style
place_above (
  CauriSplitLayout *self, GtkWidget *widget, Style style, int width, int height, int side)
{
  GtkWidget *controls = GTK_WIDGET (self->controls);
  int inner = MAX (width - PANEL_PADDING,
                   cauri_widget_get_minimum (controls, GTK_ORIENTATION_HORIZONTAL, -1));
  int needed =
    cauri_widget_get_minimum (controls, GTK_ORIENTATION_VERTICAL, inner) + PANEL_PADDING / 3;

  style.room.width = inner;
  style.room.height = height - side - PANEL_PADDING / 3;
  style.room.card_height = cauri_controls_get_card_height (side);

  side = MIN (side, MAX (height - needed, (int) (height * BOARD_SHARE)));
  place (gtk_widget_get_first_child (widget), (GdkRectangle){ 0, 0, width, side });
  place (gtk_widget_get_last_child (widget), (GdkRectangle){ 0, side, width, height - side });

  return style;
}

static Style
place_beside (GtkWidget *widget, Style style, int width, int height, int side)
{
  int panel =
    MIN (width - side, MAX ((int) (WIDEST_PANEL * style.room.em), (int) (side * HAND_SHARE)));
  int left;

  panel = MAX (panel, cauri_widget_get_minimum (gtk_widget_get_last_child (widget),
                                                GTK_ORIENTATION_HORIZONTAL, -1));
  left = (width - side - panel) / 2;
  place (gtk_widget_get_first_child (widget), (GdkRectangle){ left, 0, side, height });
  place (gtk_widget_get_last_child (widget), (GdkRectangle){ left + side, 0, panel, height });

  style.room.width = panel - PANEL_PADDING;
  style.room.height = (int) (height * CONTROLS_SHARE);
  style.room.card_height = cauri_controls_get_card_height (side);

  return style;
}

static void
cauri_split_layout_allocate (
  GtkLayoutManager *manager, GtkWidget *widget, int width, int height, int baseline)
{
  CauriSplitLayout *self = CAURI_SPLIT_LAYOUT (manager);
  Style wide = begin_style (widget, FALSE, width, height);
  Style narrow = begin_style (widget, TRUE, width, height);
  int least = MAX (
    (int) (PANEL_WIDTH * wide.room.em),
    cauri_widget_get_minimum (gtk_widget_get_last_child (widget), GTK_ORIENTATION_HORIZONTAL, -1));
  int beside = MIN (width - least, height);
  int usual = cauri_controls_get_usual_height (self->controls, narrow.room.em, MIN (width, height));
  int above = MIN (width, MAX (height - usual, (int) (height * BOARD_SHARE)));
  Style style;

  if (cauri_controls_has_hand (self->controls))
    beside = MIN (beside, (int) (width / (1 + HAND_SHARE)));

  style = above > beside ? place_above (self, widget, narrow, width, height, above)
                         : place_beside (widget, wide, width, height, beside);

  if (memcmp (&style, &self->style, sizeof style) != 0 && self->restyle_id == 0)
    self->restyle_id = g_idle_add_full (G_PRIORITY_HIGH_IDLE, restyle_cb, self, NULL);

  self->style = style;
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

void
cauri_split_layout_set_controls (CauriSplitLayout *self, CauriControls *controls)
{
  g_return_if_fail (CAURI_IS_SPLIT_LAYOUT (self));
  g_return_if_fail (CAURI_IS_CONTROLS (controls));

  self->controls = controls;
}
