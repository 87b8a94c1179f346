/* SPDX-License-Identifier: GPL-3.0-or-later */

/* A game in which a person has acted is never shortened, replaced or dropped unless they asked for
 * just that, and the history says nothing untrue of it. */

#include <glib/gstdio.h>
#include <signal.h>

#include "review/cauri-fairness.h"
#include "review/cauri-statistics.h"
#include "store-test-util.h"

#define VICTIM_FLAG "--undo-all-and-die"

static CauriRecord *
copy_board (Sitting *sitting)
{
  return reload (cauri_host_get_record (sitting->game));
}

static gboolean
board_has_mark (Sitting *sitting, const char *mark)
{
  return cauri_record_has_mark (cauri_host_get_record (sitting->game), mark);
}

static void
undo (Sitting *sitting, guint n_times)
{
  for (guint i = 0; i < n_times && cauri_host_can_undo (sitting->game); i++)
    cauri_host_undo (sitting->game);

  settle (sitting->game);
}

/* act_until() always takes the first move, and this the last. */
static void
act_otherwise_until (CauriHost *game, guint n_steps)
{
  for (settle (game); count_steps (game) < n_steps; settle (game))
    {
      const CauriMoveList *moves = cauri_table_get_moves (table_of (game));

      g_assert_true (cauri_table_throw (table_of (game)) ||
                     cauri_table_play (table_of (game), &moves->moves[moves->n_moves - 1]));
    }
}

/* The history has one game, which opens with the steps of @expected. */
static void
assert_only_line (Sitting *sitting, const CauriRecord *expected)
{
  CauriLine line = cauri_line_of (expected);
  g_autoptr (CauriRecord) found = NULL;

  g_assert_cmpuint (list_games (sitting->history)->len, ==, 1);
  found = open_game (sitting->history, 0, NULL);
  g_assert_cmpuint (cauri_record_get_n_steps (found), ==, line.n_steps);
  g_assert_true (cauri_line_leads_to (&line, found));
}

static CauriWins
count_wins (Sitting *sitting, const char *opponent)
{
  CauriSelection selection = { NULL, opponent != NULL ? cauri_player_find (opponent) : NULL, TRUE };

  return sum_career (sitting->history, selection).wins;
}

static void
test_second_store_is_refused (Sitting *sitting, gconstpointer data)
{
  g_autoptr (GError) error = NULL;
  g_autoptr (CauriRecord) left = NULL;

  act_until (sitting->game, 10);
  g_assert_null (cauri_store_open (&error));
  g_assert_error (error, G_IO_ERROR, G_IO_ERROR_BUSY);
  assert_contains (error->message, g_get_user_data_dir ());

  act_until (sitting->game, 20);
  left = copy_board (sitting);
  restart (sitting);
  assert_same_record (cauri_host_get_record (sitting->game), left);
}

/* Neither could take the lock at its start, so the second meets the game of the first later. */
static void
test_folder_had_late (Sitting *sitting, gconstpointer data)
{
  g_autofree char *folder = dup_data_path (NULL);
  g_autofree char *autosave = dup_data_path ("current.cauri");
  g_autoptr (CauriRecord) left = NULL;
  g_auto (Sitting) second = { NULL };

  get_up (sitting);
  g_assert_no_errno (g_remove (autosave));
  g_assert_no_errno (g_remove (folder));
  g_assert_true (g_file_set_contents (folder, "", 0, NULL));
  *sitting = sit_down (NULL);
  second = sit_down (NULL);
  flush (sitting);
  flush (&second);
  g_assert_no_errno (g_remove (folder));

  act_until (sitting->game, 10);
  flush (sitting);
  left = copy_board (sitting);
  act_until (second.game, 20);
  g_assert_false (cauri_store_flush (second.store, NULL));

  get_up (sitting);
  flush (&second);
  assert_only_line (&second, left);
}

static void
test_held_undo_then_quit (Sitting *sitting, gconstpointer data)
{
  g_autoptr (CauriRecord) whole = NULL;

  act_until (sitting->game, 188);
  whole = copy_board (sitting);
  undo (sitting, G_MAXUINT);
  restart (sitting);

  g_assert_cmpuint (count_steps (sitting->game), ==, 0);
  assert_only_line (sitting, whole);
}

