/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "cauri-paragraph-row.h"

#include "cauri-figure-layout.h"
#include "cauri-figures.h"
#include "ui/widgets/cauri-widgets.h"

struct _CauriParagraphRow
{
  AdwPreferencesRow parent_instance;

  GtkBox *box;
  GtkLabel *mark;
  GtkLabel *title;
  GtkLabel *text;
};

G_DEFINE_FINAL_TYPE (CauriParagraphRow, cauri_paragraph_row, ADW_TYPE_PREFERENCES_ROW)

static void
cauri_paragraph_row_class_init (CauriParagraphRowClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  gtk_widget_class_set_template_from_resource (
    widget_class, "/cauri/ui/dialogs/rule-book/cauri-paragraph-row.ui");
  gtk_widget_class_bind_template_child (widget_class, CauriParagraphRow, box);
  gtk_widget_class_bind_template_child (widget_class, CauriParagraphRow, mark);
  gtk_widget_class_bind_template_child (widget_class, CauriParagraphRow, title);
  gtk_widget_class_bind_template_child (widget_class, CauriParagraphRow, text);
}

static void
cauri_paragraph_row_init (CauriParagraphRow *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}

static void
show_words (CauriParagraphRow *self, const CauriParagraph *paragraph)
{
  GtkLabel *labels[] = { self->mark, self->title, self->text };
  g_autoptr (GString) spoken = g_string_new (NULL);

  gtk_widget_set_visible (GTK_WIDGET (self->mark), paragraph->changed);
  cauri_label_show_text (self->title, paragraph->title);
  gtk_label_set_text (self->text, paragraph->text);
  if (paragraph->changed)
    gtk_widget_add_css_class (GTK_WIDGET (self), "changed");

  for (gsize i = 0; i < G_N_ELEMENTS (labels); i++)
    if (gtk_widget_get_visible (GTK_WIDGET (labels[i])))
      g_string_append_printf (spoken, "%s%s", spoken->len > 0 ? ": " : "",
                              gtk_label_get_text (labels[i]));
  gtk_accessible_update_property (GTK_ACCESSIBLE (self), GTK_ACCESSIBLE_PROPERTY_LABEL, spoken->str,
                                  -1);
}

static GtkWidget *
cards_new (const CauriRules *rules, guint32 cards)
{
  GtkWidget *box = gtk_box_new (GTK_ORIENTATION_HORIZONTAL, 0);

  for (int card = CAURI_CARD_ACE; card < CAURI_N_CARDS; card++)
    if (cards & 1U << card)
      gtk_box_append (GTK_BOX (box), cauri_card_figure_new (rules, card));

  return box;
}

static void
add_figure (CauriParagraphRow *self, GtkWidget *figure)
{
  gtk_box_append (self->box, figure);
  gtk_widget_set_layout_manager (GTK_WIDGET (self->box), cauri_figure_layout_new ());
}

GtkWidget *
cauri_paragraph_row_new (const CauriParagraph *paragraph,
                         const CauriRules *rules,
                         CauriMoveList *scratch)
{
  CauriParagraphRow *self = g_object_new (CAURI_TYPE_PARAGRAPH_ROW, NULL);
  CauriOutcome outcome;

  show_words (self, paragraph);

  if (paragraph->title != NULL)
    {
      GtkWidget *card = cauri_card_figure_new (rules, g_bit_nth_lsf (paragraph->cards, -1));

      /* Or a long text would squeeze it. */
      gtk_widget_set_size_request (card, CAURI_CARD_FIGURE_WIDTH, -1);
      gtk_box_prepend (self->box, card);
    }
  else if (paragraph->cards != 0)
    add_figure (self, cards_new (rules, paragraph->cards));
  else if (paragraph->scene != NULL &&
           cauri_scene_play (paragraph->scene, rules, scratch, &outcome))
    add_figure (self, cauri_move_figure_new (&outcome));

  return GTK_WIDGET (self);
}
