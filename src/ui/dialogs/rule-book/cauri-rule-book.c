/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "cauri-rule-book.h"

#include <glib/gi18n.h>

#include "cauri-figures.h"
#include "cauri-paragraph-row.h"
#include "ui/cauri-compat.h"
#include "ui/dialogs/cauri-resources.h"

#define CAURI_TYPE_RULE_BOOK (cauri_rule_book_get_type ())
G_DECLARE_FINAL_TYPE (CauriRuleBook, cauri_rule_book, CAURI, RULE_BOOK, AdwBin)

struct _CauriRuleBook
{
  AdwBin parent_instance;

  GtkWidget *header;
  GtkMenuButton *games_button;
  AdwWindowTitle *title;

  CauriSetup in_force;
};

G_DEFINE_FINAL_TYPE (CauriRuleBook, cauri_rule_book, ADW_TYPE_BIN)

static AdwPreferencesGroup *
add_group (AdwPreferencesPage *page, const char *title)
{
  AdwPreferencesGroup *group = g_object_new (ADW_TYPE_PREFERENCES_GROUP, "title", title, NULL);

  adw_preferences_page_add (page, group);

  return group;
}

static void
add_section (AdwPreferencesPage *page,
             const CauriRules *rules,
             CauriSection section,
             CauriMoveList *scratch)
{
  g_autoptr (GPtrArray) paragraphs = cauri_chapter_dup_section (rules, section);
  AdwPreferencesGroup *group =
    paragraphs->len > 0 ? add_group (page, cauri_chapter_get_heading (section)) : NULL;

  for (guint i = 0; i < paragraphs->len; i++)
    adw_preferences_group_add (group,
                               cauri_paragraph_row_new (paragraphs->pdata[i], rules, scratch));
}

static GtkWidget *
page_new (const CauriRules *rules)
{
  AdwPreferencesPage *page = ADW_PREFERENCES_PAGE (adw_preferences_page_new ());
  g_autofree CauriMoveList *scratch = g_new (CauriMoveList, 1);

  for (CauriSection section = 0; section < CAURI_N_SECTIONS; section++)
    {
      add_section (page, rules, section, scratch);
      if (section == CAURI_SECTION_AIM)
        adw_preferences_group_add (add_group (page, ""), cauri_board_figure_new (rules));
    }

  return GTK_WIDGET (page);
}

/* So that the arrow keys read on, and scroll. */
static void
focus_page (CauriRuleBook *self)
{
  gtk_widget_child_focus (GTK_WIDGET (self), GTK_DIR_TAB_FORWARD);
}

static void
show_game (CauriRuleBook *self, const CauriPreset *preset)
{
  gboolean in_force = preset == self->in_force.preset;
  CauriSetup setup = self->in_force;
  CauriRules rules;

  if (!in_force)
    cauri_setup_init (&setup, preset);
  cauri_rules_init (&rules, preset, &setup.options, setup.n_seats);

  adw_window_title_set_title (self->title, _ (cauri_preset_get_name (preset, setup.n_seats)));
  adw_window_title_set_subtitle (self->title,
                                 in_force ? _ ("The rules of this game") : _ ("The usual rules"));
  adw_bin_set_child (ADW_BIN (self), page_new (&rules));
}

static void
game_chosen_cb (CauriRuleBook *self, GVariant *id, GSimpleAction *action)
{
  g_simple_action_set_state (action, id);
  show_game (self, cauri_preset_find (g_variant_get_string (id, NULL)));
  focus_page (self);
}

static void
offer_games (CauriRuleBook *self)
{
  g_autoptr (GMenu) menu = g_menu_new ();
  g_autoptr (GSimpleActionGroup) actions = g_simple_action_group_new ();
  g_autoptr (GSimpleAction) action = g_simple_action_new_stateful (
    "game", G_VARIANT_TYPE_STRING, g_variant_new_string (self->in_force.preset->id));
  const CauriPreset *preset;

  for (int i = 0; (preset = cauri_preset_nth (i)) != NULL; i++)
    {
      g_autofree char *detailed = g_strconcat ("book.game::", preset->id, NULL);

      g_menu_append (menu, _ (preset->name), detailed);
    }

  g_signal_connect_object (action, "change-state", G_CALLBACK (game_chosen_cb), self,
                           G_CONNECT_SWAPPED);
  g_action_map_add_action (G_ACTION_MAP (actions), G_ACTION (action));
  gtk_widget_insert_action_group (self->header, "book", G_ACTION_GROUP (actions));
  gtk_menu_button_set_menu_model (self->games_button, G_MENU_MODEL (menu));
}

static void
cauri_rule_book_class_init (CauriRuleBookClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  gtk_widget_class_set_template_from_resource (widget_class,
                                               "/cauri/ui/dialogs/rule-book/cauri-rule-book.ui");
  gtk_widget_class_bind_template_child (widget_class, CauriRuleBook, header);
  gtk_widget_class_bind_template_child (widget_class, CauriRuleBook, games_button);
  gtk_widget_class_bind_template_child (widget_class, CauriRuleBook, title);
}

static void
cauri_rule_book_init (CauriRuleBook *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}

void
cauri_rule_book_present (GtkWidget *parent, const CauriSetup *in_force)
{
  CauriRuleBook *self = g_object_new (CAURI_TYPE_RULE_BOOK, NULL);

  cauri_resources_ensure ();
  self->in_force = *in_force;
  offer_games (self);
  show_game (self, in_force->preset);

  cauri_compat_present (
    parent, cauri_compat_dialog_new (_ ("Rules"), self->header, GTK_WIDGET (self), 680, 800));
  focus_page (self);
}
