/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Which games are kept, and that each counts once. */

#include "history-test-util.h"
#include "model/history/cauri-statistics.h"

typedef struct
{
  CauriGame *game;
  CauriHistory *history;
} Table;

static void
sit_down (Table *table, CauriRecord *record)
{
  table->game = cauri_game_new (record);
  table->history = cauri_history_new (table->game);
}

static void
get_up (gpointer data)
{
  Table *table = data;

  g_assert_finalize_object (table->history);
  g_object_unref (table->game);
}

static void
set_up (Table *table, gconstpointer data)
{
  clean_up_later ();
  g_test_queue_destroy (get_up, table);
  sit_down (table, fresh_record ("human,human"));
}

static void
restart (Table *table)
{
  CauriRecord *record = reload (cauri_game_get_record (table->game));

  get_up (table);
  sit_down (table, record);
}

static void
start_another (Table *table)
{
  cauri_game_replace (table->game, fresh_record ("human,human"));
}

static void
finish (Table *table, CauriRecord *record)
{
  cauri_game_replace (table->game, record);
  act_until (table->game, TO_THE_END);
}

static guint
count_played (Table *table)
{
  return cauri_statistics_count_wins (list_games (table->history), NULL, NULL).played;
}

static void
test_start_touches_nothing (Table *table, gconstpointer data)
{
  g_autofree char *folder = dup_data_path (NULL);

  act_until (table->game, 20);
  cauri_history_flush (table->history);
  g_assert_null (cauri_history_get_games (table->history));
  g_assert_false (g_file_test (folder, G_FILE_TEST_EXISTS));
}

static void
test_finished_is_kept (Table *table, gconstpointer data)
{
  g_autoptr (CauriRecord) reopened = NULL;

  finish (table, fresh_record ("human,steady"));
  cauri_history_flush (table->history);
  g_assert_cmpuint (count_files ("-finished"), ==, 1);

  g_assert_cmpuint (count_played (table), ==, 1);
  g_assert_cmpuint (get_game (table->history, 0)->help, ==, 0);
  reopened = open_game (table->history, 0, NULL);
  assert_same_record (reopened, cauri_game_get_record (table->game));
}

static void
test_counts_once (Table *table, gconstpointer data)
{
  g_autoptr (CauriRecord) file = NULL;

  finish (table, fresh_record ("human,steady"));
  file = reload (cauri_game_get_record (table->game));

  cauri_game_undo (table->game);
  act_until (table->game, TO_THE_END);
  g_assert_cmpuint (list_games (table->history)->len, ==, 1);

  restart (table);
  g_assert_cmpuint (list_games (table->history)->len, ==, 1);

  cauri_game_replace (table->game, reload (file));
  cauri_game_replace (table->game, reload (file));
  cauri_game_replace (table->game, open_game (table->history, 0, NULL));
  start_another (table);
  g_assert_cmpuint (count_played (table), ==, 1);
  g_assert_cmpuint (count_files (".cauri"), ==, 1);
  g_assert_cmpuint (get_game (table->history, 0)->help, ==, 0);
}

static void
test_first_ending_counts (Table *table, gconstpointer data)
{
  g_autoptr (CauriRecord) file = played (fresh_record ("human,steady"), 10, 0);
  g_autoptr (CauriRecord) first = played (reload (file), TO_THE_END, 1);
  g_autoptr (CauriRecord) counted = NULL;

  cauri_game_replace (table->game, reload (first));
  cauri_game_replace (table->game, played (reload (file), TO_THE_END, 2));

  g_assert_cmpuint (count_played (table), ==, 1);
  g_assert_false (get_game (table->history, 0)->counts);
  g_assert_true (get_game (table->history, 1)->counts);
  counted = open_game (table->history, 1, NULL);
  assert_same_record (counted, first);
}

static void
test_typed_seed (Table *table, gconstpointer data)
{
  CauriSetup setup = setup_of ("ludo", "human,steady", NULL, data);
  g_autoptr (CauriRecord) file = NULL;

  finish (table, cauri_record_new_typed (&setup));
  finish (table, cauri_record_new_typed (&setup));
  file = reload (cauri_game_get_record (table->game));
  restart (table);
  cauri_game_replace (table->game, reload (file));
  g_assert_cmpuint (count_played (table), ==, 2);
  g_assert_cmpuint (get_game (table->history, 0)->help, ==, CAURI_HELP_CHOSEN_SEED);

  /* Files from the command line have no id. */
  for (guint32 i = 0; i < 4; i++)
    cauri_game_replace (table->game, played (cauri_record_new_typed (&setup), TO_THE_END, i % 2));
  g_assert_cmpuint (count_played (table), ==, 4);
}