static int
undo_all_and_die (void)
{
  Sitting sitting = sit_down (NULL);

  undo (&sitting, G_MAXUINT);

  return raise (SIGKILL);
}

static void
test_held_undo_then_kill (Sitting *sitting, gconstpointer data)
{
  g_autoptr (CauriRecord) whole = NULL;
  g_autoptr (GSubprocess) victim = NULL;

  act_until (sitting->game, 188);
  whole = copy_board (sitting);
  get_up (sitting);

  victim = g_subprocess_new (G_SUBPROCESS_FLAGS_NONE, NULL, "/proc/self/exe", VICTIM_FLAG, NULL);
  g_assert_true (g_subprocess_wait (victim, NULL, NULL));
  g_assert_cmpint (g_subprocess_get_term_sig (victim), ==, SIGKILL);

  *sitting = sit_down (NULL);
  assert_only_line (sitting, whole);
}

/* Nothing new can be written, so the autosave itself has to outlast the undo. */
static void
test_undo_with_a_blocked_history (Sitting *sitting, gconstpointer data)
{
  g_autofree char *folder = dup_data_path ("history");
  g_autoptr (CauriRecord) whole = NULL;

  act_until (sitting->game, 40);
  whole = copy_board (sitting);
  g_assert_true (g_file_set_contents (folder, "", 0, NULL));
  undo (sitting, G_MAXUINT);
  get_up (sitting);

  g_assert_no_errno (g_remove (folder));
  *sitting = sit_down (NULL);
  assert_only_line (sitting, whole);
}

static void
test_resume_undo_and_leave (Sitting *sitting, gconstpointer data)
{
  g_autoptr (CauriRecord) whole = NULL;

  act_until (sitting->game, 67);
  whole = copy_board (sitting);
  start_another (sitting);
  list_games (sitting->history);

  cauri_host_replace (sitting->game, open_game (sitting->history, 0, NULL));
  undo (sitting, 3);
  g_assert_cmpuint (count_steps (sitting->game), <, 67);
  start_another (sitting);
  restart (sitting);
  assert_only_line (sitting, whole);
}

static void
test_undone_and_played_less_far (Sitting *sitting, gconstpointer data)
{
  guint n_undone, n_left;

  act_until (sitting->game, 200);
  n_undone = count_steps (sitting->game);
  undo (sitting, G_MAXUINT);
  act_otherwise_until (sitting->game, 150);
  n_left = count_steps (sitting->game);
  start_another (sitting);

  g_assert_cmpuint (list_games (sitting->history)->len, ==, 2);
  g_assert_cmpuint (get_game (sitting->history, 0)->line.n_steps, ==, n_left);
  g_assert_cmpuint (get_game (sitting->history, 1)->line.n_steps, ==, n_undone);
}

/* Whoever takes a move back and plays on has asked for the old line to go. */
static void
test_undone_and_overtaken (Sitting *sitting, gconstpointer data)
{
  g_autoptr (CauriRecord) left = NULL;
  CauriLine undone;

  act_until (sitting->game, 150);
  undone = cauri_line_of (cauri_host_get_record (sitting->game));
  undo (sitting, G_MAXUINT);
  act_otherwise_until (sitting->game, 200);
  left = copy_board (sitting);
  g_assert_false (cauri_line_leads_to (&undone, left));

  restart (sitting);
  start_another (sitting);
  assert_only_line (sitting, left);
  g_assert_cmpuint (count_files (".cauri"), ==, 1);
}

static void
test_clear_takes_set_aside (Sitting *sitting, gconstpointer data)
{
  static const char *const names[] = { "unreadable-1.cauri", "history/unreadable-1.cauri",
                                       "history/unreadable-1.index" };
  g_autofree char *folder = dup_data_path ("history");

  g_assert_no_errno (g_mkdir (folder, 0700));
  for (gsize i = 0; i < G_N_ELEMENTS (names); i++)
    {
      g_autofree char *path = dup_data_path (names[i]);

      g_assert_true (g_file_set_contents (path, "{\"seats\": [{\"name\": \"Ana", -1, NULL));
      list_games (sitting->history);
      g_assert_true (cauri_history_can_clear (sitting->history));

      cauri_history_clear (sitting->history);
      list_games (sitting->history);
      g_assert_false (g_file_test (path, G_FILE_TEST_EXISTS));
      g_assert_false (cauri_history_can_clear (sitting->history));
    }
}

