/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "cauri-settings.h"

#include <glib/gi18n.h>

const char *
cauri_speed_get_id (CauriSpeed speed)
{
  static const char *const ids[CAURI_N_SPEEDS] = { "slow", "normal", "fast", "instant" };

  return ids[speed];
}

GSettings *
cauri_settings_new (void)
{
  return g_settings_new (APP_ID);
}

GSettings *
cauri_settings_new_batch (GSettings *settings)
{
  g_autoptr (GSettingsSchema) schema = NULL;
  g_autoptr (GObject) backend = NULL;
  GSettings *batch;

  g_object_get (settings, "settings-schema", &schema, "backend", &backend, NULL);
  batch = g_settings_new_full (schema, (GSettingsBackend *) backend, NULL);
  g_settings_delay (batch);

  return batch;
}

/* Only what differs from the preset, as a floating a{ss}. */
static GVariant *
write_rules (const CauriSetup *setup)
{
  GVariantBuilder builder = G_VARIANT_BUILDER_INIT (G_VARIANT_TYPE ("a{ss}"));
  const CauriOption *option;

  for (int i = 0; (option = cauri_option_nth (setup->preset->family, i)) != NULL; i++)
    {
      const CauriChoice *choice = cauri_options_get (&setup->options, option);

      if (choice != cauri_options_get (&setup->preset->options, option))
        g_variant_builder_add (&builder, "{ss}", option->key, choice->name);
    }

  return g_variant_builder_end (&builder);
}

static void
read_rules (CauriSetup *setup, GVariant *rules)
{
  GVariantIter iter;
  const char *key;
  const char *value;

  g_variant_iter_init (&iter, rules);
  while (g_variant_iter_next (&iter, "{&s&s}", &key, &value))
    cauri_setup_set_rule (setup, key, value, NULL);
}

/* Seats beyond the number of players too, so that their names come back with them. */
static GVariant *
write_seats (const CauriSetup *setup)
{
  GVariantBuilder builder = G_VARIANT_BUILDER_INIT (G_VARIANT_TYPE ("a(ss)"));

  for (CauriSeat seat = 0; seat < CAURI_MAX_SEATS; seat++)
    {
      const CauriAgent *agent = &setup->seats[seat];

      g_variant_builder_add (&builder, "(ss)", cauri_agent_get_id (agent->player), agent->name);
    }

  return g_variant_builder_end (&builder);
}

static void
read_seats (CauriSetup *setup, GVariant *seats)
{
  GVariantIter iter;
  const char *id;
  const char *name;

  g_variant_iter_init (&iter, seats);
  for (CauriSeat seat = 0;
       seat < CAURI_MAX_SEATS && g_variant_iter_next (&iter, "(&s&s)", &id, &name); seat++)
    {
      cauri_agent_from_id (id, &setup->seats[seat].player, NULL);
      cauri_setup_set_name (setup, seat, name, NULL);
    }
}

/* As a floating a{sv}. */
static GVariant *
write_details (const CauriSetup *setup)
{
  GVariantDict details = G_VARIANT_DICT_INIT (NULL);
  const char *colours[CAURI_MAX_SEATS + 1] = { NULL };

  for (CauriSeat seat = 0; seat < CAURI_MAX_SEATS; seat++)
    colours[seat] = setup->seats[seat].has_hue ? cauri_hue_get_id (setup->seats[seat].hue) : "";

  g_variant_dict_insert (&details, "colours", "^as", colours);
  g_variant_dict_insert (&details, "match-wins", "i", setup->match_wins);
  if (setup->starter != CAURI_NO_SEAT)
    g_variant_dict_insert (&details, "starter", "i", setup->starter);

  return g_variant_dict_end (&details);
}

static void
read_details (CauriSetup *setup, GVariant *details)
{
  g_autofree const char **colours = NULL;
  int number;

  if (g_variant_lookup (details, "colours", "^a&s", &colours))
    for (CauriSeat seat = 0; seat < CAURI_MAX_SEATS && colours[seat] != NULL; seat++)
      if (colours[seat][0] != '\0')
        cauri_setup_set_hue (setup, seat, colours[seat], NULL);

  if (g_variant_lookup (details, "match-wins", "i", &number))
    setup->match_wins = CLAMP (number, 1, CAURI_MAX_MATCH_WINS);

  if (g_variant_lookup (details, "starter", "i", &number) && number >= 0 &&
      number < CAURI_MAX_SEATS)
    setup->starter = number;
}

static void
read_setup (CauriSetup *setup, const CauriPreset *preset, int n_seats, GVariant *seats)
{
  cauri_setup_init (setup, preset);
  setup->starter = CAURI_NO_SEAT;
  cauri_setup_set_n_seats (setup, n_seats, NULL);
  read_seats (setup, seats);
}

CauriOptions
cauri_settings_get_options (GSettings *settings, const CauriPreset *preset)
{
  g_autoptr (GVariant) games = g_settings_get_value (settings, "house-rules");
  g_autoptr (GVariant) rules = g_variant_lookup_value (games, preset->id, NULL);
  CauriSetup setup;

  cauri_setup_init (&setup, preset);
  if (rules != NULL)
    read_rules (&setup, rules);

  return setup.options;
}

