/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "cauri-trail-layer.h"

#include "art/cauri-point.h"
#include "table/cauri-trails.h"
#include "ui/draw/cauri-ink.h"
#include "ui/draw/cauri-paint.h"
#include "ui/draw/cauri-raster.h"

/* How far from the middle of the cells each line runs, in pawns' radii. The first leave the numbers
 * there clear. */
static const double lines[] = { 0.8, -0.8, 0.4, -0.4, 0 };

struct _CauriTrailLayer
{
  GtkDrawingArea parent_instance;

  CauriChooser *chooser;
  GSettings *settings;
  const CauriLayout *layout;
  GArray *shown;   /* CauriEvent */
  GArray *pointed; /* the same, or NULL */
};

G_DEFINE_FINAL_TYPE (CauriTrailLayer, cauri_trail_layer, GTK_TYPE_DRAWING_AREA)

typedef struct
{
  cairo_t *cr;
  const CauriLayout *layout;
  gboolean bold;
  double radius; /* of a pawn on the track */
  double pixel;

  /* Who has drawn along each line through each cell: a colour plus one, or 0. */
  guint8 taken[CAURI_N_CELLS][G_N_ELEMENTS (lines)];
} Pen;

static CauriPoint
locate (const Pen *pen, const CauriEvent *event, CauriCell cell)
{
  CauriPawns pawns = { 0 };
  CauriSpots spots;

  if (cell != CAURI_CELL_BASE && cell != CAURI_CELL_HOME)
    return cauri_layout_get_spot (pen->layout, event->colour, cell).centre;

  /* There each pawn has a place of its own. */
  pawns.cells[event->colour][event->pawn] = cell;
  cauri_layout_place_pawns (pen->layout, &pawns, &spots);

  return spots.spots[event->colour][event->pawn].centre;
}

static void
stroke (const Pen *pen, CauriSeat colour)
{
  CauriShades shades = cauri_style_get_shades (
    cauri_raster_get_style (), cauri_rules_get_hue (cauri_layout_get_rules (pen->layout), colour));
  double width = MAX (pen->radius * (pen->bold ? 0.36 : 0.17), 1.5 * pen->pixel);
  double edge = MAX (width * 0.5, 1.4 * pen->pixel);
  const guint32 inks[] = { CAURI_HALO, shades.dark, shades.main };

  for (int i = 0; i < (int) G_N_ELEMENTS (inks); i++)
    {
      cauri_set_source_colour (pen->cr, inks[i], i == 0 && !pen->bold ? 0.6 : 1);
      cairo_set_line_width (pen->cr, width + (2 - i) * edge);
      cairo_stroke_preserve (pen->cr);
    }

  cairo_new_path (pen->cr);
}

/* Takes the line that others use least on the way of @move. */
static double
take_line (Pen *pen, const CauriEvent *move)
{
  int fewest = G_MAXINT;
  int best = 0;

  for (int line = 0; line < (int) G_N_ELEMENTS (lines); line++)
    {
      int n_shared = 0;

      for (int i = 0; i < move->n_path; i++)
        n_shared += pen->taken[move->path[i]][line] != 0 &&
                    pen->taken[move->path[i]][line] != move->colour + 1;

      if (n_shared < fewest)
        {
          fewest = n_shared;
          best = line;
        }
    }

  for (int i = 0; i < move->n_path; i++)
    if (cauri_cell_is_track (move->path[i]))
      pen->taken[move->path[i]][best] = move->colour + 1;

  return lines[best];
}

static void
draw_move (Pen *pen, const CauriEvent *move)
{
  gboolean walks =
    move->steps != 0 && move->value != CAURI_PART_SWAP && move->from != CAURI_CELL_BASE;
  /* The same side of the track is the other hand of a pawn that goes back. */
  double aside = walks && !pen->bold ? take_line (pen, move) * (move->steps < 0 ? -1 : 1) : 0;
  CauriPoint cells[CAURI_MAX_PATH + 1] = { locate (pen, move, move->from) };
  CauriPoint points[CAURI_MAX_PATH + 1];
  int last = move->n_path;

  if (last == 0)
    return;

  for (int i = 1; i <= last; i++)
    cells[i] = locate (pen, move, move->path[i - 1]);

  for (int i = 0; i <= last; i++)
    {
      double heading = cauri_point_angle (cells[MAX (i - 1, 0)], cells[MIN (i + 1, last)]);

      points[i] = cauri_point_step (cells[i], heading + G_PI_2, aside * pen->radius);
    }

  /* The head stops short of the pawn. */
  points[last] =
    cauri_point_step (points[last], cauri_point_angle (points[last], points[last - 1]),
                      MIN (pen->radius * sqrt (1.4 - aside * aside),
                           0.6 * cauri_point_distance (points[last], points[last - 1])));

  cairo_arc (pen->cr, points[0].x, points[0].y, pen->radius * 0.12, 0, 2 * G_PI);
  cairo_new_sub_path (pen->cr);

  for (int i = 0; i <= last; i++)
    cairo_line_to (pen->cr, points[i].x, points[i].y);

  cauri_ink_add_head (pen->cr, points[last - 1], points[last],
                      MAX (pen->radius * (pen->bold ? 0.7 : 0.5), 4 * pen->pixel));
  stroke (pen, move->colour);

  if (pen->bold)
    {
      cairo_arc (pen->cr, cells[last].x, cells[last].y, pen->radius * 1.2, 0, 2 * G_PI);
      stroke (pen, move->colour);
    }
}

