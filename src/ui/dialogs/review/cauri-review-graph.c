/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "cauri-review-graph.h"

#include <math.h>

#include "art/cauri-piece-art.h"
#include "ui/draw/cauri-ink.h"
#include "ui/draw/cauri-paint.h"
#include "ui/draw/cauri-raster.h"
#include "ui/draw/cauri-sprite.h"

#define INSET 6.0        /* at either end, for the cursor's knob */
#define FLAG_HEIGHT 14.0 /* of the strip above the bands */
#define CORNER 8.0
#define BADGE_SIZE 20.0
#define BADGE_SPACING 260.0

struct _CauriReviewGraph
{
  GtkWidget parent_instance;

  const CauriReview *review;
  GtkAdjustment *position;
  GArray *flags;
  cairo_surface_t *bands; /* NULL when it is out of date */
};

/* The bands, measured at evenly spaced points. */
typedef struct
{
  const CauriRules *rules;
  double width;
  double height;
  int n_points;
  float (*edges)[CAURI_MAX_SEATS + 1]; /* by point: each band's top from 0 to 1, then the bottom */
} Plot;

G_DEFINE_FINAL_TYPE (CauriReviewGraph, cauri_review_graph, GTK_TYPE_WIDGET)

static guint
count_steps (const CauriReviewGraph *self)
{
  return cauri_record_get_n_steps (cauri_review_get_record (self->review));
}

/* A point stands for the mean of its steps, if the game has more steps than the graph has pixels.
 * The first side is at the bottom, so that its line rises as it gains. */
static void
measure_bands (const CauriReviewGraph *self, Plot *plot)
{
  guint64 n_steps = count_steps (self);

  for (int point = 0; point < plot->n_points; point++)
    {
      guint first = point * n_steps / (plot->n_points - 1);
      guint end = CLAMP ((point + 1) * n_steps / (plot->n_points - 1), first + 1, n_steps + 1);

      plot->edges[point][0] = 1;
      for (int side = 0; side < plot->rules->n_sides; side++)
        {
          double sum = 0;

          for (guint i = first; i < end; i++)
            sum += cauri_review_get_chances (self->review, i)->sides[side];

          plot->edges[point][side + 1] = plot->edges[point][side] - sum / (end - first);
        }
    }
}

static double
get_x (const Plot *plot, int point)
{
  return plot->width * point / (plot->n_points - 1);
}

static void
add_edge (cairo_t *cr, const Plot *plot, int edge)
{
  for (int point = 0; point < plot->n_points; point++)
    cairo_line_to (cr, get_x (plot, point), plot->edges[point][edge] * plot->height);
}

/* Down to the bottom: the bands before it are painted over it. */
static void
fill_band (cairo_t *cr, const Plot *plot, int side, CauriStyle style)
{
  CauriShades shades = cauri_style_get_shades (style, cauri_rules_get_hue (plot->rules, side));

  add_edge (cr, plot, side + 1);
  cairo_line_to (cr, plot->width, plot->height);
  cairo_line_to (cr, 0, plot->height);
  cauri_set_source_colour (cr, cauri_style_mix (shades.main, shades.wash, 0.3), 1);
  cairo_fill (cr);
}

/* Where the band is thickest between two points, if a badge fits there. */
static void
place_badge (cairo_t *cr, const Plot *plot, int side, int first, int end, const char *svg)
{
  int reach = (int) ceil (BADGE_SIZE / 2 / get_x (plot, 1));
  CauriPoint best = { 0 };
  double most = 0;
  double size;

  for (int point = MAX (first, reach); point < MIN (end, plot->n_points - reach); point++)
    {
      double top = 0;
      double bottom = 1;

      for (int near = point - reach; near <= point + reach; near++)
        {
          top = MAX (top, plot->edges[near][side + 1]);
          bottom = MIN (bottom, plot->edges[near][side]);
        }

      if (bottom - top > most)
        {
          most = bottom - top;
          best = (CauriPoint){ get_x (plot, point), (top + bottom) / 2 * plot->height };
        }
    }

  size = MIN (most * plot->height, BADGE_SIZE);
  if (size >= BADGE_SIZE * 0.4)
    cauri_raster_paint (cr, svg, best.x - size / 2, best.y - size / 2, size, size);
}

static void
place_badges (cairo_t *cr, const Plot *plot, int side, CauriStyle style)
{
  g_autofree char *svg = cauri_piece_art_dup_badge (cauri_rules_get_hue (plot->rules, side), style);
  int n_stretches = (int) ceil (plot->width / BADGE_SPACING);
  int length = plot->n_points / n_stretches;

  for (int i = 0; i < n_stretches; i++)
    place_badge (cr, plot, side, i * length + (i > 0) * length / 8, (i + 1) * length - length / 8,
                 svg);
}

