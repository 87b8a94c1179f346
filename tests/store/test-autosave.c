/* SPDX-License-Identifier: GPL-3.0-or-later */

#include <fcntl.h>
#include <glib/gstdio.h>
#include <signal.h>

#include "store-test-util.h"

#define VICTIM_FLAG "--play-until-killed"

static char *
dup_path (const char *name)
{
  g_autoptr (GFile) folder = dup_test_file ("cauri");

  g_assert_no_errno (g_mkdir_with_parents (g_file_peek_path (folder), 0700));

  return g_build_filename (g_file_peek_path (folder), name, NULL);
}

/* As the next start finds it. */
static CauriRecord *
load (GError **error)
{
  g_autoptr (CauriStore) store = cauri_store_open (NULL);
  CauriRecord *record = cauri_store_load_game (store, error);

  cauri_store_close (store);

  return record;
}

static void
assert_on_disk (const CauriRecord *expected)
{
  g_autoptr (GFile) file = dup_test_file ("cauri/current.cauri");
  g_autoptr (GError) error = NULL;
  g_autoptr (CauriRecord) saved = cauri_record_load (file, &error);

  g_assert_no_error (error);
  assert_same_record (saved, expected);
}

typedef struct
{
  CauriHost *game;
  int n_seen;
} Prompts;

static void
check_prompt (CauriTable *table, Prompts *prompts)
{
  if (!cauri_table_is_asking (table))
    return;

  assert_on_disk (cauri_host_get_record (prompts->game));
  prompts->n_seen++;
}

static void
test_saved_before_each_prompt (void)
{
  g_autoptr (CauriHost) game = cauri_host_new (record_at ("parchis", NULL, NULL, NULL));
  g_autoptr (CauriStore) store = cauri_store_open (NULL);
  Prompts prompts = { game };

  /* This listener hears of each change before the store does. */
  g_signal_connect (table_of (game), "changed", G_CALLBACK (check_prompt), &prompts);
  cauri_store_follow (store, game);
  act_until (game, 40);
  cauri_host_undo (game);
  settle (game);
  cauri_host_set_player (game, 1, NULL);
  settle (game);
  cauri_host_replace (game, record_at ("dog", NULL, NULL, NULL));
  act_until (game, 10);

  g_assert_cmpint (prompts.n_seen, >, 10);
  drain ();
  g_assert_null (g_main_context_find_source_by_user_data (NULL, store));
  g_signal_handlers_disconnect_by_data (game, &prompts.n_seen);
  cauri_store_close (store);
}

static void
test_a_mark_keeps_the_prompt (void)
{
  g_auto (Sitting) sitting = sit_down (record_at ("parchis", NULL, NULL, NULL));

  settle (sitting.game);
  cauri_host_add_mark (sitting.game, CAURI_MARK_HINT);
  g_assert_true (cauri_table_is_asking (table_of (sitting.game)));
  flush (&sitting);
  assert_on_disk (cauri_host_get_record (sitting.game));
}

static void
test_flush (void)
{
  g_auto (Sitting) sitting = sit_down (record_at ("ludo", "random,random", NULL, NULL));
  CauriHost *game = sitting.game;

  while (count_steps (game) < 25)
    g_main_context_iteration (NULL, TRUE);

  cauri_table_hold (table_of (game));
  flush (&sitting);
  assert_on_disk (cauri_host_get_record (game));

  /* The game outlives its store, whose last write is still on its way. */
  cauri_table_release (table_of (game));
  cauri_host_replace (game, record_at ("pachisi", NULL, NULL, NULL));
  cauri_store_close (sitting.store);
  assert_on_disk (cauri_host_get_record (game));
  act_until (game, 10);
  g_assert_true (cauri_table_is_asking (table_of (game)));
}

