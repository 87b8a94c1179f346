/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "cauri-probe.h"
#include "ui/common/cauri-settings.h"

static void
store (CauriProbe *probe, const char *key, const char *value)
{
  g_assert_true (g_settings_set_value (probe->settings, key, g_variant_new_parsed (value)));
}

static void
test_first_start (CauriProbe *probe, gconstpointer data)
{
  CauriSetup setup;

  cauri_settings_get_setup (probe->settings, &setup);

  g_assert_cmpstr (setup.preset->id, ==, "parchis");
  g_assert_cmpmem (&setup.options, sizeof setup.options, &setup.preset->options,
                   sizeof setup.options);
  g_assert_cmpint (setup.n_seats, ==, 4);
  g_assert_null (setup.seats[0].player);
  for (CauriSeat seat = 1; seat < CAURI_MAX_SEATS; seat++)
    g_assert_cmpstr (cauri_player_get_id (setup.seats[seat].player), ==, "steady");
  g_assert_cmpint (g_settings_get_enum (probe->settings, "speed"), ==, CAURI_SPEED_NORMAL);
}

static void
test_round_trip (CauriProbe *probe, gconstpointer data)
{
  CauriSetup setup;

  cauri_setup_init (&setup, cauri_preset_find ("dog"));
  g_assert_true (cauri_setup_set_seats (&setup, "steady,human,human,steady,human", NULL));
  g_assert_true (cauri_setup_set_name (&setup, 4, "Маша <b>%s", NULL));
  g_assert_true (cauri_setup_set_rule (&setup, "stuck", "discard", NULL));
  cauri_settings_set_setup (probe->settings, &setup);

  cauri_setup_init (&setup, cauri_preset_find ("ludo"));
  cauri_settings_get_setup (probe->settings, &setup);
  g_assert_cmpstr (setup.preset->id, ==, "dog");
  g_assert_cmpint (setup.n_seats, ==, 5);
  g_assert_nonnull (setup.seats[0].player);
  g_assert_null (setup.seats[4].player);
  g_assert_cmpstr (setup.seats[4].name, ==, "Маша <b>%s");
  g_assert_true (setup.options.discard_one);
}

static void
test_out_of_range (CauriProbe *probe, gconstpointer data)
{
  CauriSetup setup;

  store (probe, "game", "'partners'");
  store (probe, "players", "7");
  store (probe, "seats", "[('oracle', 'Ana'), ('human', 'a\\u001b[31m')]");
  store (probe, "house-rules", "{'partners': {'stuck': 'discard', 'exchange': '9', 'six': '7'}}");
  cauri_settings_get_setup (probe->settings, &setup);

  g_assert_cmpint (setup.n_seats, ==, 4);
  g_assert_null (setup.seats[0].player);
  g_assert_cmpstr (setup.seats[0].name, ==, "Ana");
  g_assert_true (setup.options.discard_one);
  g_assert_true (setup.options.exchange);
  g_assert_cmpint (setup.options.six, ==, 0);

  store (probe, "game", "'chess'");
  cauri_settings_get_setup (probe->settings, &setup);
  g_assert_cmpstr (setup.preset->id, ==, "parchis");
}

static void
test_tables (CauriProbe *probe, gconstpointer data)
{
  g_auto (GStrv) names = NULL;
  CauriSetup setup;

  store (probe, "tables", "{'Newer': ('tock', 4, @a{ss} {}, @a(ss) [])}");
  cauri_setup_init (&setup, cauri_preset_find ("ludo"));
  cauri_settings_save_table (probe->settings, "Sunday", &setup);
  cauri_settings_save_table (probe->settings, "Office", &setup);
  cauri_settings_save_table (probe->settings, "Club", &setup);
  setup.options.bounce = TRUE;
  cauri_settings_save_table (probe->settings, "Sunday", &setup);
  cauri_settings_remove_table (probe->settings, "Office");

  names = cauri_settings_dup_table_names (probe->settings);
  g_assert_cmpstrv (names, ((const char *[]){ "Sunday", "Club", NULL }));
  g_assert_true (cauri_settings_get_table (probe->settings, "Club", &setup));
  g_assert_false (setup.options.bounce);
  g_assert_true (cauri_settings_get_table (probe->settings, "Sunday", &setup));
  g_assert_true (setup.options.bounce);
  g_assert_false (cauri_settings_get_table (probe->settings, "Office", &setup));
  g_assert_false (cauri_settings_get_table (probe->settings, "Newer", &setup));
}

int
main (int argc, char **argv)
{
  cauri_probe_init (&argc, &argv);
  cauri_probe_add ("/settings/first-start", test_first_start);
  cauri_probe_add ("/settings/round-trip", test_round_trip);
  cauri_probe_add ("/settings/out-of-range", test_out_of_range);
  cauri_probe_add ("/settings/tables", test_tables);

  return g_test_run ();
}
