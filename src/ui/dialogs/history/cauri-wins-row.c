/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "cauri-wins-row.h"

#include <glib/gi18n.h>

#include "words/cauri-words-chance.h"
#include "words/cauri-words.h"

struct _CauriWinsRow
{
  AdwPreferencesRow parent_instance;

  GtkLabel *share;
  GtkProgressBar *bar;
  GtkLabel *details;
};

G_DEFINE_FINAL_TYPE (CauriWinsRow, cauri_wins_row, ADW_TYPE_PREFERENCES_ROW)

static void
cauri_wins_row_class_init (CauriWinsRowClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  gtk_widget_class_set_template_from_resource (widget_class,
                                               "/cauri/ui/dialogs/history/cauri-wins-row.ui");
  gtk_widget_class_bind_template_child (widget_class, CauriWinsRow, share);
  gtk_widget_class_bind_template_child (widget_class, CauriWinsRow, bar);
  gtk_widget_class_bind_template_child (widget_class, CauriWinsRow, details);
}

static void
cauri_wins_row_init (CauriWinsRow *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}

static char *
dup_details (CauriWins wins, CauriWins assisted)
{
  GString *text = g_string_new (NULL);

  if (wins.played > 0)
    {
      g_autofree char *par = cauri_chance_dup_text (wins.par / wins.played);

      /* Translators: the games won, and the games played. */
      g_string_append_printf (text, _ ("Won: %u of %u"), wins.won, wins.played);
      g_string_append (text, " · ");
      /* Translators: %s is the percentage that each side would win if all played equally well. */
      g_string_append_printf (text, _ ("Expected among equals: %s"), par);
    }

  if (assisted.played > 0)
    {
      g_string_append (text, wins.played > 0 ? " · " : "");
      /* Translators: of the games with undo, hints or other help, those won and those played. */
      g_string_append_printf (text, _ ("Won with help: %u of %u"), assisted.won, assisted.played);
    }

  return g_string_free (text, FALSE);
}

GtkWidget *
cauri_wins_row_new (const char *title, CauriWins wins, CauriWins assisted)
{
  CauriWinsRow *self = g_object_new (CAURI_TYPE_WINS_ROW, "title", title, NULL);
  double fraction = (double) wins.won / MAX (wins.played, 1);
  g_autofree char *share = wins.played > 0 ? cauri_chance_dup_text (fraction) : g_strdup ("–");
  g_autofree char *details = dup_details (wins, assisted);
  g_autofree char *spoken = cauri_words_dup_said_of (title, share);

  gtk_label_set_text (self->share, share);
  gtk_progress_bar_set_fraction (self->bar, fraction);
  gtk_widget_set_visible (GTK_WIDGET (self->bar), wins.played > 0);
  gtk_label_set_text (self->details, details);
  gtk_accessible_update_property (GTK_ACCESSIBLE (self), GTK_ACCESSIBLE_PROPERTY_LABEL, spoken,
                                  GTK_ACCESSIBLE_PROPERTY_DESCRIPTION, details, -1);

  return GTK_WIDGET (self);
}
