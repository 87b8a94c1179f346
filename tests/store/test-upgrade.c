/* SPDX-License-Identifier: GPL-3.0-or-later */

/* What earlier releases stored opens whole. The samples stand for files in players' hands, and
 * "0.1.0" is a data folder as the window of that release left it. Never write them anew. */

#include "coach-test-util.h"
#include "review/cauri-statistics.h"
#include "store-test-util.h"

typedef void (*FileFunc) (const char *sample, const char *stored);

static char *
dup_text (const char *path)
{
  char *text;

  g_assert_true (g_file_get_contents (path, &text, NULL, NULL));

  return text;
}

static void
copy_file (const char *sample, const char *stored)
{
  g_autofree char *folder = g_path_get_dirname (stored);
  g_autofree char *text = dup_text (sample);

  g_assert_no_errno (g_mkdir_with_parents (folder, 0700));
  g_assert_true (g_file_set_contents (stored, text, -1, NULL));
}

static void
assert_same_file (const char *sample, const char *stored)
{
  g_autofree char *expected = dup_text (sample);
  g_autofree char *found = dup_text (stored);

  g_assert_cmpstr (found, ==, expected);
}

/* Calls @func for the sample @name, or for each file under it, with its @place in the data folder.
 */
static void
visit (const char *name, const char *place, FileFunc func)
{
  g_autofree char *sample = g_test_build_filename (G_TEST_DIST, "store", "samples", name, NULL);
  g_autofree char *stored = dup_data_path (place);
  g_autoptr (GDir) dir = g_dir_open (sample, 0, NULL);
  const char *child;

  if (dir == NULL)
    func (sample, stored);

  while (dir != NULL && (child = g_dir_read_name (dir)) != NULL)
    {
      g_autofree char *child_name = g_build_filename (name, child, NULL);
      g_autofree char *child_place = g_build_filename (place, child, NULL);

      visit (child_name, child_place, func);
    }
}

static void
assert_untouched (const char *sample, const char *stored)
{
  if (!g_str_has_suffix (sample, "/index") && !g_str_has_suffix (sample, "/current.cauri"))
    assert_same_file (sample, stored);
}

static void
assert_history_of_0_1_0 (CauriHistory *history)
{
  static const struct
  {
    const char *game;
    guint n_steps;
    CauriHelp help;
    double loss;
  } expected[] = {
    { "parchis", 37, CAURI_HELP_CHOSEN_SEED | CAURI_HELP_REVIEW },
    { "keezbord", 7, CAURI_HELP_UNDO },
    { "ludo-stars", 277, 0, 0.72499734163284302 },
    { "ludo", 53, CAURI_HELP_CHOSEN_SEED | CAURI_HELP_OTHER, 0.040316939353942871 },
  };
  guint n_won = 0;

  list_games (history);
  await_rates (history);
  g_assert_null (cauri_history_take_trouble (history));
  g_assert_cmpuint (cauri_history_get_games (history)->len, ==, G_N_ELEMENTS (expected));
  g_assert_cmpstr (get_game (history, 3)->seats[0].name, ==, "Аня");

  for (guint i = 0; i < G_N_ELEMENTS (expected); i++)
    {
      g_autoptr (CauriRecord) record = open_game (history, i, NULL);
      const CauriSummary *game = get_game (history, i);
      CauriLine line = cauri_line_of (record);

      g_assert_true (cauri_line_equal (&line, &game->line));
      g_assert_cmpstr (game->preset->id, ==, expected[i].game);
      g_assert_cmpuint (line.n_steps, ==, expected[i].n_steps);
      g_assert_cmpuint (game->help, ==, expected[i].help);
      g_assert_cmpfloat (game->seats[0].errors.loss, ==, expected[i].loss);
      if (game->line.finished)
        {
          CauriPerson person = cauri_person_at (game, 0);
          CauriWins wins = cauri_statistics_sum (cauri_history_get_games (history), &person,
                                                 (CauriSelection){ game->preset, NULL, TRUE })
                             .wins;

          g_assert_cmpuint (wins.played, ==, 1);
          n_won += wins.won;
        }
    }

  g_assert_cmpuint (n_won, ==, 1);
}

