/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "cauri-preferences.h"

#include "cauri-game-page.h"
#include "cauri-rules-page.h"
#include "cauri-table-page.h"
#include "ui/cauri-compat.h"
#include "ui/dialogs/cauri-resources.h"

static void
on_start (GtkWidget *parent, GVariant *parameter, GAction *action)
{
  cauri_compat_close_dialog (g_object_get_data (G_OBJECT (action), "dialog"));
  gtk_widget_activate_action (parent, "win.new-game", NULL);
}

static void
add_start_action (GtkWidget *dialog, GtkWidget *parent, CauriDraft *draft)
{
  g_autoptr (GSimpleActionGroup) group = g_simple_action_group_new ();
  g_autoptr (GSimpleAction) start = g_simple_action_new ("start", NULL);

  g_object_set_data (G_OBJECT (start), "dialog", dialog);
  g_signal_connect_object (start, "activate", G_CALLBACK (cauri_draft_apply), draft,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (start, "activate", G_CALLBACK (on_start), parent, G_CONNECT_SWAPPED);
  g_action_map_add_action (G_ACTION_MAP (group), G_ACTION (start));
  gtk_widget_insert_action_group (dialog, "preferences", G_ACTION_GROUP (group));
}

void
cauri_preferences_present (GtkWidget *parent, GSettings *settings)
{
  g_autoptr (CauriDraft) draft = cauri_draft_new (settings);
  AdwPreferencesPage *pages[4] = { NULL };

  cauri_resources_ensure ();
  pages[0] = cauri_game_page_new (draft);
  pages[1] = cauri_rules_page_new (draft);
  pages[2] = cauri_table_page_new (settings);

  add_start_action (cauri_compat_present (parent, cauri_compat_preferences_new (pages)), parent,
                    draft);
}
