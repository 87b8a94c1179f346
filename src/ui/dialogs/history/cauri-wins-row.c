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
dup_details (CauriWins wins)
{
  g_autofree char *par = cauri_chance_dup_text (wins.par / wins.played);
  GString *text = g_string_new (NULL);

  /* Translators: the games won, and the games played. */
  g_string_append_printf (text, _ ("Won: %u of %u"), wins.won, wins.played);
  g_string_append (text, " · ");
  /* Translators: %s is the percentage that each side would win if all played equally well. */
  g_string_append_printf (text, _ ("Expected among equals: %s"), par);

  if (wins.marked > 0)
    {
      g_string_append (text, " · ");
      /* Translators: games with undo, hints or other help. */
      g_string_append_printf (text, ngettext ("%u marked game", "%u marked games", wins.marked),
                              wins.marked);
    }

  return g_string_free (text, FALSE);
}

void
cauri_wins_row_set (CauriWinsRow *self, CauriWins wins)
{
  g_autofree char *share = NULL;
  g_autofree char *details = NULL;
  g_autofree char *spoken = NULL;

  gtk_widget_set_visible (GTK_WIDGET (self), wins.played > 0);
  if (wins.played == 0)
    return;

  share = cauri_chance_dup_text ((double) wins.won / wins.played);
  details = dup_details (wins);
  spoken =
    cauri_words_dup_said_of (adw_preferences_row_get_title (ADW_PREFERENCES_ROW (self)), share);

  gtk_label_set_text (self->share, share);
  gtk_progress_bar_set_fraction (self->bar, (double) wins.won / wins.played);
  gtk_label_set_text (self->details, details);
  gtk_accessible_update_property (GTK_ACCESSIBLE (self), GTK_ACCESSIBLE_PROPERTY_LABEL, spoken,
                                  GTK_ACCESSIBLE_PROPERTY_DESCRIPTION, details, -1);
}