/* The captor stands on the cell, so the cross reaches out from under it. */
static void
draw_blow (const Pen *pen, const CauriEvent *event)
{
  CauriPoint centre = locate (pen, event, event->from);
  double arm = pen->radius * (pen->bold ? 1.3 : 1.05);

  for (int side = -1; side <= 1; side += 2)
    {
      cairo_move_to (pen->cr, centre.x - side * arm, centre.y - arm);
      cairo_line_to (pen->cr, centre.x + side * arm, centre.y + arm);
    }

  stroke (pen, event->colour);
}

static void
draw (GtkDrawingArea *area, cairo_t *cr, int width, int height, gpointer data)
{
  CauriTrailLayer *self = CAURI_TRAIL_LAYER (area);
  GArray *events = self->pointed != NULL ? self->pointed : self->shown;
  Pen pen = { cr, self->layout, self->pointed != NULL,
              cauri_layout_get_spot (self->layout, CAURI_NO_SEAT, 1).radius,
              CAURI_BOARD_SIZE / MAX (width, 1) };

  cairo_scale (cr, 1 / pen.pixel, 1 / pen.pixel);
  cairo_set_line_cap (cr, CAIRO_LINE_CAP_ROUND);
  cairo_set_line_join (cr, CAIRO_LINE_JOIN_ROUND);

  for (guint i = 0; i < events->len; i++)
    {
      const CauriEvent *event = &g_array_index (events, CauriEvent, i);

      if (event->type == CAURI_EVENT_MOVED)
        draw_move (&pen, event);
      else if (cauri_event_is_blow (event))
        draw_blow (&pen, event);
    }
}

static void
list_trails (CauriTrailLayer *self)
{
  CauriTable *table = cauri_chooser_get_table (self->chooser);
  CauriState state = *cauri_table_get_state (table);
  CauriEvents begun;

  if (g_settings_get_boolean (self->settings, "show-trails"))
    {
      g_autoptr (GArray) others = cauri_trails_dup_events (table);

      g_array_append_vals (self->shown, others->data, others->len);
    }

  cauri_preview (&state, cauri_chooser_get_begun (self->chooser), &begun);
  g_array_append_vals (self->shown, begun.events, begun.n_events);
}

static void
update (GtkWidget *widget)
{
  CauriTrailLayer *self = CAURI_TRAIL_LAYER (widget);

  g_array_set_size (self->shown, 0);

  if (cauri_chooser_get_ask (self->chooser) != CAURI_ASK_NOTHING)
    list_trails (self);

  /* Mostly there is nothing, and a layer less to draw while pawns walk. */
  gtk_widget_set_opacity (widget, self->shown->len > 0 || self->pointed != NULL);
  gtk_widget_queue_draw (widget);
}

static void
cauri_trail_layer_finalize (GObject *object)
{
  CauriTrailLayer *self = CAURI_TRAIL_LAYER (object);

  g_clear_pointer (&self->pointed, g_array_unref);
  g_array_unref (self->shown);
  g_object_unref (self->settings);
  g_object_unref (self->chooser);

  G_OBJECT_CLASS (cauri_trail_layer_parent_class)->finalize (object);
}

static void
cauri_trail_layer_class_init (CauriTrailLayerClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = cauri_trail_layer_finalize;
  gtk_widget_class_set_accessible_role (GTK_WIDGET_CLASS (klass), GTK_ACCESSIBLE_ROLE_PRESENTATION);
}

static void
cauri_trail_layer_init (CauriTrailLayer *self)
{
  self->shown = g_array_new (FALSE, FALSE, sizeof (CauriEvent));
  gtk_widget_set_can_target (GTK_WIDGET (self), FALSE);
  gtk_drawing_area_set_draw_func (GTK_DRAWING_AREA (self), draw, NULL, NULL);
  cauri_raster_watch (GTK_WIDGET (self), gtk_widget_queue_draw);
}

CauriTrailLayer *
cauri_trail_layer_new (CauriChooser *chooser, GSettings *settings)
{
  CauriTrailLayer *self = g_object_new (CAURI_TYPE_TRAIL_LAYER, NULL);

  self->chooser = g_object_ref (chooser);
  self->settings = g_object_ref (settings);
  g_signal_connect_object (chooser, "changed", G_CALLBACK (update), self, G_CONNECT_SWAPPED);
  g_signal_connect_object (settings, "changed::show-trails", G_CALLBACK (update), self,
                           G_CONNECT_SWAPPED);

  return self;
}

void
cauri_trail_layer_set_layout (CauriTrailLayer *self, const CauriLayout *layout)
{
  self->layout = layout;
  cauri_trail_layer_show_events (self, NULL);
}

void
cauri_trail_layer_show_events (CauriTrailLayer *self, GArray *events)
{
  g_clear_pointer (&self->pointed, g_array_unref);
  self->pointed = events != NULL ? g_array_copy (events) : NULL;
  update (GTK_WIDGET (self));
}
