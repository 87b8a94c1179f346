/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "cauri-picture.h"

#include <math.h>
#include <stddef.h>

#include "cauri-raster-cache.h"

/* What the cache is given. */
typedef struct
{
  const CauriPictureKind *kind;
  max_align_t subject[];
} Drawing;

struct _CauriPicture
{
  GtkWidget parent_instance;

  const CauriPictureKind *kind;
  CauriRasterCache *cache;
};

G_DEFINE_FINAL_TYPE (CauriPicture, cauri_picture, GTK_TYPE_WIDGET)

static void
paint (cairo_t *cr, double width, double height, gconstpointer data)
{
  const CauriRasterOrder *order = data;
  const Drawing *drawing = order->subject;

  drawing->kind->paint (cr, width, height, order->style, drawing->subject);
}

static cairo_surface_t *
make_raster (const CauriRasterOrder *order)
{
  return cauri_raster_new_painted (paint, order, order->width, order->height, order->scale);
}

static void
write_text (cairo_t *cr, GtkWidget *widget, const CauriRasterOrder *order)
{
  const Drawing *drawing = order->subject;

  if (drawing->kind->write != NULL)
    drawing->kind->write (cr, order->width, order->height, widget, drawing->subject);
}

static const CauriRasterMaker maker = { make_raster, write_text };

static int
get_picture_width (CauriPicture *self)
{
  GtkWidget *widget = GTK_WIDGET (self);

  if (self->kind == NULL)
    return 0;

  return MIN (MIN (gtk_widget_get_width (widget), self->kind->natural_width),
              (int) (gtk_widget_get_height (widget) * self->kind->aspect + 0.5));
}

static void
cauri_picture_snapshot (GtkWidget *widget, GtkSnapshot *snapshot)
{
  CauriPicture *self = CAURI_PICTURE (widget);
  int width = get_picture_width (self);
  int left = (gtk_widget_get_width (widget) - width) / 2;

  if (width <= 0)
    return;

  cauri_raster_cache_set_size (self->cache, width, width / self->kind->aspect);
  cauri_raster_cache_start (self->cache);
  cauri_raster_cache_snapshot (self->cache, snapshot, left);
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

static void
cauri_picture_finalize (GObject *object)
{
  g_object_unref (CAURI_PICTURE (object)->cache);

  G_OBJECT_CLASS (cauri_picture_parent_class)->finalize (object);
}

static void
cauri_picture_class_init (CauriPictureClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = cauri_picture_finalize;
  widget_class->snapshot = cauri_picture_snapshot;
  widget_class->get_request_mode = cauri_picture_get_request_mode;
  widget_class->measure = cauri_picture_measure;

  gtk_widget_class_set_accessible_role (widget_class, GTK_ACCESSIBLE_ROLE_IMG);
}

static void
cauri_picture_init (CauriPicture *self)
{
  self->cache = cauri_raster_cache_new (GTK_WIDGET (self));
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
  Drawing *drawing = g_malloc0 (sizeof (Drawing) + size);
  g_autoptr (GBytes) bytes = NULL;

  drawing->kind = kind;
  memcpy (drawing->subject, subject, size);
  bytes = g_bytes_new_take (drawing, sizeof (Drawing) + size);
  cauri_raster_cache_set_subject (self->cache, &maker, bytes);
  gtk_widget_queue_draw (GTK_WIDGET (self));

  if (kind != self->kind)
    gtk_widget_queue_resize (GTK_WIDGET (self));

  self->kind = kind;
}

gboolean
cauri_picture_is_fresh (CauriPicture *self)
{
  return cauri_raster_cache_is_fresh (self->cache, get_picture_width (self));
}