static void
test_folder (void)
{
  g_autofree char *path =
    g_test_build_filename (G_TEST_DIST, "store/samples/0.1.0/current.cauri", NULL);
  g_autoptr (GFile) autosave = g_file_new_for_path (path);
  g_autoptr (CauriRecord) left = cauri_record_load (autosave, NULL);
  g_auto (Sitting) sitting = { NULL };

  clean_up_later ();
  visit ("0.1.0", ".", copy_file);

  /* The second start has the index that the first wrote. */
  for (int start = 0; start < 2; start++)
    {
      restart (&sitting);
      assert_same_record (cauri_host_get_record (sitting.game), left);
      assert_history_of_0_1_0 (sitting.history);
    }

  visit ("0.1.0", ".", assert_untouched);

  /* An old game goes on as the same game. */
  cauri_host_replace (sitting.game, open_game (sitting.history, 1, NULL));
  act_until (sitting.game, 20);
  start_another (&sitting);
  g_assert_cmpuint (list_games (sitting.history)->len, ==, 5);
  g_assert_cmpuint (count_files ("-2dc2423aace35357-"), ==, 1);
}

static void
test_index (gconstpointer name)
{
  g_auto (Sitting) sitting = sit_down (NULL);
  g_autoptr (CauriRecord) record = NULL;
  const CauriSummary *game;
  CauriSummary afresh;

  clean_up_later ();
  visit ("one-game", "history", copy_file);
  visit (name, "history/index", copy_file);

  g_assert_cmpuint (list_games (sitting.history)->len, ==, 1);
  g_assert_null (cauri_history_take_trouble (sitting.history));
  game = get_game (sitting.history, 0);
  g_assert_cmpint (game->time, ==, 1798761600);
  g_assert_cmpstr (game->seats[0].name, ==, "Аня <b> & %s");
  /* Only the index knows this. */
  g_assert_cmpfloat (game->seats[0].errors.loss, ==, 0.125);

  record = open_game (sitting.history, 0, NULL);
  cauri_summary_init (&afresh, record);
  g_assert_true (cauri_line_equal (&afresh.line, &game->line));
  g_assert_cmpuint (afresh.help, ==, game->help);
  g_assert_cmpuint (afresh.winners, ==, game->winners);
  g_assert_cmpmem (afresh.seats[0].faces, sizeof afresh.seats[0].faces, game->seats[0].faces,
                   sizeof game->seats[0].faces);
  g_assert_cmpint (afresh.seats[1].place, ==, game->seats[1].place);
  g_assert_cmpint (afresh.seats[1].cells_walked, ==, game->seats[1].cells_walked);
}

static guint
count_rates (CauriHistory *history, const CauriSummary *game, gboolean earlier)
{
  CauriPerson person = cauri_person_at (game, 0);
  g_autoptr (GArray) errors =
    cauri_statistics_dup_errors (cauri_history_get_games (history), &person,
                                 (CauriSelection){ game->preset, NULL, TRUE }, earlier);

  return errors->len;
}

static void
test_old_rate_waits_for_a_review (void)
{
  g_auto (Sitting) sitting = { NULL };
  g_autoptr (CauriRecord) record = NULL;
  g_autoptr (CauriReview) review = NULL;

  clean_up_later ();
  visit ("0.1.0", ".", copy_file);
  restart (&sitting);
  list_games (sitting.history);
  await_rates (sitting.history);
  g_assert_cmpuint (count_rates (sitting.history, get_game (sitting.history, 3), TRUE), ==, 1);
  g_assert_cmpuint (count_rates (sitting.history, get_game (sitting.history, 3), FALSE), ==, 0);

  record = open_game (sitting.history, 3, NULL);
  review = review_of (record);
  cauri_history_keep_review (sitting.history, review);
  while (get_game (sitting.history, 3)->analyser != CAURI_ANALYSIS_VERSION)
    g_main_context_iteration (NULL, TRUE);

  restart (&sitting);
  list_games (sitting.history);
  g_assert_cmpuint (count_rates (sitting.history, get_game (sitting.history, 3), TRUE), ==, 0);
  g_assert_cmpuint (count_rates (sitting.history, get_game (sitting.history, 3), FALSE), ==, 1);
  g_assert_cmpuint (count_rates (sitting.history, get_game (sitting.history, 2), TRUE), ==, 1);
  g_assert_cmpfloat (get_game (sitting.history, 3)->seats[0].errors.loss, ==,
                     cauri_review_get_seat (review, 0)->by_person.loss);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  use_test_folder ();
  g_test_add_func ("/upgrade/folder-of-0.1.0", test_folder);
  g_test_add_data_func ("/upgrade/index-1", "index-1", test_index);
  g_test_add_data_func ("/upgrade/index-2", "index-2", test_index);
  g_test_add_func ("/upgrade/old-rate-waits-for-a-review", test_old_rate_waits_for_a_review);

  return g_test_run ();
}
