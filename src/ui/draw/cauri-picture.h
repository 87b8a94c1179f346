/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

/* A still picture that is painted on a worker thread, so that a dialog full of boards opens at
 * once. It follows the style and the scale. */

#include <gtk/gtk.h>

#include "art/cauri-style.h"

G_BEGIN_DECLS

typedef struct
{
  double aspect; /* width over height */
  int min_width;
  int natural_width;
  /* Runs on any thread. */
  void (*paint) (cairo_t *cr, double width, double height, CauriStyle style, gconstpointer subject);
  /* Writes over the picture, on the main thread, where @widget has the fonts. May be NULL. */
  void (*write) (
    cairo_t *cr, double width, double height, GtkWidget *widget, gconstpointer subject);
} CauriPictureKind;

#define CAURI_TYPE_PICTURE (cauri_picture_get_type ())
G_DECLARE_FINAL_TYPE (CauriPicture, cauri_picture, CAURI, PICTURE, GtkWidget)

GtkWidget *cauri_picture_new (void);
/* @kind is static. The @size bytes of @subject are copied, so it must be a plain value. */
void cauri_picture_set_subject (CauriPicture *self,
                                const CauriPictureKind *kind,
                                gconstpointer subject,
                                gsize size);
/* Whether the picture on show is of the present subject, size and style. */
gboolean cauri_picture_is_fresh (CauriPicture *self);

G_END_DECLS
