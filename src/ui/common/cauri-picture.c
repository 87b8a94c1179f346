/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "cauri-picture.h"

#include <math.h>

#include "cauri-raster.h"

typedef struct
{
  const CauriPictureKind *kind;
  GBytes *subject;
  CauriStyle style;
  double scale;
  int width;
} Order;

struct _CauriPicture
{
  GtkWidget parent_instance;

  const CauriPictureKind *kind;
  GBytes *subject;

  cairo_surface_t *surface; /* the last one painted, shown even while it is out of date */
  Order *shown;             /* what that is of */
  gboolean outdated;
  GCancellable *painting;
};

G_DEFINE_FINAL_TYPE (CauriPicture, cauri_picture, GTK_TYPE_WIDGET)

static void
order_clear (gpointer data)
{
  g_bytes_unref (((Order *) data)->subject);
}

static void
order_unref (gpointer order)
{
  g_atomic_rc_box_release_full (order, order_clear);
}

static void
paint_order (cairo_t *cr, double width, double height, gconstpointer data)
{
  const Order *order = data;

  order->kind->paint (cr, width, height, order->style, g_bytes_get_data (order->subject, NULL));
}

static void
paint_in_thread (GTask *task, gpointer source, gpointer data, GCancellable *cancellable)
{
  const Order *order = data;

  if (g_task_return_error_if_cancelled (task))
    return;

  g_task_return_pointer (task,
                         cauri_raster_new_painted (paint_order, order, order->width,
                                                   order->width / order->kind->aspect,
                                                   order->scale),
                         (GDestroyNotify) cairo_surface_destroy);
}

static void
forget_surface (CauriPicture *self)
{
  g_clear_pointer (&self->surface, cairo_surface_destroy);
  g_clear_pointer (&self->shown, order_unref);
}

static void
on_painted (GObject *source, GAsyncResult *result, gpointer data)
{
  g_autoptr (CauriPicture) self = data;
  cairo_surface_t *surface = g_task_propagate_pointer (G_TASK (result), NULL);

  g_clear_object (&self->painting);
  gtk_widget_queue_draw (GTK_WIDGET (self));

  if (surface == NULL)
    {
      self->outdated = TRUE;
      return;
    }

  forget_surface (self);
  self->surface = surface;
  self->shown = g_atomic_rc_box_acquire (g_task_get_task_data (G_TASK (result)));
}

static void
start_painting (CauriPicture *self, int width)
{
  g_autoptr (GTask) task = NULL;
  Order *order = g_atomic_rc_box_new (Order);

  *order = (Order){ self->kind, g_bytes_ref (self->subject), cauri_raster_get_style (),
                    cauri_compat_get_scale (GTK_WIDGET (self)), width };
  self->outdated = FALSE;
  self->painting = g_cancellable_new ();
  /* The task must not hold the widget, or a worker might drop the last reference to it. */
  task = g_task_new (NULL, self->painting, on_painted, g_object_ref (self));
  g_task_set_task_data (task, order, order_unref);
  g_task_run_in_thread (task, paint_in_thread);
}

static int
get_picture_width (CauriPicture *self)
{
  GtkWidget *widget = GTK_WIDGET (self);

  return MIN (MIN (gtk_widget_get_width (widget), self->kind->natural_width),
              (int) (gtk_widget_get_height (widget) * self->kind->aspect + 0.5));
}

static void
show_surface (CauriPicture *self, cairo_t *cr, int width)
{
  const CauriPictureKind *kind = self->shown->kind;
  double stretch = (double) width / self->shown->width;

  cairo_save (cr);
  cairo_scale (cr, stretch, stretch);
  cairo_set_source_surface (cr, self->surface, 0, 0);
  cairo_paint (cr);
  cairo_restore (cr);

  if (kind->write != NULL)
    kind->write (cr, width, width / kind->aspect, GTK_WIDGET (self),
                 g_bytes_get_data (self->shown->subject, NULL));
}