/* Puts a game against Beginner on the board, @percent of its way, and returns the whole of it. */
static CauriRecord *
begin_game (Sitting *sitting, guint percent)
{
  g_autoptr (CauriRecord) begun = fresh_record ("human,beginner");
  CauriRecord *whole = played (reload (begun), TO_THE_END, 0);

  played (begun, (cauri_record_get_n_steps (whole) - 2) * percent / 100, 0);
  cauri_host_replace (sitting->game, g_steal_pointer (&begun));

  return whole;
}

static void
test_opponent_switched_late (Sitting *sitting, gconstpointer data)
{
  cauri_record_free (begin_game (sitting, 100));
  cauri_host_set_player (sitting->game, 1, cauri_player_find ("expert"));
  act_until (sitting->game, TO_THE_END);

  g_assert_cmpuint (count_wins (sitting, "expert").played, ==, 0);
  g_assert_cmpuint (count_wins (sitting, "beginner").played, ==, 1);
  g_assert_cmpuint (get_game (sitting->history, 0)->help, ==, CAURI_HELP_HANDOVER);
}

static void
test_handover (Sitting *sitting, gconstpointer data)
{
  cauri_record_free (begin_game (sitting, 80));
  cauri_host_set_player (sitting->game, 0, cauri_player_find ("strong"));
  settle (sitting->game);

  g_assert_true (board_has_mark (sitting, CAURI_MARK_HANDOVER));
  g_assert_cmpuint (sum_career (sitting->history, (CauriSelection){ NULL }).assisted.played, ==, 1);
  g_assert_cmpuint (get_game (sitting->history, 0)->help, ==, CAURI_HELP_HANDOVER);
}

static void
test_seats_changed_outside_play (Sitting *sitting, gconstpointer data)
{
  CauriSummary summary;

  cauri_host_set_player (sitting->game, 1, cauri_player_find ("beginner"));
  act_until (sitting->game, TO_THE_END);
  cauri_host_set_player (sitting->game, 0, cauri_player_find ("strong"));
  cauri_host_set_player (sitting->game, 1, NULL);

  cauri_summary_init (&summary, cauri_host_get_record (sitting->game));
  g_assert_cmpuint (summary.help, ==, 0);
  g_assert_cmpuint (cauri_summary_get_people (&summary), ==, 1);
  start_another (sitting);
  g_assert_cmpuint (count_wins (sitting, "beginner").played, ==, 1);
  g_assert_cmpuint (sum_career (sitting->history, (CauriSelection){ NULL }).assisted.played, ==, 0);
}

/* The protocol and older saved games have seat changes without marks. */
static void
test_unmarked_seat_change (void)
{
  g_autoptr (CauriRecord) record = played (fresh_record ("human,beginner"), 60, 0);
  CauriSummary summary;

  cauri_record_set_player (record, 0, cauri_player_find ("strong"));
  cauri_summary_init (&summary, played (record, 40, 0));
  g_assert_cmpuint (summary.help, ==, CAURI_HELP_HANDOVER);
  g_assert_null (summary.seats[0].player);
}

static void
count_call (int *n_calls)
{
  ++*n_calls;
}

