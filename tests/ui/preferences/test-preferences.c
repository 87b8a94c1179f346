/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "cauri-probe.h"
#include "ui/dialogs/preferences/cauri-game-tile.h"
#include "ui/dialogs/preferences/cauri-preferences.h"
#include "ui/dialogs/preferences/cauri-rule-row.h"
#include "ui/dialogs/preferences/cauri-seat-row.h"
#include "ui/widgets/cauri-dialog.h"

#define AWKWARD "<b>Ñ & %s"

static GtkWidget *
open_dialog (CauriProbe *probe)
{
  cauri_preferences_present (GTK_WIDGET (probe->window), probe->settings);

  return cauri_probe_get_dialog (probe);
}

static CauriSetup
get_stored (CauriProbe *probe)
{
  CauriSetup setup;

  cauri_settings_get_setup (probe->settings, &setup);

  return setup;
}

static gpointer
get_nth (GtkWidget *root, GType type, guint index)
{
  g_autoptr (GPtrArray) widgets = cauri_probe_list (root, type);

  g_assert_cmpuint (index, <, widgets->len);

  return widgets->pdata[index];
}

static guint
count (GtkWidget *root, GType type)
{
  g_autoptr (GPtrArray) widgets = cauri_probe_list (root, type);

  return widgets->len;
}

/* Returns the rule's row. */
static GtkWidget *
choose_rule (GtkWidget *dialog, const char *label, int index)
{
  GtkWidget *row = cauri_probe_find (dialog, label, CAURI_TYPE_RULE_ROW);

  if (count (row, GTK_TYPE_SWITCH) > 0)
    gtk_switch_set_active (get_nth (row, GTK_TYPE_SWITCH, 0), index == 1);
  else
    gtk_check_button_set_active (get_nth (row, GTK_TYPE_CHECK_BUTTON, index), TRUE);

  return row;
}

static void
check_option (CauriProbe *probe, GtkWidget *dialog, const CauriOption *option)
{
  for (int i = 0; i < cauri_option_count_choices (option); i++)
    {
      GtkWidget *row = choose_rule (dialog, option->label, i);
      CauriSetup setup = get_stored (probe);
      const CauriChoice *choice = &option->choices[i];

      g_assert_true (cauri_options_get (&setup.options, option) == choice);
      g_assert_true (cauri_probe_shows (row, option->help));
      g_assert_cmpint (cauri_probe_shows (row, "Changed"), ==,
                       choice != cauri_options_get (&setup.preset->options, option));
    }
}

static void
test_every_rule (CauriProbe *probe, gconstpointer data)
{
  GtkWidget *dialog = open_dialog (probe);
  const CauriPreset *preset;
  const CauriOption *option;

  for (int i = 0; (preset = cauri_preset_nth (i)) != NULL; i++)
    {
      CauriSetup setup;

      cauri_probe_click (dialog, preset->name);
      for (int j = 0; (option = cauri_option_nth (preset->family, j)) != NULL; j++)
        check_option (probe, dialog, option);

      cauri_probe_click (dialog, "Reset");
      setup = get_stored (probe);
      g_assert_true (setup.preset == preset);
      g_assert_cmpmem (&setup.options, sizeof setup.options, &preset->options,
                       sizeof setup.options);
      g_assert_false (cauri_probe_shows (dialog, "Changed"));
    }
}

static void
test_rules_stay_with_their_game (CauriProbe *probe, gconstpointer data)
{
  GtkWidget *dialog = open_dialog (probe);

  choose_rule (dialog, "Value of a 6", 2);
  cauri_probe_click (dialog, "Parchís (Spanish table rules)");
  g_assert_cmpint (get_stored (probe).options.six, ==, 7);
  cauri_probe_click (dialog, "Parchís (classic)");
  g_assert_cmpint (get_stored (probe).options.six, ==, 12);

  cauri_probe_click (dialog, "Reset");
  cauri_probe_click (dialog, "Undo");
  g_assert_cmpint (get_stored (probe).options.six, ==, 12);
}

