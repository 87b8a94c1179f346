/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "cauri-qr-code.h"

#include <qrencode.h>

/* The white margin that the standard asks for, in modules. */
#define QUIET_ZONE 4

struct _CauriQrCode
{
  GtkDrawingArea parent_instance;

  QRcode *code; /* NULL if the text is too long for one */
};

G_DEFINE_FINAL_TYPE (CauriQrCode, cauri_qr_code, GTK_TYPE_DRAWING_AREA)

static void
draw (GtkDrawingArea *area, cairo_t *cr, int width, int height, gpointer data)
{
  const QRcode *code = CAURI_QR_CODE (area)->code;
  int module, left, top;

  if (code == NULL)
    return;

  module = MAX (MIN (width, height) / (code->width + 2 * QUIET_ZONE), 1);
  left = (width - module * code->width) / 2;
  top = (height - module * code->width) / 2;

  cairo_set_source_rgb (cr, 1, 1, 1);
  cairo_paint (cr);

  for (int y = 0; y < code->width; y++)
    for (int x = 0; x < code->width; x++)
      if (code->data[y * code->width + x] & 1)
        cairo_rectangle (cr, left + x * module, top + y * module, module, module);

  cairo_set_source_rgb (cr, 0, 0, 0);
  cairo_fill (cr);
}

static void
cauri_qr_code_finalize (GObject *object)
{
  QRcode_free (CAURI_QR_CODE (object)->code);

  G_OBJECT_CLASS (cauri_qr_code_parent_class)->finalize (object);
}

static void
cauri_qr_code_class_init (CauriQrCodeClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = cauri_qr_code_finalize;

  gtk_widget_class_set_accessible_role (GTK_WIDGET_CLASS (klass), GTK_ACCESSIBLE_ROLE_IMG);
}

static void
cauri_qr_code_init (CauriQrCode *self)
{
  gtk_drawing_area_set_draw_func (GTK_DRAWING_AREA (self), draw, NULL, NULL);
}

void
cauri_qr_code_set_text (CauriQrCode *self, const char *text)
{
  g_return_if_fail (CAURI_IS_QR_CODE (self));

  QRcode_free (self->code);
  self->code = QRcode_encodeString8bit (text, 0, QR_ECLEVEL_M);
  gtk_widget_queue_draw (GTK_WIDGET (self));
}
