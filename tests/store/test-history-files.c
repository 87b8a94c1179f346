/* SPDX-License-Identifier: GPL-3.0-or-later */

/* The history against damaged files, failing disks and sudden death. */

#include <glib/gstdio.h>
#include <signal.h>

#include "store-test-util.h"
#include "json/cauri-json.h"

#define VICTIM_FLAG "--play-until-killed"

static void
keep_games (guint n_games)
{
  g_auto (Sitting) sitting = sit_down (NULL);

  clean_up_later ();
  for (guint i = 0; i < n_games; i++)
    cauri_host_replace (sitting.game, played (fresh_record ("human,human"), 20, 0));
  start_another (&sitting);
  g_assert_cmpuint (list_games (sitting.history)->len, ==, n_games);
}

static char *
dup_history_path (const char *name)
{
  g_autofree char *folder = dup_data_path ("history");

  return g_build_filename (folder, name, NULL);
}

static void
put (const char *name, const char *text)
{
  g_autofree char *path = dup_history_path (name);
  g_autofree char *folder = g_path_get_dirname (path);

  g_assert_no_errno (g_mkdir_with_parents (folder, 0700));
  g_assert_true (g_file_set_contents (path, text, -1, NULL));
}

static char *
dup_contents (const char *name)
{
  g_autofree char *path = dup_history_path (name);
  char *text;

  g_assert_true (g_file_get_contents (path, &text, NULL, NULL));

  return text;
}

static void
assert_holds (const char *name, const char *expected)
{
  g_autofree char *text = dup_contents (name);

  g_assert_cmpstr (text, ==, expected);
}

static void
assert_trouble (CauriHistory *history, const char *part)
{
  g_autofree char *trouble = cauri_history_take_trouble (history);

  if (part == NULL)
    g_assert_null (trouble);
  else
    assert_contains (trouble, part);
}

static void
test_bad_index (void)
{
  static const char *const indexes[] = { "\xff garbage", "", "[cauri-history]\nversion=3\n" };

  keep_games (3);
  for (guint i = 0; i < G_N_ELEMENTS (indexes); i++)
    {
      g_auto (Sitting) sitting = sit_down (NULL);
      CauriHistory *history = sitting.history;
      g_autofree char *aside = g_strdup_printf ("unreadable-%u.index", i + 1);

      put ("index", indexes[i]);
      g_assert_cmpuint (list_games (history)->len, ==, 3);
      assert_trouble (history, aside);
      assert_holds (aside, indexes[i]);

      list_games (history);
      assert_trouble (history, NULL);
    }
}

static void
test_bad_summaries (void)
{
  static const char *const edits[][2] = {
    { "seats=2", "seats=99" },      { "game=ludo", "game=go" },
    { "shells=0", "shells=-1" },    { "seat0=human ", "seat0=human 7" },
    { "seat1=", "seat9=" },         { "sides=0;1", "sides=0;x" },
    { "sides=0;1", "sides=0;1;2" }, { "sides=0;1", "sides=0;99" },
    { "loss=0;", "loss=nan;" },
  };
  g_autofree char *good = NULL;

  keep_games (1);
  good = dup_contents ("index");
  for (guint i = 0; i < G_N_ELEMENTS (edits); i++)
    {
      g_auto (Sitting) sitting = sit_down (NULL);
      CauriHistory *history = sitting.history;
      g_autoptr (GString) bad = g_string_new (good);

      g_assert_cmpuint (g_string_replace (bad, edits[i][0], edits[i][1], 0), ==, 1);
      put ("index", bad->str);
      g_assert_cmpuint (list_games (history)->len, ==, 1);
      assert_holds ("index", good);
    }
}