static const CauriPreset *
get_game (GSettings *settings)
{
  g_autoptr (GVariant) chosen = g_settings_get_user_value (settings, "game");
  /* Translators: not a word, but the id of the game that Cauri first opens with. Give the one that
   * is played where your language is spoken, as `cauri-cli games` lists it. */
  const char *usual = C_ ("id of the first game", "parchis");
  const CauriPreset *preset =
    cauri_preset_find (chosen != NULL ? g_variant_get_string (chosen, NULL) : usual);

  return preset != NULL ? preset : cauri_preset_nth (0);
}

void
cauri_settings_get_own_setup (GSettings *settings, CauriSetup *setup)
{
  g_autoptr (GVariant) seats = g_settings_get_value (settings, "seats");
  g_autoptr (GVariant) details = g_settings_get_value (settings, "details");

  read_setup (setup, get_game (settings), g_settings_get_int (settings, "players"), seats);
  read_details (setup, details);
  setup->options = cauri_settings_get_options (settings, setup->preset);
}

static GVariant *
write_table (const CauriSetup *setup)
{
  return g_variant_new ("(si**)", setup->preset->id, setup->n_seats, write_rules (setup),
                        write_seats (setup));
}

/* @table and @details may be NULL. */
static gboolean
read_table (CauriSetup *setup, const char *name, GVariant *table, GVariant *details)
{
  g_autoptr (GVariant) rules = NULL;
  g_autoptr (GVariant) seats = NULL;
  const char *game;
  int n_seats;

  if (table == NULL)
    return FALSE;

  g_variant_get (table, "(&si**)", &game, &n_seats, &rules, &seats);
  if (cauri_preset_find (game) == NULL)
    return FALSE;

  read_setup (setup, cauri_preset_find (game), n_seats, seats);
  read_rules (setup, rules);
  cauri_setup_set_table (setup, name);
  if (details != NULL)
    read_details (setup, details);

  return TRUE;
}

void
cauri_settings_get_setup (GSettings *settings, CauriSetup *setup)
{
  g_autoptr (GVariant) table = NULL;
  g_autoptr (GVariant) details = NULL;
  g_autofree char *name = NULL;

  g_settings_get (settings, "chosen-table", "m(s**)", NULL, &name, &table, &details);
  if (!read_table (setup, name, table, details))
    cauri_settings_get_own_setup (settings, setup);
}

/* In the dictionary under @key, sets or appends the entry @name, or with a NULL @value removes it.
 * Consumes a floating @value. */
static void
set_entry (GSettings *settings, const char *key, const char *name, GVariant *value)
{
  g_autoptr (GVariant) old = g_settings_get_value (settings, key);
  GVariantBuilder builder = G_VARIANT_BUILDER_INIT (g_variant_get_type (old));

  for (gsize i = 0; i < g_variant_n_children (old); i++)
    {
      g_autoptr (GVariant) entry = g_variant_get_child_value (old, i);
      const char *entry_name;

      g_variant_get_child (entry, 0, "&s", &entry_name);
      if (!g_str_equal (entry_name, name))
        g_variant_builder_add_value (&builder, entry);
      else if (value != NULL)
        g_variant_builder_add (&builder, "{s*}", name, g_steal_pointer (&value));
    }
  if (value != NULL)
    g_variant_builder_add (&builder, "{s*}", name, value);

  g_settings_set_value (settings, key, g_variant_builder_end (&builder));
}

void
cauri_settings_set_setup (GSettings *settings, const CauriSetup *setup)
{
  if (setup->table[0] != '\0')
    {
      g_settings_set (settings, "chosen-table", "m(s**)", TRUE, setup->table, write_table (setup),
                      write_details (setup));
      return;
    }

  set_entry (settings, "house-rules", setup->preset->id, write_rules (setup));
  g_settings_set_value (settings, "seats", write_seats (setup));
  g_settings_set_int (settings, "players", setup->n_seats);
  g_settings_set_string (settings, "game", setup->preset->id);
  g_settings_set_value (settings, "details", write_details (setup));
  g_settings_reset (settings, "chosen-table");
}

GStrv
cauri_settings_dup_table_names (GSettings *settings)
{
  g_autoptr (GStrvBuilder) names = g_strv_builder_new ();
  g_autoptr (GVariantIter) iter = NULL;
  const char *name;
  const char *game;

  g_settings_get (settings, "tables", "a{s(sia{ss}a(ss))}", &iter);
  while (g_variant_iter_next (iter, "{&s(&si**)}", &name, &game, NULL, NULL, NULL))
    if (cauri_preset_find (game) != NULL)
      g_strv_builder_add (names, name);

  return g_strv_builder_end (names);
}

gboolean
cauri_settings_get_table (GSettings *settings, const char *name, CauriSetup *setup)
{
  g_autoptr (GVariant) tables = g_settings_get_value (settings, "tables");
  g_autoptr (GVariant) table = g_variant_lookup_value (tables, name, NULL);
  g_autoptr (GVariant) all_details = g_settings_get_value (settings, "table-details");
  g_autoptr (GVariant) details = g_variant_lookup_value (all_details, name, NULL);

  return read_table (setup, name, table, details);
}

void
cauri_settings_save_table (GSettings *settings, const char *name, const CauriSetup *setup)
{
  set_entry (settings, "table-details", name, write_details (setup));
  set_entry (settings, "tables", name, write_table (setup));
}

void
cauri_settings_remove_table (GSettings *settings, const char *name)
{
  set_entry (settings, "tables", name, NULL);
  set_entry (settings, "table-details", name, NULL);
}
