/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "cauri-trail-layer.h"

#include "staging/cauri-cues.h"
#include "table/cauri-trails.h"
#include "ui/draw/cauri-ink.h"
#include "ui/draw/cauri-paint.h"
#include "ui/draw/cauri-raster.h"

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
  double pixel;
} Pen;

static void
stroke (const Pen *pen, const CauriCue *cue)
{
  CauriShades shades = cauri_style_get_shades (
    cauri_raster_get_style (),
    cauri_rules_get_hue (cauri_layout_get_rules (pen->layout), cue->colour));
  double width = MAX (cue->spot.radius * (pen->bold ? 0.36 : 0.17), 1.5 * pen->pixel);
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

static void
draw_trail (const Pen *pen, const CauriCue *cue)
{
  const CauriPoint *last = &cue->points[cue->n_points - 1];
  double radius = cue->spot.radius;

  cairo_arc (pen->cr, cue->points[0].x, cue->points[0].y, radius * 0.12, 0, 2 * G_PI);
  cairo_new_sub_path (pen->cr);

  for (int i = 0; i < cue->n_points; i++)
    cairo_line_to (pen->cr, cue->points[i].x, cue->points[i].y);

  cauri_ink_add_head (pen->cr, last[-1], *last,
                      MAX (radius * (pen->bold ? 0.7 : 0.5), 4 * pen->pixel));
  stroke (pen, cue);

  if (pen->bold)
    {
      cairo_arc (pen->cr, cue->spot.centre.x, cue->spot.centre.y, radius * 1.2, 0, 2 * G_PI);
      stroke (pen, cue);
    }
}

/* The captor stands on the cell, so the cross reaches out from under it. */
static void
draw_loss (const Pen *pen, const CauriCue *cue)
{
  CauriPoint centre = cue->spot.centre;
  double arm = cue->spot.radius * (pen->bold ? 1.3 : 1.05);

  for (int side = -1; side <= 1; side += 2)
    {
      cairo_move_to (pen->cr, centre.x - side * arm, centre.y - arm);
      cairo_line_to (pen->cr, centre.x + side * arm, centre.y + arm);
    }

  stroke (pen, cue);
}

static void
draw (GtkDrawingArea *area, cairo_t *cr, int width, int height, gpointer data)
{
  CauriTrailLayer *self = CAURI_TRAIL_LAYER (area);
  g_autoptr (GArray) cues = g_array_new (FALSE, FALSE, sizeof (CauriCue));
  Pen pen = { cr, self->layout, self->pointed != NULL, CAURI_BOARD_SIZE / MAX (width, 1) };

  cairo_scale (cr, 1 / pen.pixel, 1 / pen.pixel);
  cairo_set_line_cap (cr, CAIRO_LINE_CAP_ROUND);
  cairo_set_line_join (cr, CAIRO_LINE_JOIN_ROUND);

  cauri_cues_add_trails (cues, self->layout, pen.bold ? self->pointed : self->shown, !pen.bold);
  for (guint i = 0; i < cues->len; i++)
    {
      const CauriCue *cue = &g_array_index (cues, CauriCue, i);

      (cue->kind == CAURI_CUE_TRAIL ? draw_trail : draw_loss) (&pen, cue);
    }
}

static void
update (GtkWidget *widget)
{
  CauriTrailLayer *self = CAURI_TRAIL_LAYER (widget);

  g_array_set_size (self->shown, 0);

  if (cauri_chooser_get_ask (self->chooser) != CAURI_ASK_NOTHING)
    cauri_trails_list (self->chooser, g_settings_get_boolean (self->settings, "show-trails"),
                       self->shown);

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