static void
test_bad_games (void)
{
  static const char newer[] = "{\"format\": \"cauri-record\", \"version\": 99}";
  static const char newer_name[] =
    "20270101T000000Z-0123456789abcdef-0123456789abcdef-5-finished.cauri";
  g_auto (Sitting) sitting = { NULL };
  g_autoptr (GError) error = NULL;
  g_autofree char *name = NULL;
  CauriHistory *history;

  keep_games (2);
  sitting = sit_down (NULL);
  history = sitting.history;
  put (newer_name, newer);
  put ("notes.txt", "mine");
  g_assert_cmpuint (list_games (history)->len, ==, 2);
  assert_trouble (history, "newer");

  name = cauri_line_dup_file_name (&get_game (history, 0)->line, get_game (history, 0)->time);
  put (name, "{\"format\": ");
  g_assert_null (open_game (history, 0, &error));
  assert_contains (error->message, "unreadable-1.cauri");
  g_assert_cmpuint (list_games (history)->len, ==, 1);
  assert_trouble (history, NULL);
  assert_holds (newer_name, newer);
  assert_holds ("unreadable-1.cauri", "{\"format\": ");

  cauri_history_clear (history);
  g_assert_cmpuint (list_games (history)->len, ==, 0);
  assert_holds ("notes.txt", "mine");
}

static void
count_failure (int *n_failures, const char *message)
{
  assert_contains (message, "Cannot save");
  (*n_failures)++;
}

static void
test_full_disk (void)
{
  g_auto (Sitting) sitting = { NULL };
  g_autoptr (CauriRecord) record = NULL;
  int n_failures = 0;
  guint n_listed;

  keep_games (1);
  sitting = sit_down (NULL);
  settle (sitting.game);
  g_signal_connect_swapped (sitting.store, "failed", G_CALLBACK (count_failure), &n_failures);

  set_disk_full (TRUE);
  for (int i = 0; i < 3; i++)
    {
      act_until (sitting.game, 10);
      start_another (&sitting);
    }
  n_listed = list_games (sitting.history)->len;
  record = open_game (sitting.history, 0, NULL);
  g_assert_false (cauri_store_flush (sitting.store, NULL));
  set_disk_full (FALSE);

  g_assert_cmpint (n_failures, ==, 1);
  g_assert_cmpuint (n_listed, ==, 4);
  g_assert_nonnull (record);
  g_assert_cmpuint (count_files (".cauri"), ==, 1);

  flush (&sitting);
  g_assert_cmpuint (count_files (".cauri"), ==, 4);
}

static void
test_unsavable_game_blocks_no_other (void)
{
  g_auto (Sitting) sitting = sit_down (NULL);
  g_autoptr (GError) error = NULL;

  clean_up_later ();
  for (int game = 0; game < 12; game++)
    {
      CauriRecord *record = played (fresh_record ("human,human"), 20, 0);

      for (int i = 0; i < 10000 && game % 2 == 0; i++)
        cauri_record_set_player (record, 0, i % 2 == 0 ? cauri_player_nth (0) : NULL);

      cauri_host_replace (sitting.game, record);
    }

  start_another (&sitting);
  g_assert_false (cauri_store_flush (sitting.store, &error));
  assert_contains (error->message, "KiB at most");
  g_assert_cmpuint (count_files (".cauri"), ==, 6);
}

/* A newer Cauri may have higher limits, which are met before the version is. */
static void
test_game_past_limits_stays (void)
{
  static const char name[] = "20270101T000000Z-0123456789abcdef-0123456789abcdef-5-finished.cauri";
  g_auto (Sitting) sitting = sit_down (NULL);
  CauriHistory *history = sitting.history;
  g_autofree char *deep = g_strnfill (JSON_PARSER_MAX_DEPTH + 1, '[');

  clean_up_later ();
  put (name, deep);
  g_assert_cmpuint (list_games (history)->len, ==, 0);
  assert_trouble (history, "left as it is");
  assert_holds (name, deep);
}