static void
cauri_picture_snapshot (GtkWidget *widget, GtkSnapshot *snapshot)
{
  CauriPicture *self = CAURI_PICTURE (widget);
  int width = self->kind != NULL ? get_picture_width (self) : 0;
  int left = (gtk_widget_get_width (widget) - width) / 2;
  cairo_t *cr;

  if (width <= 0)
    return;
  if (self->painting == NULL && !cauri_picture_is_fresh (self))
    start_painting (self, width);
  if (self->surface == NULL)
    return;

  cr = gtk_snapshot_append_cairo (
    snapshot, &GRAPHENE_RECT_INIT (left, 0, width, gtk_widget_get_height (widget)));
  cairo_translate (cr, left, 0);
  show_surface (self, cr, width);
  cairo_destroy (cr);
}

static GtkSizeRequestMode
cauri_picture_get_request_mode (GtkWidget *widget)
{
  return GTK_SIZE_REQUEST_HEIGHT_FOR_WIDTH;
}

static void
cauri_picture_measure (GtkWidget *widget,
                       GtkOrientation orientation,
                       int for_size,
                       int *minimum,
                       int *natural,
                       int *minimum_baseline,
                       int *natural_baseline)
{
  const CauriPictureKind *kind = CAURI_PICTURE (widget)->kind;

  if (kind == NULL)
    return;

  if (orientation == GTK_ORIENTATION_HORIZONTAL)
    {
      *minimum = kind->min_width;
      *natural = kind->natural_width;
    }
  else
    {
      int width = for_size < 0 ? kind->natural_width : MIN (for_size, kind->natural_width);

      *natural = (int) ceil (width / kind->aspect);
      *minimum = for_size < 0 ? (int) ceil (kind->min_width / kind->aspect) : *natural;
    }
}

/* The workers are also the autosave's and the computer players'. */
static void
cauri_picture_unmap (GtkWidget *widget)
{
  g_cancellable_cancel (CAURI_PICTURE (widget)->painting);

  GTK_WIDGET_CLASS (cauri_picture_parent_class)->unmap (widget);
}

static void
cauri_picture_finalize (GObject *object)
{
  CauriPicture *self = CAURI_PICTURE (object);

  g_clear_pointer (&self->subject, g_bytes_unref);
  forget_surface (self);

  G_OBJECT_CLASS (cauri_picture_parent_class)->finalize (object);
}

static void
cauri_picture_class_init (CauriPictureClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = cauri_picture_finalize;
  widget_class->unmap = cauri_picture_unmap;
  widget_class->snapshot = cauri_picture_snapshot;
  widget_class->get_request_mode = cauri_picture_get_request_mode;
  widget_class->measure = cauri_picture_measure;

  gtk_widget_class_set_accessible_role (widget_class, GTK_ACCESSIBLE_ROLE_IMG);
}

static void
outdate (GtkWidget *widget)
{
  CAURI_PICTURE (widget)->outdated = TRUE;
  gtk_widget_queue_draw (widget);
}

static void
cauri_picture_init (CauriPicture *self)
{
  cauri_raster_watch (GTK_WIDGET (self), outdate);
}

GtkWidget *
cauri_picture_new (void)
{
  return g_object_new (CAURI_TYPE_PICTURE, NULL);
}

void
cauri_picture_set_subject (CauriPicture *self,
                           const CauriPictureKind *kind,
                           gconstpointer subject,
                           gsize size)
{
  g_autoptr (GBytes) bytes = g_bytes_new (subject, size);

  if (kind == self->kind && g_bytes_equal (bytes, self->subject))
    return;

  g_clear_pointer (&self->subject, g_bytes_unref);
  self->subject = g_steal_pointer (&bytes);
  self->kind = kind;
  outdate (GTK_WIDGET (self));
  gtk_widget_queue_resize (GTK_WIDGET (self));
}

gboolean
cauri_picture_is_fresh (CauriPicture *self)
{
  return self->surface != NULL && !self->outdated && self->painting == NULL &&
         self->shown->width == get_picture_width (self);
}