static void
test_game_of_another (Sitting *sitting, gconstpointer data)
{
  g_autoptr (CauriRecord) file = played (fresh_record ("human,steady"), TO_THE_END, 0);
  int n_told = 0;

  g_signal_connect_swapped (sitting->store, "kept-out", G_CALLBACK (count_call), &n_told);
  cauri_host_replace (sitting->game, reload (file));
  g_assert_cmpuint (count_wins (sitting, NULL).played, ==, 0);
  g_assert_cmpint (n_told, ==, 1);

  cauri_host_undo (sitting->game);
  cauri_host_redo (sitting->game);
  restart (sitting);
  start_another (sitting);
  g_assert_cmpuint (list_games (sitting->history)->len, ==, 0);
  g_assert_false (cauri_history_can_add (sitting->history));

  cauri_host_replace (sitting->game, reload (file));
  list_games (sitting->history);
  g_assert_true (cauri_history_can_add (sitting->history));
  cauri_history_add (sitting->history);
  restart (sitting);
  g_assert_cmpuint (count_wins (sitting, NULL).played, ==, 1);
  g_assert_false (cauri_history_can_add (sitting->history));

  cauri_history_remove (sitting->history, get_game (sitting->history, 0));
  restart (sitting);
  start_another (sitting);
  g_assert_cmpuint (list_games (sitting->history)->len, ==, 0);
  g_assert_cmpuint (count_files (".cauri"), ==, 0);
}

/* @mark is set after Save As, with no step played. */
static void
test_mark_outlives_its_copy (Sitting *sitting, gconstpointer mark)
{
  g_autoptr (CauriRecord) file = NULL;

  act_until (sitting->game, 20);
  file = copy_board (sitting);
  cauri_host_add_mark (sitting->game, mark);

  for (int time = 0; time < 2; time++)
    {
      cauri_host_replace (sitting->game, reload (file));
      settle (sitting->game);
      g_assert_true (board_has_mark (sitting, mark));
      g_assert_false (board_has_mark (sitting, CAURI_MARK_UNDO));
      start_another (sitting);
      restart (sitting);
    }

  g_assert_cmpuint (list_games (sitting->history)->len, ==, 1);
  g_assert_cmpuint (get_game (sitting->history, 0)->help, !=, 0);
}

static void
test_peek_before_any_step (Sitting *sitting, gconstpointer data)
{
  CauriRecord *file = copy_board (sitting);

  cauri_host_add_mark (sitting->game, CAURI_MARK_REVEALED_SEED);
  cauri_host_replace (sitting->game, file);
  settle (sitting->game);
  g_assert_true (board_has_mark (sitting, CAURI_MARK_REVEALED_SEED));
}

static void
test_going_back_is_undo (Sitting *sitting, gconstpointer data)
{
  g_autoptr (CauriRecord) whole = NULL;
  CauriRecord *file;

  act_until (sitting->game, 20);
  file = copy_board (sitting);
  act_until (sitting->game, 40);
  whole = copy_board (sitting);

  cauri_host_replace (sitting->game, file);
  settle (sitting->game);
  g_assert_true (board_has_mark (sitting, CAURI_MARK_UNDO));
  assert_only_line (sitting, whole);

  act_until (sitting->game, TO_THE_END);
  list_games (sitting->history);
  g_assert_cmpuint (get_game (sitting->history, 0)->help, ==, CAURI_HELP_UNDO);
}

static void
test_going_on_is_no_undo (Sitting *sitting, gconstpointer data)
{
  CauriRecord *file;

  act_until (sitting->game, 20);
  file = copy_board (sitting);
  start_another (sitting);
  cauri_host_replace (sitting->game, file);
  act_until (sitting->game, TO_THE_END);

  g_assert_cmpuint (list_games (sitting->history)->len, ==, 1);
  g_assert_cmpuint (get_game (sitting->history, 0)->help, ==, 0);
}

/* In the verdict on the game on the board, or on all. */
static guint
count_judged_throws (Sitting *sitting, gboolean of_all)
{
  g_autoptr (GArray) report = NULL;
  CauriSummary current;
  guint count = 0;

  cauri_summary_init (&current, cauri_host_get_record (sitting->game));
  report = of_all
             ? cauri_fairness_of_all (list_games (sitting->history), &current, CAURI_SOURCE_DRAWN)
             : cauri_fairness_of_game (&current, CAURI_SOURCE_DRAWN);
  for (guint i = 0; i < report->len; i++)
    count += g_array_index (report, CauriThrower, i).n_throws;

  return count;
}

