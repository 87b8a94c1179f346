/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "cauri-figures.h"

#include <glib/gi18n.h>
#include <math.h>

#include "ui/draw/cauri-ink.h"
#include "ui/draw/cauri-paint.h"
#include "ui/draw/cauri-picture.h"
#include "words/rule-book/cauri-chapter.h"

#define STEPS_PER_ARROW 6
#define N_DIRECTIONS 12
#define N_REACHES 5

/* The first seat's way round, from where it enters. */
static void
draw_route (cairo_t *cr, const CauriLayout *layout)
{
  const CauriRules *rules = cauri_layout_get_rules (layout);
  const double pen = 4.5;
  CauriPoint at = cauri_layout_get_spot (layout, 0, rules->route[0][1]).centre;

  for (int step = 2; step <= rules->last_step; step++)
    {
      CauriPoint next = cauri_layout_get_spot (layout, 0, rules->route[0][step]).centre;

      cairo_move_to (cr, at.x, at.y);
      cairo_line_to (cr, next.x, next.y);
      if (step % STEPS_PER_ARROW == 3 || step == rules->last_step)
        cauri_ink_add_head (cr, at, cauri_point_mix (at, next, 0.65), 5 * pen);
      at = next;
    }

  cauri_ink_stroke (cr, pen);
}

static void
paint_board (cairo_t *cr, double width, double height, CauriStyle style, gconstpointer rules)
{
  g_autoptr (CauriLayout) layout = cauri_layout_new (rules, 0);
  CauriState state;

  cauri_state_init (&state, rules, 0);
  cairo_scale (cr, width / CAURI_BOARD_SIZE, height / CAURI_BOARD_SIZE);
  cauri_paint_board (cr, layout, style);
  draw_route (cr, layout);
  cauri_paint_pawns (cr, layout, &state.pawns, style);
}

static gboolean
is_free (const graphene_rect_t *box, GArray *taken, double side)
{
  if (!graphene_rect_contains_rect (&GRAPHENE_RECT_INIT (0, 0, side, side), box))
    return FALSE;

  for (guint i = 0; i < taken->len; i++)
    if (graphene_rect_intersection (box, &g_array_index (taken, graphene_rect_t, i), NULL))
      return FALSE;

  return TRUE;
}

/* The nearest place for a label of @size that covers no other label, nor what one points at. */
static graphene_rect_t
place_label (CauriPoint target, graphene_size_t size, GArray *taken, double side)
{
  graphene_rect_t box = { .size = size };

  for (int i = 0; i < N_REACHES * N_DIRECTIONS; i++)
    {
      int ring = 1 + i / N_DIRECTIONS;
      double reach = 0.045 * side * ring;
      /* Away from the middle column first, where the lane is. */
      double angle = (target.x < side * 0.49 ? G_PI : 0) + 2 * G_PI * i / N_DIRECTIONS;

      box.origin.x = target.x + cos (angle) * (reach + size.width / 2) - size.width / 2;
      box.origin.y = target.y + sin (angle) * (reach + size.height / 2) - size.height / 2;
      if (is_free (&box, taken, side))
        break;
    }

  return box;
}

static void
draw_label (cairo_t *cr, PangoLayout *text, CauriPoint target, const graphene_rect_t *box)
{
  double radius = box->size.height / 2;
  CauriPoint left = { box->origin.x + radius, box->origin.y + radius };
  CauriPoint right = { box->origin.x + box->size.width - radius, left.y };

  cairo_move_to (cr, CLAMP (target.x, left.x, right.x), left.y);
  cairo_line_to (cr, target.x, target.y);
  cairo_new_sub_path (cr);
  cairo_arc (cr, target.x, target.y, 1.2, 0, 2 * G_PI);
  cauri_ink_stroke (cr, 2);

  cairo_arc (cr, right.x, right.y, radius, -G_PI_2, G_PI_2);
  cairo_arc (cr, left.x, left.y, radius, G_PI_2, 3 * G_PI_2);
  cairo_close_path (cr);
  cairo_fill_preserve (cr);
  cairo_set_source_rgb (cr, 1, 1, 1);
  cairo_set_line_width (cr, 1);
  cairo_stroke (cr);

  cairo_move_to (cr, box->origin.x + 0.75 * radius, box->origin.y + 2);
  pango_cairo_show_layout (cr, text);
  cairo_new_path (cr);
}

static PangoLayout *
label_new (GtkWidget *widget, const CauriLandmark *landmark)
{
  PangoLayout *text =
    gtk_widget_create_pango_layout (widget, g_dpgettext2 (NULL, "board label", landmark->label));
  g_autoptr (PangoAttrList) attributes = pango_attr_list_new ();

  pango_attr_list_insert (attributes, pango_attr_weight_new (PANGO_WEIGHT_BOLD));
  pango_attr_list_insert (attributes, pango_attr_scale_new (PANGO_SCALE_SMALL));
  pango_layout_set_attributes (text, attributes);

  return text;
}

static CauriPoint
locate (const CauriLayout *layout, const CauriLandmark *landmark, double side)
{
  CauriPoint point =
    cauri_layout_get_spot (layout, 0, cauri_cell_from_name (landmark->cell)).centre;

  return (CauriPoint){ point.x * side / CAURI_BOARD_SIZE, point.y * side / CAURI_BOARD_SIZE };
}

static void
write_labels (cairo_t *cr, double side, double height, GtkWidget *widget, gconstpointer rules)
{
  g_autoptr (CauriLayout) layout = cauri_layout_new (rules, 0);
  g_autoptr (GPtrArray) landmarks = cauri_chapter_dup_landmarks (rules);
  g_autoptr (GArray) taken = g_array_new (FALSE, FALSE, sizeof (graphene_rect_t));

  for (guint i = 0; i < landmarks->len; i++)
    {
      CauriPoint target = locate (layout, landmarks->pdata[i], side);
      graphene_rect_t around = GRAPHENE_RECT_INIT (target.x - 10, target.y - 10, 20, 20);

      g_array_append_val (taken, around);
    }

  for (guint i = 0; i < landmarks->len; i++)
    {
      g_autoptr (PangoLayout) text = label_new (widget, landmarks->pdata[i]);
      CauriPoint target = locate (layout, landmarks->pdata[i], side);
      PangoRectangle extents;
      graphene_rect_t box;

      pango_layout_get_pixel_extents (text, NULL, &extents);
      box = place_label (
        target,
        GRAPHENE_SIZE_INIT (extents.width + 0.75 * (extents.height + 4), extents.height + 4), taken,
        side);
      draw_label (cr, text, target, &box);
      g_array_append_val (taken, box);
    }
}

GtkWidget *
cauri_board_figure_new (const CauriRules *rules)
{
  static const CauriPictureKind kind = { 1.0, 240, 420, paint_board, write_labels };
  GtkWidget *picture = cauri_picture_new ();
  const char *label = rules->clockwise ? _ ("The board. Pawns go round it clockwise.")
                                       : _ ("The board. Pawns go round it anticlockwise.");

  cauri_picture_set_subject (CAURI_PICTURE (picture), &kind, rules, sizeof *rules);
  gtk_accessible_update_property (GTK_ACCESSIBLE (picture), GTK_ACCESSIBLE_PROPERTY_LABEL, label,
                                  -1);

  return picture;
}