static void
test_unfinished_is_resumed (Table *table, gconstpointer data)
{
  g_autoptr (CauriRecord) left = NULL;

  start_another (table);
  g_assert_cmpuint (list_games (table->history)->len, ==, 0);

  cauri_game_replace (table->game, played (fresh_record ("steady,steady"), 30, 0));
  cauri_game_replace (table->game, fresh_record ("human,steady"));
  act_until (table->game, 40);
  left = cauri_record_copy (cauri_game_get_record (table->game));
  start_another (table);
  g_assert_cmpuint (count_played (table), ==, 0);
  g_assert_cmpuint (cauri_history_get_games (table->history)->len, ==, 1);

  cauri_game_replace (table->game, open_game (table->history, 0, NULL));
  assert_same_record (cauri_game_get_record (table->game), left);
  g_assert_cmpuint (list_games (table->history)->len, ==, 0);

  act_until (table->game, 60);
  restart (table);
  act_until (table->game, TO_THE_END);
  g_assert_cmpuint (count_played (table), ==, 1);
  g_assert_cmpuint (count_files (".cauri"), ==, 1);
}

static void
test_earlier_save_loses_nothing (Table *table, gconstpointer data)
{
  g_autoptr (CauriRecord) early = played (fresh_record ("human,human"), 20, 0);

  cauri_game_replace (table->game, played (reload (early), 60, 0));
  cauri_game_replace (table->game, reload (early));
  start_another (table);

  g_assert_cmpuint (list_games (table->history)->len, ==, 2);
  g_assert_cmpuint (get_game (table->history, 1)->line.n_steps, ==, 80);
  g_assert_true (get_game (table->history, 1)->counts);

  /* Undo in a resumed game leaves no second line. */
  cauri_game_replace (table->game, open_game (table->history, 0, NULL));
  cauri_game_undo (table->game);
  start_another (table);
  g_assert_cmpuint (list_games (table->history)->len, ==, 2);
  g_assert_cmpuint (get_game (table->history, 0)->line.n_steps, <, 20);
}

static void
test_marks (Table *table, gconstpointer data)
{
  g_autoptr (CauriRecord) record = fresh_record ("human,human");

  give_throw (record, 2);
  cauri_game_replace (table->game, reload (record));
  act_until (table->game, 30);
  cauri_game_undo (table->game);
  cauri_game_add_mark (table->game, CAURI_MARK_HINT);
  cauri_game_add_mark (table->game, CAURI_MARK_REVEALED_SEED);
  act_until (table->game, 30);
  start_another (table);
  list_games (table->history);

  cauri_record_free (record);
  record = open_game (table->history, 0, NULL);
  cauri_record_add_mark (record, CAURI_MARK_TAKEOVER);
  cauri_history_add_mark (table->history, record, CAURI_MARK_REVIEW);
  restart (table);

  g_assert_cmpuint (list_games (table->history)->len, ==, 1);
  g_assert_cmpuint (get_game (table->history, 0)->help, ==,
                    CAURI_HELP_GIVEN | CAURI_HELP_UNDO | CAURI_HELP_HINT | CAURI_HELP_REVIEW |
                      CAURI_HELP_REVEALED_SEED | CAURI_HELP_TAKEOVER);
}

static CauriRecord *
won_by_first_seat (const char *seats)
{
  for (guint32 way = 0;; way++)
    {
      g_autoptr (CauriRecord) record = played (fresh_record (seats), TO_THE_END, way);

      if (cauri_state_get_winners (cauri_record_get_state (record)) == 1)
        return g_steal_pointer (&record);
    }
}

static void
test_wins (Table *table, gconstpointer data)
{
  static const char *const tables[] = { "human,beginner", "human,steady,beginner,beginner",
                                        "steady,human", "human,human", "steady,steady" };
  const GArray *games;
  CauriWins wins;

  for (gsize i = 0; i < G_N_ELEMENTS (tables); i++)
    cauri_game_replace (table->game, won_by_first_seat (tables[i]));

  games = list_games (table->history);
  g_assert_cmpuint (games->len, ==, 5);

  wins = cauri_statistics_count_wins (games, cauri_preset_find ("ludo"), NULL);
  g_assert_cmpuint (wins.played, ==, 3);
  g_assert_cmpuint (wins.won, ==, 2);
  g_assert_cmpfloat_with_epsilon (wins.par, 0.5 + 0.25 + 0.5, 1e-9);

  wins = cauri_statistics_count_wins (games, NULL, cauri_player_find ("steady"));
  g_assert_cmpuint (wins.played, ==, 2);
  g_assert_cmpuint (wins.won, ==, 1);
  g_assert_cmpuint (cauri_statistics_count_wins (games, cauri_preset_find ("dog"), NULL).played, ==,
                    0);
}

