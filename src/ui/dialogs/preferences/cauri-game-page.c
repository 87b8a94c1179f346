/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "cauri-game-page.h"

#include <glib/gi18n.h>

#include "cauri-game-tile.h"
#include "cauri-seat-row.h"
#include "cauri-start-bar.h"
#include "ui/widgets/cauri-dialog.h"
#include "ui/widgets/cauri-toast.h"

#define MIN_SEATS 2

struct _CauriGamePage
{
  AdwPreferencesPage parent_instance;

  GtkFlowBox *tiles;
  AdwPreferencesGroup *players_group;
  GtkBox *counts;
  GtkListBox *seats;
  GtkEditable *table_name;
  GtkWidget *save_button;

  CauriDraft *draft;
  GtkWidget *count_buttons[CAURI_MAX_SEATS + 1];
  int n_preset_tiles;
};

G_DEFINE_FINAL_TYPE (CauriGamePage, cauri_game_page, ADW_TYPE_PREFERENCES_PAGE)

static void
add_preset_tile (CauriGamePage *self, const CauriPreset *preset, gboolean duo)
{
  gtk_flow_box_append (self->tiles, cauri_game_tile_new_for_preset (self->draft, preset, duo));
  self->n_preset_tiles++;
}

static void
refresh_tables (CauriGamePage *self)
{
  g_auto (GStrv) names = cauri_settings_dup_table_names (cauri_draft_get_settings (self->draft));
  GtkFlowBoxChild *tile;

  while ((tile = gtk_flow_box_get_child_at_index (self->tiles, self->n_preset_tiles)) != NULL)
    gtk_flow_box_remove (self->tiles, GTK_WIDGET (tile));
  for (char **name = names; *name != NULL; name++)
    gtk_flow_box_append (self->tiles, cauri_game_tile_new_for_table (self->draft, *name));
}

static void
refresh_players (CauriGamePage *self)
{
  const CauriSetup *setup = cauri_draft_get_setup (self->draft);

  for (int count = MIN_SEATS; count <= CAURI_MAX_SEATS; count++)
    {
      GtkWidget *button = self->count_buttons[count];

      gtk_widget_set_sensitive (button, count >= setup->preset->min_seats &&
                                          count <= setup->preset->max_seats);
      gtk_toggle_button_set_active (GTK_TOGGLE_BUTTON (button), count == setup->n_seats);
    }

  adw_preferences_group_set_description (self->players_group,
                                         cauri_draft_get_teams_note (self->draft));
}

static void
on_count_clicked (CauriGamePage *self, GtkWidget *button)
{
  CauriSetup setup = *cauri_draft_get_setup (self->draft);

  for (int count = MIN_SEATS; count <= CAURI_MAX_SEATS; count++)
    if (self->count_buttons[count] == button)
      setup.n_seats = count;

  cauri_draft_set_setup (self->draft, &setup);
}

static void
add_count_button (CauriGamePage *self, int count)
{
  g_autofree char *digit = g_strdup_printf ("%d", count);
  g_autofree char *label = g_strdup_printf (ngettext ("%d player", "%d players", count), count);
  GtkWidget *button = gtk_toggle_button_new ();

  gtk_button_set_child (GTK_BUTTON (button), gtk_label_new (digit));
  gtk_accessible_update_property (GTK_ACCESSIBLE (button), GTK_ACCESSIBLE_PROPERTY_LABEL, label,
                                  -1);
  g_signal_connect_swapped (button, "clicked", G_CALLBACK (on_count_clicked), self);
  gtk_box_append (self->counts, button);
  self->count_buttons[count] = button;
}

static char *
dup_table_name (CauriGamePage *self)
{
  return g_strstrip (g_strdup (gtk_editable_get_text (self->table_name)));
}

static void
on_table_name_changed (CauriGamePage *self)
{
  g_autofree char *name = dup_table_name (self);

  gtk_widget_set_sensitive (self->save_button, *name != '\0');
}