static void
test_unreadable_is_set_aside (void)
{
  static const char *const cases[][3] = {
    { "{\"format\":", "cut short", "unreadable-1.cauri" },
    { "{\"format\":\"cauri-record\",\"version\":9}", "newer Cauri", "unreadable-2.cauri" },
  };
  g_autofree char *path = dup_path ("current.cauri");

  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autoptr (GError) error = NULL;
      g_autofree char *aside = dup_path (cases[i][2]);
      g_autofree char *kept = NULL;

      g_assert_true (g_file_set_contents (path, cases[i][0], -1, NULL));
      g_assert_null (load (&error));
      assert_contains (error->message, cases[i][1]);
      assert_contains (error->message, aside);
      g_assert_true (g_file_get_contents (aside, &kept, NULL, NULL));
      g_assert_cmpstr (kept, ==, cases[i][0]);
      g_assert_false (g_file_test (path, G_FILE_TEST_EXISTS));
    }
}

static void
test_leftovers_go_with_the_history (void)
{
  g_autofree char *leftover = dup_path ("current.cauri.A1B2C3");
  g_autofree char *backup = dup_path ("current.cauri.backup");
  g_auto (Sitting) sitting = sit_down (NULL);

  g_assert_true (g_file_set_contents (leftover, "", 0, NULL));
  g_assert_true (g_file_set_contents (backup, "", 0, NULL));
  cauri_history_clear (sitting.history);
  flush (&sitting);
  g_assert_false (g_file_test (leftover, G_FILE_TEST_EXISTS));
  g_assert_true (g_file_test (backup, G_FILE_TEST_EXISTS));
}

static void
note_failure (CauriStore *store, const char *message, int *n_failures)
{
  assert_contains (message, "current.cauri");
  ++*n_failures;
}

static void
test_full_disk (void)
{
  g_auto (Sitting) sitting = sit_down (record_at ("parchis", NULL, NULL, NULL));
  CauriHost *game = sitting.game;
  int n_failures = 0;

  g_signal_connect (sitting.store, "failed", G_CALLBACK (note_failure), &n_failures);
  settle (game);

  for (int run = 1; run <= 2; run++)
    {
      g_autoptr (CauriRecord) last_good = cauri_record_copy (cauri_host_get_record (game));

      set_disk_full (TRUE);
      act_until (game, count_steps (game) + 20);
      g_assert_false (cauri_store_flush (sitting.store, NULL));
      drain ();
      set_disk_full (FALSE);

      g_assert_true (cauri_table_is_asking (table_of (game)));
      g_assert_cmpint (n_failures, ==, run);
      assert_on_disk (last_good);

      flush (&sitting);
      drain ();
      assert_on_disk (cauri_host_get_record (game));
    }
}

static void
test_folder_that_cannot_be_made (void)
{
  g_autoptr (GFile) obstacle = dup_test_file ("cauri");
  g_autoptr (GError) error = NULL;
  g_auto (Sitting) sitting = { NULL };

  g_assert_true (g_file_set_contents (g_file_peek_path (obstacle), "", 0, NULL));
  sitting = sit_down (NULL);

  /* Nobody has played, so quitting would lose nothing. */
  flush (&sitting);

  act_until (sitting.game, 10);
  g_assert_false (cauri_store_flush (sitting.store, &error));
  assert_contains (error->message, "Not a directory");

  g_assert_true (g_file_delete (obstacle, NULL, NULL));
  flush (&sitting);
  assert_on_disk (cauri_host_get_record (sitting.game));
}

/* Reading a pipe that stays silent holds the queue up, as a disk that hangs would. */
static void
test_hanging_disk (void)
{
  g_autofree char *folder = dup_path ("history");
  g_autofree char *path =
    dup_path ("history/20270101T000000Z-0123456789abcdef-0123456789abcdef-5-finished.cauri");
  g_auto (Sitting) sitting = sit_down (record_at ("parchis", NULL, NULL, NULL));
  int fifo;

  g_assert_no_errno (g_mkdir (folder, 0700));
  g_assert_no_errno (mkfifo (path, 0600));
  cauri_history_load (sitting.history);
  fifo = g_open (path, O_WRONLY, 0);

  act_until (sitting.game, 20);
  g_assert_true (cauri_table_is_asking (table_of (sitting.game)));

  g_close (fifo, NULL);
  flush (&sitting);
  assert_on_disk (cauri_host_get_record (sitting.game));
}