static void
test_seat_handed_over (void)
{
  g_autoptr (CauriRecord) record = played (fresh_record ("human,steady"), 10, 0);
  CauriSummary summary;

  cauri_record_set_player (record, 0, cauri_player_find ("beginner"));
  cauri_record_set_player (played (record, 100, 0), 0, NULL);
  cauri_summary_init (&summary, played (record, 10, 0));
  g_assert_true (summary.seats[0].player == cauri_player_find ("beginner"));
  g_assert_cmpuint (summary.allies, ==, 0);
}

/* People are told apart by name, so it must be the one that the board shows. */
static void
test_spaces_round_names (void)
{
  CauriSetup setup = setup_of ("ludo", "human,human", NULL, NULL);
  g_autoptr (CauriRecord) record = NULL;
  CauriSummary summary;

  cauri_setup_set_name (&setup, 0, " Ana ", NULL);
  cauri_setup_set_name (&setup, 1, "  ", NULL);
  record = cauri_record_new (&setup);
  cauri_summary_init (&summary, record);
  g_assert_cmpstr (summary.seats[0].name, ==, "Ana");
  g_assert_cmpstr (summary.seats[1].name, ==, "");
}

static void
test_error_rate (Table *table, gconstpointer data)
{
  g_autoptr (CauriRecord) record = played (fresh_record ("human,steady"), TO_THE_END, 0);
  g_autoptr (CauriReview) review = cauri_review_new (record, NULL);
  const CauriErrors *expected = &cauri_review_get_seat (review, 0)->by_person;
  g_autoptr (GArray) errors = NULL;

  cauri_game_replace (table->game, reload (record));
  list_games (table->history);
  await_rates (table->history);

  /* It is not worked out twice. */
  restart (table);
  errors = cauri_statistics_dup_errors (list_games (table->history), NULL);
  g_assert_cmpuint (errors->len, ==, 1);
  g_assert_cmpfloat (expected->loss, >, 0);
  g_assert_cmpfloat (cauri_statistics_get_rate (errors, 1, 10), ==,
                     cauri_errors_get_rate (expected));
}

static void
test_clear (Table *table, gconstpointer data)
{
  act_until (table->game, 10);
  finish (table, fresh_record ("human,steady"));
  g_assert_cmpuint (list_games (table->history)->len, ==, 2);

  /* The finished game on the board does not come back. */
  cauri_history_clear (table->history);
  restart (table);
  g_assert_cmpuint (list_games (table->history)->len, ==, 0);
  start_another (table);
  g_assert_cmpuint (list_games (table->history)->len, ==, 0);
  g_assert_cmpuint (count_files (".cauri"), ==, 0);

  finish (table, fresh_record ("human,steady"));
  g_assert_cmpuint (count_played (table), ==, 1);
}

static void
test_end_missed_by_a_crash (Table *table, gconstpointer data)
{
  get_up (table);
  sit_down (table, played (fresh_record ("human,steady"), TO_THE_END, 0));
  start_another (table);
  g_assert_cmpuint (count_played (table), ==, 1);
}

static void
add (const char *path, void (*test) (Table *, gconstpointer), const char *data)
{
  g_test_add (path, Table, data, set_up, test, NULL);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  use_test_folder ();
  add ("/history/start-touches-nothing", test_start_touches_nothing, NULL);
  add ("/history/finished-is-kept", test_finished_is_kept, NULL);
  add ("/history/counts-once", test_counts_once, NULL);
  add ("/history/first-ending-counts", test_first_ending_counts, NULL);
  add ("/history/typed-seed", test_typed_seed, "abc");
  add ("/history/typed-seed-of-another-game", test_typed_seed, "0123456789abcdef0123456789abcdef");
  add ("/history/unfinished-is-resumed", test_unfinished_is_resumed, NULL);
  add ("/history/earlier-save-loses-nothing", test_earlier_save_loses_nothing, NULL);
  add ("/history/marks", test_marks, NULL);
  add ("/history/wins", test_wins, NULL);
  add ("/history/error-rate", test_error_rate, NULL);
  add ("/history/clear", test_clear, NULL);
  add ("/history/end-missed-by-a-crash", test_end_missed_by_a_crash, NULL);
  g_test_add_func ("/history/spaces-round-names", test_spaces_round_names);
  g_test_add_func ("/history/seat-handed-over", test_seat_handed_over);

  return g_test_run ();
}