static void
paint_bands (cairo_t *cr, double width, double height, gconstpointer data)
{
  const CauriReviewGraph *self = data;
  CauriStyle style = cauri_raster_get_style ();
  Plot plot = { cauri_record_get_rules (cauri_review_get_record (self->review)), width, height,
                CLAMP ((int) width / 2, 2, (int) MAX (count_steps (self) + 1, 64)) };
  g_autofree gpointer edges = g_malloc0_n (plot.n_points, sizeof *plot.edges);

  plot.edges = edges;
  measure_bands (self, &plot);
  for (int side = plot.rules->n_sides - 1; side >= 0; side--)
    fill_band (cr, &plot, side, style);

  for (int quarter = 1; quarter < 4; quarter++)
    cairo_rectangle (cr, 0, round (height * quarter / 4), width, 1);
  cairo_set_source_rgba (cr, 0, 0, 0, 0.12);
  cairo_fill (cr);

  cairo_set_line_width (cr, 1.5);
  cairo_set_line_join (cr, CAIRO_LINE_JOIN_ROUND);
  cauri_set_source_colour (cr, style & CAURI_STYLE_DARK ? 0x1e1e1e : 0xffffff, 1);
  for (int side = 1; side < plot.rules->n_sides; side++)
    {
      add_edge (cr, &plot, side);
      cairo_stroke (cr);
    }

  for (int side = 0; side < plot.rules->n_sides; side++)
    place_badges (cr, &plot, side, style);
}

static double
locate_step (CauriReviewGraph *self, double step)
{
  return INSET + (gtk_widget_get_width (GTK_WIDGET (self)) - 2 * INSET) * step /
                   MAX (count_steps (self), 1);
}

/* The worse the move, the larger its flag. A doubtful move gets only a dot. */
static void
draw_flag (CauriReviewGraph *self, cairo_t *cr, guint index)
{
  CauriGrade grade = cauri_review_get_step (self->review, index)->verdict.grade;
  gboolean dark = cauri_raster_get_style () & CAURI_STYLE_DARK;
  double size = grade == CAURI_GRADE_BLUNDER ? 6 : 4;
  double x = locate_step (self, index);

  if (grade == CAURI_GRADE_DOUBTFUL)
    {
      cairo_arc (cr, x, FLAG_HEIGHT - 4, 2, 0, 2 * G_PI);
      cauri_set_source_colour (cr, dark ? 0xc0bfbc : 0x77767b, 1);
    }
  else
    {
      cairo_move_to (cr, x, FLAG_HEIGHT - 2);
      cairo_rel_line_to (cr, -size, -1.8 * size);
      cairo_rel_line_to (cr, 2 * size, 0);
      if (grade == CAURI_GRADE_BLUNDER)
        cauri_set_source_colour (cr, dark ? 0xff7b63 : 0xc01c28, 1);
      else
        cauri_set_source_colour (cr, dark ? 0xf8e45c : 0x9c6e03, 1);
    }

  cairo_fill (cr);
}

/* A long game has far more flags than pixels, so only the worst of each column is drawn. */
static void
draw_flags (CauriReviewGraph *self, cairo_t *cr)
{
  g_autofree gboolean *is_taken = g_new0 (gboolean, gtk_widget_get_width (GTK_WIDGET (self)));
  g_autoptr (GArray) drawn = g_array_new (FALSE, FALSE, sizeof (guint));

  for (guint i = 0; self->flags != NULL && i < self->flags->len; i++)
    {
      guint index = g_array_index (self->flags, guint, i);
      int column = (int) locate_step (self, index);

      if (!is_taken[column])
        g_array_append_val (drawn, index);

      is_taken[column] = TRUE;
    }

  /* The worst come first, and are drawn last. */
  for (guint i = drawn->len; i > 0; i--)
    draw_flag (self, cr, g_array_index (drawn, guint, i - 1));
}

static void
draw_cursor (CauriReviewGraph *self, cairo_t *cr, double height)
{
  double x = round (locate_step (self, gtk_adjustment_get_value (self->position)));

  cairo_move_to (cr, x, FLAG_HEIGHT + 1);
  cairo_line_to (cr, x, height - INSET);
  cairo_new_sub_path (cr);
  cairo_arc (cr, x, height - INSET, 3.5, 0, 2 * G_PI);
  cauri_ink_stroke (cr, 2);
  cairo_arc (cr, x, height - INSET, 3, 0, 2 * G_PI);
  cairo_fill (cr);
}

static void
cauri_review_graph_snapshot (GtkWidget *widget, GtkSnapshot *snapshot)
{
  CauriReviewGraph *self = CAURI_REVIEW_GRAPH (widget);
  graphene_rect_t all =
    GRAPHENE_RECT_INIT (0, 0, gtk_widget_get_width (widget), gtk_widget_get_height (widget));
  graphene_rect_t area = GRAPHENE_RECT_INIT (INSET, FLAG_HEIGHT, all.size.width - 2 * INSET,
                                             all.size.height - FLAG_HEIGHT - INSET);
  GskRoundedRect frame;
  cairo_t *cr;

  if (self->review == NULL || area.size.width < 1 || area.size.height < 1)
    return;

  if (self->bands == NULL)
    self->bands = cauri_raster_new_painted (paint_bands, self, area.size.width, area.size.height,
                                            cauri_compat_get_scale (widget));

  gtk_snapshot_push_rounded_clip (snapshot,
                                  gsk_rounded_rect_init_from_rect (&frame, &area, CORNER));
  cr = gtk_snapshot_append_cairo (snapshot, &area);
  cairo_set_source_surface (cr, self->bands, area.origin.x, area.origin.y);
  cairo_paint (cr);
  cairo_destroy (cr);
  gtk_snapshot_pop (snapshot);

  cr = gtk_snapshot_append_cairo (snapshot, &all);
  draw_flags (self, cr);
  draw_cursor (self, cr, all.size.height);
  cairo_destroy (cr);
}