/* The autosave can be written and the history cannot, and so it stays until the program ends. */
static void
test_blocked_folder (void)
{
  g_auto (Sitting) sitting = sit_down (NULL);
  g_autofree char *folder = dup_data_path ("history");
  g_autoptr (CauriRecord) left = NULL;
  g_autoptr (CauriRecord) found = NULL;

  clean_up_later ();
  act_until (sitting.game, 10);
  left = cauri_record_copy (cauri_host_get_record (sitting.game));
  g_assert_true (g_file_set_contents (folder, "", 0, NULL));
  start_another (&sitting);
  act_until (sitting.game, 4);
  get_up (&sitting);

  g_assert_no_errno (g_remove (folder));
  sitting = sit_down (NULL);
  g_assert_cmpuint (count_steps (sitting.game), >=, 4);
  g_assert_cmpuint (list_games (sitting.history)->len, ==, 1);
  found = open_game (sitting.history, 0, NULL);
  assert_same_record (found, left);
}

/* Says the id of each game in which it has been asked a second time. */
G_NORETURN static void
play_until_killed (void)
{
  CauriSetup setup = setup_of ("ludo", "human,human", NULL, NULL);
  Sitting sitting = sit_down (cauri_record_new (&setup));

  cauri_history_load (sitting.history);
  for (;;)
    {
      act_until (sitting.game, 1);
      g_print ("%s\n", cauri_record_get_id (cauri_host_get_record (sitting.game)));
      cauri_host_replace (sitting.game, cauri_record_new (&setup));
    }
}

static void
run_and_kill (gulong microseconds, GHashTable *begun)
{
  g_autoptr (GSubprocess) victim =
    g_subprocess_new (G_SUBPROCESS_FLAGS_STDOUT_PIPE, NULL, "/proc/self/exe", VICTIM_FLAG, NULL);
  g_autoptr (GDataInputStream) ids =
    g_data_input_stream_new (g_subprocess_get_stdout_pipe (victim));
  char *id = g_data_input_stream_read_line (ids, NULL, NULL, NULL);

  g_usleep (microseconds);
  g_subprocess_force_exit (victim);
  g_assert_true (g_subprocess_wait (victim, NULL, NULL));
  g_assert_cmpint (g_subprocess_get_term_sig (victim), ==, SIGKILL);

  for (; id != NULL; id = g_data_input_stream_read_line (ids, NULL, NULL, NULL))
    g_hash_table_add (begun, id);
}

static void
assert_all_found (GHashTable *begun)
{
  g_auto (Sitting) sitting = sit_down (NULL);
  CauriHistory *history = sitting.history;
  const GArray *games = list_games (history);

  assert_trouble (history, NULL);
  g_hash_table_remove (begun, cauri_record_get_id (cauri_host_get_record (sitting.game)));
  for (guint i = 0; i < games->len; i++)
    if (g_hash_table_remove (begun, get_game (history, i)->line.game.text))
      {
        g_autoptr (CauriRecord) record = open_game (history, i, NULL);

        g_assert_nonnull (record);
      }

  g_assert_cmpuint (g_hash_table_size (begun), ==, 0);
}

static void
test_kills (void)
{
  g_autoptr (GRand) rand = g_rand_new_with_seed (1);
  g_autoptr (GHashTable) begun = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);

  clean_up_later ();
  for (int kill = 0; kill < (g_test_thorough () ? 200 : 20); kill++)
    {
      run_and_kill (g_rand_int_range (rand, 0, 20000), begun);
      assert_all_found (begun);
    }
}

int
main (int argc, char **argv)
{
  if (argc == 2 && g_str_equal (argv[1], VICTIM_FLAG))
    play_until_killed ();

  g_test_init (&argc, &argv, NULL);
  use_test_folder ();
  g_test_add_func ("/history-files/bad-index", test_bad_index);
  g_test_add_func ("/history-files/bad-summaries", test_bad_summaries);
  g_test_add_func ("/history-files/bad-games", test_bad_games);
  g_test_add_func ("/history-files/full-disk", test_full_disk);
  g_test_add_func ("/history-files/unsavable-game-blocks-no-other",
                   test_unsavable_game_blocks_no_other);
  g_test_add_func ("/history-files/game-past-limits-stays", test_game_past_limits_stays);
  g_test_add_func ("/history-files/blocked-folder", test_blocked_folder);
  g_test_add_func ("/history-files/kills", test_kills);

  return g_test_run ();
}
