/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "cauri-figures.h"

#include "art/cauri-piece-art.h"
#include "model/cauri-words.h"
#include "ui/common/cauri-paint.h"
#include "ui/common/cauri-picture.h"
#include "ui/common/cauri-raster.h"

typedef struct
{
  CauriRules rules;
  CauriCard card;
} Subject;

void
cauri_card_figure_write_index (
  cairo_t *cr, GtkWidget *widget, const CauriRules *rules, CauriCard card, double width)
{
  g_autofree char *index = cauri_words_dup_card_index (card);
  g_autoptr (PangoLayout) layout = gtk_widget_create_pango_layout (widget, index);
  g_autoptr (PangoAttrList) attributes = pango_attr_list_new ();
  guint32 ink = cauri_piece_art_get_card_ink (rules, card, cauri_raster_get_style ());
  PangoRectangle box;
  double scale;

  pango_attr_list_insert (attributes, pango_attr_weight_new (PANGO_WEIGHT_BOLD));
  pango_attr_list_insert (attributes, pango_attr_size_new_absolute (100 * PANGO_SCALE));
  pango_layout_set_attributes (layout, attributes);
  pango_layout_get_pixel_extents (layout, NULL, &box);
  scale = width * MIN (0.003, 0.33 / MAX (box.width, 1));

  cairo_save (cr);
  cairo_translate (cr, width * 0.25, width * 0.24);
  cairo_scale (cr, scale, scale);
  cairo_move_to (cr, -box.width / 2.0, -box.height / 2.0);
  cairo_set_source_rgb (cr, (ink >> 16) / 255.0, (ink >> 8 & 0xff) / 255.0, (ink & 0xff) / 255.0);
  pango_cairo_show_layout (cr, layout);
  cairo_restore (cr);
}

static void
paint_card (cairo_t *cr, double width, double height, CauriStyle style, gconstpointer data)
{
  const Subject *subject = data;

  cauri_paint_card (cr, &subject->rules, subject->card, style, 0, 0, width);
}

static void
write_card (cairo_t *cr, double width, double height, GtkWidget *widget, gconstpointer data)
{
  const Subject *subject = data;

  cauri_card_figure_write_index (cr, widget, &subject->rules, subject->card, width);
}

GtkWidget *
cauri_card_figure_new (const CauriRules *rules, CauriCard card)
{
  static const CauriPictureKind kind = { CAURI_CARD_ASPECT, 30, CAURI_CARD_FIGURE_WIDTH, paint_card,
                                         write_card };
  GtkWidget *picture = cauri_picture_new ();
  g_autofree char *name = cauri_words_dup_card (card);
  Subject subject = { *rules, card };

  cauri_picture_set_subject (CAURI_PICTURE (picture), &kind, &subject, sizeof subject);
  gtk_accessible_update_property (GTK_ACCESSIBLE (picture), GTK_ACCESSIBLE_PROPERTY_LABEL, name,
                                  -1);

  return picture;
}