static void
test_steered_dice_are_left_out (Sitting *sitting, gconstpointer data)
{
  guint n_fair;

  act_until (sitting->game, 100);
  n_fair = count_judged_throws (sitting, FALSE);
  g_assert_cmpuint (n_fair, >=, 50);

  start_another (sitting);
  act_until (sitting->game, 100);
  undo (sitting, 5);
  act_otherwise_until (sitting->game, 120);
  g_assert_cmpuint (count_judged_throws (sitting, FALSE), ==, 0);
  g_assert_cmpuint (count_judged_throws (sitting, TRUE), ==, n_fair);

  start_another (sitting);
  g_assert_cmpuint (count_judged_throws (sitting, TRUE), ==, n_fair);
}

/* The file as `cauri-cli play --seed abc` saves it, or without an id as version 1 allows. */
static CauriRecord *
save_and_open (const CauriRecord *record, gboolean with_id)
{
  g_autofree char *text = dup_record_text (record);
  g_autoptr (GString) file = g_string_new (text);

  if (!with_id)
    g_assert_cmpuint (g_string_replace (file, "\"game_id\"", "\"note\"", 0), ==, 1);

  return cauri_record_parse (file->str, file->len, NULL);
}

static void
test_two_saves_count_once (Sitting *sitting, gconstpointer with_id)
{
  CauriSetup setup = setup_of ("ludo", "human,random", NULL, "abc");
  g_autoptr (CauriRecord) record = cauri_record_new_typed (&setup);

  for (guint32 save = 0; save < 2; save++)
    {
      cauri_host_replace (sitting->game,
                          save_and_open (played (record, 60, save), with_id != NULL));
      act_until (sitting->game, TO_THE_END);
    }

  g_assert_cmpuint (count_wins (sitting, NULL).played, ==, 1);
  g_assert_cmpuint (count_files ("-finished"), ==, 2);
}

int
main (int argc, char **argv)
{
  if (argc == 2 && g_str_equal (argv[1], VICTIM_FLAG))
    return undo_all_and_die ();

  g_test_init (&argc, &argv, NULL);
  use_test_folder ();
  add_sitting ("/keeping/second-store-is-refused", test_second_store_is_refused, NULL);
  add_sitting ("/keeping/folder-had-late", test_folder_had_late, NULL);
  add_sitting ("/keeping/clear-takes-set-aside", test_clear_takes_set_aside, NULL);

  add_sitting ("/keeping/undo/held-then-quit", test_held_undo_then_quit, NULL);
  add_sitting ("/keeping/undo/held-then-kill", test_held_undo_then_kill, NULL);
  add_sitting ("/keeping/undo/blocked-history", test_undo_with_a_blocked_history, NULL);
  add_sitting ("/keeping/undo/resumed-and-left", test_resume_undo_and_leave, NULL);
  add_sitting ("/keeping/undo/played-less-far", test_undone_and_played_less_far, NULL);
  add_sitting ("/keeping/undo/overtaken", test_undone_and_overtaken, NULL);
  add_sitting ("/keeping/undo/steered-dice", test_steered_dice_are_left_out, NULL);

  add_sitting ("/keeping/seats/opponent-switched-late", test_opponent_switched_late, NULL);
  add_sitting ("/keeping/seats/handover", test_handover, NULL);
  add_sitting ("/keeping/seats/changed-outside-play", test_seats_changed_outside_play, NULL);
  g_test_add_func ("/keeping/seats/unmarked-change", test_unmarked_seat_change);

  add_sitting ("/keeping/copies/game-of-another", test_game_of_another, NULL);
  add_sitting ("/keeping/copies/revealed", test_mark_outlives_its_copy, CAURI_MARK_REVEALED_SEED);
  add_sitting ("/keeping/copies/hand-seen", test_mark_outlives_its_copy, CAURI_MARK_TAKEOVER);
  add_sitting ("/keeping/copies/peek-before-any-step", test_peek_before_any_step, NULL);
  add_sitting ("/keeping/copies/going-back-is-undo", test_going_back_is_undo, NULL);
  add_sitting ("/keeping/copies/going-on-is-no-undo", test_going_on_is_no_undo, NULL);
  add_sitting ("/keeping/copies/two-saves", test_two_saves_count_once, "with an id");
  add_sitting ("/keeping/copies/two-saves-without-an-id", test_two_saves_count_once, NULL);

  return g_test_run ();
}