/* Resumes a game that is too slow to end, and prints the number of steps at each prompt. */
static int
play_until_killed (void)
{
  g_auto (Sitting) sitting = sit_down (
    record_at ("parchis-two-dice", "human,random,random,random,human,random,random,random",
               "forced-capture=yes capture-bonus=0 play-on=yes", NULL));

  for (settle (sitting.game); cauri_table_is_asking (table_of (sitting.game));
       settle (sitting.game))
    {
      g_print ("%u\n", count_steps (sitting.game));
      act (sitting.game);
    }

  return 1;
}

/* Returns the number of steps at the last prompt. */
static guint64
run_and_kill (gulong microseconds)
{
  g_autoptr (GSubprocess) victim = NULL;
  g_autoptr (GDataInputStream) prompts = NULL;
  guint64 last = 0;
  char *line;

  victim = g_subprocess_new (G_SUBPROCESS_FLAGS_STDOUT_PIPE, NULL,
                             g_test_get_filename (G_TEST_BUILT, "store", "test-autosave", NULL),
                             VICTIM_FLAG, NULL);
  prompts = g_data_input_stream_new (g_subprocess_get_stdout_pipe (victim));

  line = g_data_input_stream_read_line (prompts, NULL, NULL, NULL);
  g_assert_nonnull (line);
  g_usleep (microseconds);
  g_subprocess_force_exit (victim);
  g_assert_true (g_subprocess_wait (victim, NULL, NULL));
  g_assert_cmpint (g_subprocess_get_term_sig (victim), ==, SIGKILL);

  for (; line != NULL; line = g_data_input_stream_read_line (prompts, NULL, NULL, NULL))
    {
      last = g_ascii_strtoull (line, NULL, 10);
      g_free (line);
    }

  return last;
}

static void
test_kills (void)
{
  g_autoptr (GRand) rand = g_rand_new_with_seed (1);
  g_autofree char *path = dup_path ("current.cauri");

  for (int kill = 0; kill < (g_test_thorough () ? 200 : 20); kill++)
    {
      guint64 last_prompt = run_and_kill (g_rand_int_range (rand, 0, 20000));
      g_autoptr (CauriRecord) saved = load (NULL);

      g_assert_cmpuint (cauri_record_get_n_steps (saved), >=, last_prompt);
      if (last_prompt > 2000)
        g_assert_no_errno (g_remove (path));
    }
}

int
main (int argc, char **argv)
{
  if (argc == 2 && g_str_equal (argv[1], VICTIM_FLAG))
    return play_until_killed ();

  g_test_init (&argc, &argv, NULL);
  use_test_folder ();
  g_test_add_func ("/autosave/saved-before-each-prompt", test_saved_before_each_prompt);
  g_test_add_func ("/autosave/a-mark-keeps-the-prompt", test_a_mark_keeps_the_prompt);
  g_test_add_func ("/autosave/flush", test_flush);
  g_test_add_func ("/autosave/unreadable-is-set-aside", test_unreadable_is_set_aside);
  g_test_add_func ("/autosave/leftovers-go-with-the-history", test_leftovers_go_with_the_history);
  g_test_add_func ("/autosave/full-disk", test_full_disk);
  g_test_add_func ("/autosave/hanging-disk", test_hanging_disk);
  g_test_add_func ("/autosave/kills", test_kills);
  g_test_add_func ("/autosave/folder-that-cannot-be-made", test_folder_that_cannot_be_made);

  return g_test_run ();
}