static void
save_table (gpointer data)
{
  CauriGamePage *self = data;
  GSettings *settings = cauri_draft_get_settings (self->draft);
  g_autofree char *name = dup_table_name (self);
  g_autofree char *saved = NULL;

  cauri_settings_save_table (settings, name, cauri_draft_get_setup (self->draft));
  gtk_editable_set_text (self->table_name, "");

  /* The new tile is out of sight, so say that it is there. */
  saved = g_strdup_printf (_ ("“%s” now stands beside the games"), name);
  cauri_toast_show (GTK_WIDGET (self), cauri_toast_new (saved));
}

static void
on_save (CauriGamePage *self)
{
  g_autofree char *name = dup_table_name (self);
  const char *heading = _ ("Replace Table?");
  g_autofree char *body = NULL;
  CauriSetup old;

  if (*name == '\0')
    return;

  if (!cauri_settings_get_table (cauri_draft_get_settings (self->draft), name, &old))
    {
      save_table (self);
      return;
    }

  body = g_strdup_printf (_ ("The rules and seats saved as “%s” will be forgotten."), name);
  cauri_dialog_confirm (GTK_WIDGET (self), heading, body, _ ("_Replace"), TRUE, save_table, self);
}

static void
cauri_game_page_finalize (GObject *object)
{
  g_clear_object (&CAURI_GAME_PAGE (object)->draft);

  G_OBJECT_CLASS (cauri_game_page_parent_class)->finalize (object);
}

static void
cauri_game_page_class_init (CauriGamePageClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = cauri_game_page_finalize;

  gtk_widget_class_set_template_from_resource (widget_class,
                                               "/cauri/ui/dialogs/preferences/cauri-game-page.ui");
  gtk_widget_class_bind_template_child (widget_class, CauriGamePage, tiles);
  gtk_widget_class_bind_template_child (widget_class, CauriGamePage, players_group);
  gtk_widget_class_bind_template_child (widget_class, CauriGamePage, counts);
  gtk_widget_class_bind_template_child (widget_class, CauriGamePage, seats);
  gtk_widget_class_bind_template_child (widget_class, CauriGamePage, table_name);
  gtk_widget_class_bind_template_child (widget_class, CauriGamePage, save_button);
  gtk_widget_class_bind_template_callback (widget_class, on_table_name_changed);
  gtk_widget_class_bind_template_callback (widget_class, on_save);
}

static void
cauri_game_page_init (CauriGamePage *self)
{
  GtkText *text;

  gtk_widget_init_template (GTK_WIDGET (self));

  text = GTK_TEXT (gtk_editable_get_delegate (self->table_name));
  gtk_text_set_max_length (text, CAURI_MAX_NAME_CHARS);
  g_signal_connect_swapped (text, "activate", G_CALLBACK (on_save), self);

  for (int count = MIN_SEATS; count <= CAURI_MAX_SEATS; count++)
    add_count_button (self, count);
}

AdwPreferencesPage *
cauri_game_page_new (CauriDraft *draft)
{
  CauriGamePage *self = g_object_new (CAURI_TYPE_GAME_PAGE, NULL);
  const CauriPreset *preset;

  self->draft = g_object_ref (draft);

  for (int i = 0; (preset = cauri_preset_nth (i)) != NULL; i++)
    {
      add_preset_tile (self, preset, FALSE);
      if (preset->duo_name != NULL)
        add_preset_tile (self, preset, TRUE);
    }
  g_signal_connect_object (cauri_draft_get_settings (draft), "changed::tables",
                           G_CALLBACK (refresh_tables), self, G_CONNECT_SWAPPED);
  refresh_tables (self);

  for (CauriSeat seat = 0; seat < CAURI_MAX_SEATS; seat++)
    gtk_list_box_append (self->seats, cauri_seat_row_new (draft, seat));
  cauri_draft_follow (draft, G_CALLBACK (refresh_players), self);
  cauri_start_bar_attach (ADW_PREFERENCES_PAGE (self), draft);

  return ADW_PREFERENCES_PAGE (self);
}
