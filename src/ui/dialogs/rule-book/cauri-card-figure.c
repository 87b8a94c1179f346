/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "cauri-figures.h"

#include "art/cauri-piece-art.h"
#include "ui/draw/cauri-paint.h"
#include "ui/draw/cauri-picture.h"
#include "ui/draw/cauri-raster.h"
#include "words/cauri-words.h"

typedef struct
{
  CauriRules rules;
  CauriCard card;
} Subject;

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

  cauri_paint_card_index (cr, widget, &subject->rules, subject->card, width);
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
