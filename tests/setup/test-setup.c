/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "game-test-util.h"
#include "text/cauri-typed.h"

static void
test_flags (void)
{
  CauriSetup setup = setup_of ("ludo", "random, human,steady", "pairs=yes start=1", "s");

  g_assert_cmpstr (setup.preset->id, ==, "ludo");
  g_assert_cmpint (setup.n_seats, ==, 3);
  g_assert_cmpuint (cauri_setup_get_people (&setup), ==, 1U << 1);
  g_assert_cmpstr (cauri_agent_get_id (setup.seats[0].player), ==, "random");
  g_assert_cmpint (setup.options.teams, ==, CAURI_TEAMS_PAIRS);
  g_assert_cmpint (setup.options.start, ==, 1);
  g_assert_cmpstr (setup.seed, ==, "s");

  g_assert_true (cauri_setup_set_game (&setup, "partners", NULL));
  g_assert_cmpint (setup.n_seats, ==, 4);
  g_assert_cmpint (setup.options.start, ==, 0);
}

static void
test_as_people_type (void)
{
  static const char *const games[][2] = {
    { "Parchís", "parchis" },       { "Parchi\u0301s", "parchis" },
    { " LUDO ", "ludo" },           { "Shish besh", "shish-besh" },
    { "ludo_stars", "ludo-stars" }, { "Parchís (two dice)", "parchis-two-dice" },
  };
  static const char *const seats[] = { "Human,Strong", "HUMAN , strong ", "person strong" };
  static const char *const rules[] = { "finish = bounce", "Finish=BOUNCE" };
  CauriSetup expected = setup_of ("ludo", "human,strong", "finish=bounce", NULL);

  for (gsize i = 0; i < G_N_ELEMENTS (games); i++)
    g_assert_cmpstr (setup_of (games[i][0], NULL, NULL, NULL).preset->id, ==, games[i][1]);

  for (gsize i = 0; i < G_N_ELEMENTS (seats); i++)
    {
      CauriSetup setup = setup_of ("ludo", seats[i], NULL, NULL);

      g_assert_cmpint (setup.n_seats, ==, 2);
      g_assert_null (setup.seats[0].player);
      g_assert_true (setup.seats[1].player == expected.seats[1].player);
    }

  for (gsize i = 0; i < G_N_ELEMENTS (rules); i++)
    {
      CauriSetup setup = expected;

      g_assert_true (cauri_setup_apply_flags (&setup, "ludo", NULL,
                                              (const char *[]){ rules[i], NULL }, NULL, NULL));
      g_assert_cmpmem (&setup.options, sizeof setup.options, &expected.options,
                       sizeof setup.options);
    }
}

static void
test_typed_paths (void)
{
  static const char *const cases[][2] = {
    { " 'a b.cauri' ", "a b.cauri" },
    { "a\\ b.cauri", "a b.cauri" },
    { "“a b”", "a b" },
    { "Zoë's game", "Zoë's game" },
    { "~x", "~x" },
  };
  g_autofree char *at_home = cauri_typed_dup_path ("~/x.cauri", NULL);
  g_autofree char *expected = g_build_filename (g_get_home_dir (), "x.cauri", NULL);

  g_assert_cmpstr (at_home, ==, expected);
  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autofree char *path = cauri_typed_dup_path (cases[i][0], NULL);

      g_assert_cmpstr (path, ==, cases[i][1]);
    }
}

static void
test_refusals (void)
{
  static const char *const cases[][5] = {
    { "chess", NULL, NULL, NULL, "no game “chess”. The games are: parchis," },
    { "\033[2J", NULL, NULL, NULL, "no game “␛[2J”" },
    { "ludo", "human", NULL, NULL, "must be from 2 to 6, not 1" },
    { "ludo", "", NULL, NULL, "must be from 2 to 6, not 0" },
    { "partners", "human,human", NULL, NULL, "must be 4, not 2" },
    { "ludo", "human,wizard", NULL, NULL, "no player “wizard”. The players are: human," },
    { "ludo", "human,", NULL, NULL, "no player “”" },
    { "ludo", NULL, "pairs", NULL, "KEY=VALUE" },
    { "ludo", NULL, "", NULL, "KEY=VALUE" },
    { "ludo", NULL, "six=7", NULL, "“ludo” has no rule “six”" },
    { "ludo", NULL, "start=2", NULL, "cannot be “2”. Its values are: 0, 1" },
    { "ludo", NULL, NULL, "", "cannot be empty" },
    { "ludo", NULL, NULL, "\xff", "UTF-8" },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      CauriSetup setup = setup_of ("dog", "random,random", NULL, "kept");
      g_autoptr (GError) error = NULL;

      g_assert_false (cauri_setup_apply_flags (&setup, cases[i][0], cases[i][1],
                                               (const char *[]){ cases[i][2], NULL }, cases[i][3],
                                               &error));
      assert_contains (error->message, cases[i][4]);
      g_assert_cmpstr (setup.preset->id, ==, "dog");
      g_assert_cmpuint (cauri_setup_get_people (&setup), ==, 0);
      g_assert_cmpstr (setup.seed, ==, "kept");
    }
}

static void
test_lengths (void)
{
  CauriSetup setup = setup_of (NULL, NULL, NULL, NULL);
  g_autoptr (GString) name = g_string_new (NULL);
  g_autofree char *seed = g_strnfill (CAURI_MAX_SEED_BYTES + 1, 's');

  for (int i = 0; i < CAURI_MAX_NAME_CHARS; i++)
    g_string_append (name, "🐚");

  g_assert_true (cauri_setup_set_name (&setup, 0, name->str, NULL));
  g_assert_cmpstr (setup.seats[0].name, ==, name->str);
  g_assert_false (cauri_setup_set_name (&setup, 0, g_string_append_c (name, '!')->str, NULL));
  g_assert_false (cauri_setup_set_name (&setup, 0, "\xc3", NULL));

  g_assert_false (cauri_setup_set_seed (&setup, seed, NULL));
  g_assert_true (cauri_setup_set_seed (&setup, seed + 1, NULL));
  g_assert_cmpstr (setup.seed, ==, seed + 1);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/setup/flags", test_flags);
  g_test_add_func ("/setup/as-people-type", test_as_people_type);
  g_test_add_func ("/setup/typed-paths", test_typed_paths);
  g_test_add_func ("/setup/refusals", test_refusals);
  g_test_add_func ("/setup/lengths", test_lengths);

  return g_test_run ();
}