static void
outdate (GtkWidget *widget)
{
  g_clear_pointer (&CAURI_REVIEW_GRAPH (widget)->bands, cairo_surface_destroy);
  gtk_widget_queue_draw (widget);
}

static void
cauri_review_graph_size_allocate (GtkWidget *widget, int width, int height, int baseline)
{
  outdate (widget);
}

static void
move_to (CauriReviewGraph *self, double x)
{
  double fraction = (x - INSET) / (gtk_widget_get_width (GTK_WIDGET (self)) - 2 * INSET);

  gtk_adjustment_set_value (self->position, round (fraction * count_steps (self)));
}

/* A step may be far narrower than a pixel, so a click on a flag goes to that very step. */
static void
drag_begin_cb (CauriReviewGraph *self, double x, double y, GtkGesture *gesture)
{
  gtk_gesture_set_state (gesture, GTK_EVENT_SEQUENCE_CLAIMED);
  gtk_widget_grab_focus (GTK_WIDGET (self));

  for (guint i = 0; self->flags != NULL && i < self->flags->len && y < FLAG_HEIGHT + INSET; i++)
    if (fabs (locate_step (self, g_array_index (self->flags, guint, i)) - x) <= INSET)
      {
        gtk_adjustment_set_value (self->position, g_array_index (self->flags, guint, i));
        return;
      }

  move_to (self, x);
}

static void
drag_update_cb (CauriReviewGraph *self, double dx, double dy, GtkGestureDrag *gesture)
{
  double x;

  if (gtk_gesture_drag_get_start_point (gesture, &x, NULL) && fabs (dx) >= 2)
    move_to (self, x + dx);
}

static void
position_changed_cb (CauriReviewGraph *self)
{
  gtk_accessible_update_property (GTK_ACCESSIBLE (self), GTK_ACCESSIBLE_PROPERTY_VALUE_MIN, 0.0,
                                  GTK_ACCESSIBLE_PROPERTY_VALUE_MAX, (double) count_steps (self),
                                  GTK_ACCESSIBLE_PROPERTY_VALUE_NOW,
                                  gtk_adjustment_get_value (self->position), -1);
  gtk_widget_queue_draw (GTK_WIDGET (self));
}

static void
cauri_review_graph_finalize (GObject *object)
{
  CauriReviewGraph *self = CAURI_REVIEW_GRAPH (object);

  g_clear_object (&self->position);
  g_clear_pointer (&self->flags, g_array_unref);
  g_clear_pointer (&self->bands, cairo_surface_destroy);

  G_OBJECT_CLASS (cauri_review_graph_parent_class)->finalize (object);
}

static void
cauri_review_graph_class_init (CauriReviewGraphClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = cauri_review_graph_finalize;
  widget_class->snapshot = cauri_review_graph_snapshot;
  widget_class->size_allocate = cauri_review_graph_size_allocate;

  gtk_widget_class_set_css_name (widget_class, "chancegraph");
  gtk_widget_class_set_accessible_role (widget_class, GTK_ACCESSIBLE_ROLE_SLIDER);
}

static void
cauri_review_graph_init (CauriReviewGraph *self)
{
  GtkGesture *drag = gtk_gesture_drag_new ();

  g_signal_connect_swapped (drag, "drag-begin", G_CALLBACK (drag_begin_cb), self);
  g_signal_connect_swapped (drag, "drag-update", G_CALLBACK (drag_update_cb), self);
  gtk_widget_add_controller (GTK_WIDGET (self), GTK_EVENT_CONTROLLER (drag));
  gtk_widget_set_focusable (GTK_WIDGET (self), TRUE);
  cauri_raster_watch (GTK_WIDGET (self), outdate);
}

void
cauri_review_graph_set_review (CauriReviewGraph *self,
                               const CauriReview *review,
                               GtkAdjustment *position)
{
  g_return_if_fail (self->review == NULL);

  self->review = review;
  self->position = g_object_ref (position);
  g_signal_connect_object (position, "value-changed", G_CALLBACK (position_changed_cb), self,
                           G_CONNECT_SWAPPED);
  position_changed_cb (self);
}

void
cauri_review_graph_set_flags (CauriReviewGraph *self, GArray *indices)
{
  g_clear_pointer (&self->flags, g_array_unref);
  self->flags = g_array_ref (indices);
  gtk_widget_queue_draw (GTK_WIDGET (self));
}
