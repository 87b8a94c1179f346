/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "cauri-rules-page.h"

#include <glib/gi18n.h>

#include "cauri-rule-row.h"
#include "cauri-start-bar.h"
#include "ui/widgets/cauri-toast.h"

struct _CauriRulesPage
{
  AdwPreferencesPage parent_instance;

  GtkWidget *reset_button;
  GtkListBox *rows;

  CauriDraft *draft;
  CauriFamily family; /* whose options the rows show */
  CauriSetup unreset; /* as it was before the last reset */
  gboolean reset_table;
};

G_DEFINE_FINAL_TYPE (CauriRulesPage, cauri_rules_page, ADW_TYPE_PREFERENCES_PAGE)

static void
fill_rows (CauriRulesPage *self)
{
  const CauriOption *option;
  GtkListBoxRow *row;

  while ((row = gtk_list_box_get_row_at_index (self->rows, 0)) != NULL)
    gtk_list_box_remove (self->rows, GTK_WIDGET (row));
  for (int i = 0; (option = cauri_option_nth (self->family, i)) != NULL; i++)
    gtk_list_box_append (self->rows, cauri_rule_row_new (self->draft, option));
}

static void
refresh (CauriRulesPage *self)
{
  CauriFamily family = cauri_draft_get_rules (self->draft)->family;

  if (family != self->family)
    {
      self->family = family;
      fill_rows (self);
    }

  gtk_widget_set_sensitive (self->reset_button, cauri_draft_count_changes (self->draft) > 0);
}

static void
on_row_activated (GtkListBox *rows, CauriRuleRow *row)
{
  cauri_rule_row_flip (row);
}

static void
on_undo (CauriRulesPage *self)
{
  CauriSetup setup = *cauri_draft_get_setup (self->draft);

  if (setup.preset != self->unreset.preset ||
      cauri_draft_is_at_table (self->draft) != self->reset_table)
    setup = self->unreset;
  setup.options = self->unreset.options;
  cauri_draft_choose (self->draft, &setup, self->reset_table);
}

static void
on_reset (CauriRulesPage *self)
{
  CauriSetup setup = *cauri_draft_get_setup (self->draft);
  AdwToast *toast = cauri_toast_new (_ ("House rules reset"));

  self->unreset = setup;
  self->reset_table = cauri_draft_is_at_table (self->draft);
  setup.options = setup.preset->options;
  /* The button is about to go insensitive, which would lose the focus. */
  gtk_widget_child_focus (GTK_WIDGET (self->rows), GTK_DIR_TAB_FORWARD);
  cauri_draft_set_setup (self->draft, &setup);

  adw_toast_set_button_label (toast, _ ("_Undo"));
  g_signal_connect_object (toast, "button-clicked", G_CALLBACK (on_undo), self, G_CONNECT_SWAPPED);
  cauri_toast_show (GTK_WIDGET (self), toast);
}

static void
cauri_rules_page_finalize (GObject *object)
{
  g_clear_object (&CAURI_RULES_PAGE (object)->draft);

  G_OBJECT_CLASS (cauri_rules_page_parent_class)->finalize (object);
}

static void
cauri_rules_page_class_init (CauriRulesPageClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = cauri_rules_page_finalize;

  gtk_widget_class_set_template_from_resource (widget_class,
                                               "/cauri/ui/dialogs/preferences/cauri-rules-page.ui");
  gtk_widget_class_bind_template_child (widget_class, CauriRulesPage, reset_button);
  gtk_widget_class_bind_template_child (widget_class, CauriRulesPage, rows);
  gtk_widget_class_bind_template_callback (widget_class, on_row_activated);
  gtk_widget_class_bind_template_callback (widget_class, on_reset);
}

static void
cauri_rules_page_init (CauriRulesPage *self)
{
  self->family = CAURI_N_FAMILIES;
  gtk_widget_init_template (GTK_WIDGET (self));
}

AdwPreferencesPage *
cauri_rules_page_new (CauriDraft *draft)
{
  CauriRulesPage *self = g_object_new (CAURI_TYPE_RULES_PAGE, NULL);

  self->draft = g_object_ref (draft);
  cauri_draft_follow (draft, G_CALLBACK (refresh), self);
  cauri_start_bar_attach (ADW_PREFERENCES_PAGE (self), draft);

  return ADW_PREFERENCES_PAGE (self);
}