static void
test_number_of_players (CauriProbe *probe, gconstpointer data)
{
  GtkWidget *dialog = open_dialog (probe);

  cauri_probe_click (dialog, "8");
  g_assert_cmpuint (count (dialog, CAURI_TYPE_SEAT_ROW), ==, 8);
  cauri_probe_click (dialog, "Dog");
  g_assert_cmpint (get_stored (probe).n_seats, ==, 6);
  g_assert_false (gtk_widget_get_sensitive (cauri_probe_find (dialog, "7", GTK_TYPE_BUTTON)));

  cauri_probe_click (dialog, "Keezbord Duo");
  g_assert_cmpstr (get_stored (probe).preset->id, ==, "keezbord");
  g_assert_cmpuint (count (dialog, CAURI_TYPE_SEAT_ROW), ==, 2);
  cauri_probe_click (dialog, "Keezbord");
  g_assert_cmpint (get_stored (probe).n_seats, ==, 4);
  cauri_probe_click (dialog, "2");
  g_assert_true (
    gtk_toggle_button_get_active (cauri_probe_find (dialog, "Keezbord Duo", GTK_TYPE_BUTTON)));
}

static void
test_seats (CauriProbe *probe, gconstpointer data)
{
  GtkWidget *row = cauri_probe_find (open_dialog (probe), "Red", CAURI_TYPE_SEAT_ROW);
  GtkDropDown *players = get_nth (row, GTK_TYPE_DROP_DOWN, 0);
  const CauriPlayer *player;
  guint n_choices = 1;
  CauriSetup setup;

  gtk_editable_set_text (GTK_EDITABLE (row), AWKWARD);
  gtk_drop_down_set_selected (players, 0);
  setup = get_stored (probe);
  g_assert_cmpstr (setup.seats[2].name, ==, AWKWARD);
  g_assert_null (setup.seats[2].player);

  for (int i = 0; (player = cauri_player_nth (i)) != NULL; i++)
    if (cauri_player_is_offered (player))
      {
        gtk_drop_down_set_selected (players, n_choices++);
        g_assert_true (get_stored (probe).seats[2].player == player);
      }
  g_assert_cmpuint (g_list_model_get_n_items (gtk_drop_down_get_model (players)), ==, n_choices);
}

static void
test_notes (CauriProbe *probe, gconstpointer data)
{
  GtkWidget *dialog = open_dialog (probe);

  choose_rule (dialog, "Pairs", 1);
  g_assert_false (cauri_probe_shows (dialog, "makes no teams"));
  g_assert_true (cauri_probe_shows (dialog, "Red, team 1"));
  cauri_probe_click (dialog, "5");
  g_assert_true (cauri_probe_shows (dialog, "everyone plays alone"));

  cauri_probe_click (dialog, "8");
  choose_rule (dialog, "Dice", 1);
  choose_rule (dialog, "Forced Capture", 1);
  g_assert_false (cauri_probe_shows (dialog, "can last for days"));
  choose_rule (dialog, "Capture Bonus", 1);
  g_assert_true (cauri_probe_shows (dialog, "can last for days"));

  cauri_probe_click (dialog, "Keezbord");
  choose_rule (dialog, "Teams", 1);
  g_assert_true (cauri_probe_shows (dialog, "so you play in pairs"));
  cauri_probe_click (dialog, "6");
  g_assert_false (cauri_probe_shows (dialog, "makes no teams"));
}

static void
save_table (GtkWidget *dialog, const char *name)
{
  gtk_editable_set_text (cauri_probe_find (dialog, "Name of the table", ADW_TYPE_ENTRY_ROW), name);
  cauri_probe_click (dialog, "Save");
}

static void
answer (CauriProbe *probe, GtkWidget *dialog, const char *verb)
{
  g_assert_true (cauri_probe_shows (cauri_probe_get_dialog (probe), AWKWARD));
  cauri_probe_click (cauri_probe_get_dialog (probe), verb);
  while (cauri_dialog_get_top (probe->window) != dialog)
    g_main_context_iteration (NULL, TRUE);
}

static void
test_our_table (CauriProbe *probe, gconstpointer data)
{
  GtkWidget *dialog = open_dialog (probe);
  GtkWidget *tile;

  cauri_probe_click (dialog, "3");
  choose_rule (dialog, "Value of a 6", 2);
  save_table (dialog, AWKWARD);
  cauri_probe_click (dialog, "Reset");
  cauri_probe_click (dialog, "Partners");
  save_table (dialog, " " AWKWARD);
  answer (probe, dialog, "Cancel");

  cauri_probe_click (dialog, AWKWARD);
  g_assert_cmpint (get_stored (probe).n_seats, ==, 3);
  g_assert_cmpint (get_stored (probe).options.six, ==, 12);

  tile = cauri_probe_find (dialog, AWKWARD, CAURI_TYPE_GAME_TILE);
  g_signal_emit_by_name (get_nth (tile, GTK_TYPE_BUTTON, 1), "clicked");
  answer (probe, dialog, "Remove");
  g_assert_null (cauri_probe_find (dialog, AWKWARD, CAURI_TYPE_GAME_TILE));
  g_assert_cmpint (get_stored (probe).options.six, ==, 12);
}

