/* SPDX-License-Identifier: GPL-3.0-or-later */

/* What a history of thousands of games costs. */

#include "history-test-util.h"
#include "model/history/cauri-archive.h"
#include "model/history/cauri-fairness.h"
#include "model/history/cauri-statistics.h"

#define N_GAMES 5000

static void
report (const char *what)
{
  g_print ("# %-45s %9.2f ms\n", what, 1000 * g_test_timer_elapsed ());
  g_test_timer_start ();
}

static void
fill (void)
{
  g_autofree char *folder = dup_data_path ("history");

  g_assert_no_errno (g_mkdir_with_parents (folder, 0700));
  for (guint i = 0; i < N_GAMES; i++)
    {
      g_autoptr (CauriRecord) record = played (fresh_record ("human,steady"), TO_THE_END, i);
      CauriLine line = cauri_line_of (record);
      g_autofree char *name = cauri_line_dup_file_name (&line, i);
      g_autoptr (GFile) file = g_file_new_build_filename (folder, name, NULL);

      g_assert_true (cauri_record_save (record, file, NULL));
    }
}

static GArray *
list (const CauriSitting *sitting)
{
  g_autoptr (CauriArchive) archive = cauri_archive_new ();
  GArray *games = cauri_archive_list (archive, sitting, NULL, NULL);

  g_assert_true (cauri_archive_sync (archive, NULL));

  return games;
}

static void
bench (void)
{
  g_autoptr (CauriRecord) record = played (fresh_record ("human,steady"), 100, 0);
  g_autoptr (CauriGame) game = cauri_game_new (cauri_record_copy (record));
  g_autoptr (CauriHistory) history = NULL;
  g_autoptr (GArray) games = NULL;
  CauriSitting sitting = { record, record };
  CauriSummary current;

  clean_up_later ();
  fill ();

  g_test_timer_start ();
  g_array_unref (list (&sitting));
  report ("worker: rebuild a lost index");
  games = list (&sitting);
  report ("worker: list the games");
  history = cauri_history_new (game);
  report ("main thread: start");
  cauri_game_replace (game, fresh_record ("human,steady"));
  report ("main thread: put a game away");
  cauri_history_flush (history);
  report ("worker: put a game away");

  cauri_summary_init (&current, record);
  g_array_unref (cauri_fairness_of_all (games, &current, CAURI_SOURCE_DRAWN));
  for (int i = 0; cauri_preset_nth (i) != NULL; i++)
    cauri_statistics_count_wins (games, cauri_preset_nth (i), NULL);
  for (int i = 0; cauri_player_nth (i) != NULL; i++)
    cauri_statistics_count_wins (games, NULL, cauri_player_nth (i));
  report ("main thread: all statistics and throws");
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  use_test_folder ();
  g_test_add_func ("/history/" G_STRINGIFY (N_GAMES) "-games", bench);

  return g_test_run ();
}