static GtkEditable *
get_name_row (GtkWidget *dialog)
{
  return cauri_probe_find (dialog, "Red", CAURI_TYPE_SEAT_ROW);
}

static void
close_dialog (CauriProbe *probe, GtkWidget *dialog)
{
  cauri_compat_close_dialog (dialog);
  cauri_probe_await_close (probe);
}

static void
test_a_table_destroys_nothing (CauriProbe *probe, gconstpointer data)
{
  GtkWidget *dialog = open_dialog (probe);
  CauriSetup setup;

  cauri_probe_click (dialog, "3");
  save_table (dialog, "Sundays");
  cauri_probe_click (dialog, "4");
  choose_rule (dialog, "Value of a 6", 2);
  gtk_editable_set_text (get_name_row (dialog), "Zoë");

  cauri_probe_click (dialog, "Sundays");
  g_assert_cmpint (get_stored (probe).options.six, ==, 7);
  g_assert_cmpstr (gtk_editable_get_text (get_name_row (dialog)), ==, "");

  /* Nor does a change to it, on another day. */
  close_dialog (probe, dialog);
  dialog = open_dialog (probe);
  choose_rule (dialog, "Value of a 6", 0);
  g_assert_cmpint (get_stored (probe).options.six, ==, 6);
  g_assert_cmpint (get_stored (probe).n_seats, ==, 3);

  cauri_probe_click (dialog, "Parchís (classic)");
  setup = get_stored (probe);
  g_assert_cmpint (setup.options.six, ==, 12);
  g_assert_cmpint (setup.n_seats, ==, 4);
  g_assert_cmpstr (setup.seats[2].name, ==, "Zoë");

  cauri_probe_click (dialog, "Reset");
  cauri_probe_click (dialog, "Sundays");
  cauri_probe_click (dialog, "Undo");
  cauri_probe_click (dialog, "Parchís (classic)");
  g_assert_cmpint (get_stored (probe).options.six, ==, 12);
}

static void
assert_stored_name (CauriProbe *probe, const char *name)
{
  CauriSetup setup = get_stored (probe);

  g_assert_cmpstr (setup.seats[2].name, ==, name);
}

static void
test_a_name_is_stored_once (CauriProbe *probe, gconstpointer data)
{
  GtkWidget *dialog = open_dialog (probe);
  GtkEditable *row = get_name_row (dialog);

  while (!gtk_widget_get_mapped (GTK_WIDGET (row)))
    g_main_context_iteration (NULL, TRUE);

  gtk_widget_grab_focus (GTK_WIDGET (row));
  gtk_editable_set_text (row, "Z");
  gtk_editable_set_text (row, "Zo");
  assert_stored_name (probe, "");
  gtk_widget_grab_focus (cauri_probe_find (dialog, "Dog", GTK_TYPE_BUTTON));
  assert_stored_name (probe, "Zo");

  gtk_editable_set_text (row, "Zoë");
  close_dialog (probe, dialog);
  assert_stored_name (probe, "Zoë");

  dialog = open_dialog (probe);
  gtk_editable_set_text (get_name_row (dialog), "Ёж");
  cauri_probe_click (dialog, "Start Game");
  assert_stored_name (probe, "Ёж");
  cauri_probe_await_close (probe);
}

static void
test_table_page (CauriProbe *probe, gconstpointer data)
{
  GtkWidget *dialog = open_dialog (probe);

  adw_combo_row_set_selected (cauri_probe_find (dialog, "Speed", ADW_TYPE_COMBO_ROW), 3);
  g_assert_cmpint (g_settings_get_enum (probe->settings, "speed"), ==, CAURI_SPEED_INSTANT);
  gtk_switch_set_active (
    get_nth (cauri_probe_find (dialog, "Throw for Me", ADW_TYPE_ACTION_ROW), GTK_TYPE_SWITCH, 0),
    TRUE);
  g_assert_true (g_settings_get_boolean (probe->settings, "auto-throw"));
}

static void
test_start (CauriProbe *probe, gconstpointer data)
{
  gpointer tile = get_nth (open_dialog (probe), CAURI_TYPE_GAME_TILE, 0);

  g_object_add_weak_pointer (tile, &tile);
  cauri_compat_close_dialog (tile);
  cauri_probe_await_close (probe);
  g_assert_cmpint (probe->n_new_games, ==, 0);
  /* This would never end if the dialog leaked. */
  while (tile != NULL)
    g_main_context_iteration (NULL, TRUE);

  cauri_probe_click (open_dialog (probe), "Start Game");
  cauri_probe_await_close (probe);
  g_assert_cmpint (probe->n_new_games, ==, 1);
}

static void
test_narrow (CauriProbe *probe, gconstpointer data)
{
  GtkWidget *dialog = open_dialog (probe);
  g_autoptr (GPtrArray) pages = cauri_probe_list (dialog, ADW_TYPE_PREFERENCES_PAGE);
  const CauriPreset *preset;

  /* The newer dialog has a fourth page of its own, for searching. */
  g_assert_cmpuint (pages->len, >=, 3);
  /* GNOME's "Large Text". */
  g_object_set (gtk_settings_get_default (), "gtk-xft-dpi", 120 * 1024, NULL);
  save_table (dialog, "WWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWW");
  cauri_probe_click (dialog, "8");
  for (int i = 0; (preset = cauri_preset_nth (i)) != NULL; i++)
    {
      cauri_probe_click (dialog, preset->name);
      for (guint page = 0; page < pages->len; page++)
        g_assert_cmpint (cauri_probe_get_min_width (pages->pdata[page]), <=, 360);
    }
  gtk_settings_reset_property (gtk_settings_get_default (), "gtk-xft-dpi");
}

/* The widgets of @type that Tab comes to, within @page, on its way to the start button. */
static guint
count_tab_stops (GtkWidget *page, GType type)
{
  g_autoptr (GHashTable) reached = g_hash_table_new (NULL, NULL);
  GtkWidget *start = cauri_probe_find (page, "Start Game", GTK_TYPE_BUTTON);
  GtkRoot *root = gtk_widget_get_root (page);

  adw_view_stack_set_visible_child (
    ADW_VIEW_STACK (gtk_widget_get_ancestor (page, ADW_TYPE_VIEW_STACK)), page);
  while (gtk_widget_get_width (start) == 0)
    g_main_context_iteration (NULL, TRUE);

  gtk_root_set_focus (root, NULL);
  for (int presses = 0; gtk_root_get_focus (root) != start; presses++)
    {
      g_assert_cmpint (presses, <, 100);
      g_assert_true (gtk_widget_child_focus (page, GTK_DIR_TAB_FORWARD));
      g_hash_table_add (reached, gtk_widget_get_ancestor (gtk_root_get_focus (root), type));
    }
  g_hash_table_remove (reached, NULL);

  return g_hash_table_size (reached);
}

static void
test_keyboard (CauriProbe *probe, gconstpointer data)
{
  GtkWidget *dialog = open_dialog (probe);
  GtkWidget *games = get_nth (dialog, ADW_TYPE_PREFERENCES_PAGE, 0);
  GtkWidget *rules = get_nth (dialog, ADW_TYPE_PREFERENCES_PAGE, 1);

  g_assert_cmpuint (count_tab_stops (games, CAURI_TYPE_GAME_TILE), ==, 12);
  g_assert_cmpuint (count_tab_stops (games, CAURI_TYPE_SEAT_ROW), ==, 4);
  g_assert_cmpuint (count_tab_stops (rules, CAURI_TYPE_RULE_ROW), ==,
                    count (rules, CAURI_TYPE_RULE_ROW));
  g_assert_cmpstr (get_stored (probe).preset->id, ==, "parchis");
  g_assert_false (cauri_probe_shows (dialog, "Changed"));
}

int
main (int argc, char **argv)
{
  cauri_probe_init (&argc, &argv);
  cauri_probe_add ("/preferences/every-rule", test_every_rule);
  cauri_probe_add ("/preferences/rules-stay-with-their-game", test_rules_stay_with_their_game);
  cauri_probe_add ("/preferences/number-of-players", test_number_of_players);
  cauri_probe_add ("/preferences/seats", test_seats);
  cauri_probe_add ("/preferences/notes", test_notes);
  cauri_probe_add ("/preferences/our-table", test_our_table);
  cauri_probe_add ("/preferences/a-table-destroys-nothing", test_a_table_destroys_nothing);
  cauri_probe_add ("/preferences/a-name-is-stored-once", test_a_name_is_stored_once);
  cauri_probe_add ("/preferences/table-page", test_table_page);
  cauri_probe_add ("/preferences/start", test_start);
  cauri_probe_add ("/preferences/keyboard", test_keyboard);
  cauri_probe_add ("/preferences/narrow", test_narrow);

  return g_test_run ();
}
