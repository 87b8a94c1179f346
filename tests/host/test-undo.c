/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "game-test-util.h"

/* After 7 steps, the person's first choice; steps 0 to 3 were theirs, but left none. */
static CauriHost *
new_game (void)
{
  return cauri_host_new (record_at ("parchis", "human,steady", NULL, NULL));
}

static void
test_goes_to_a_real_decision (void)
{
  g_autoptr (CauriHost) game = new_game ();
  g_autoptr (CauriRecord) before = NULL;

  g_assert_false (cauri_host_can_undo (game));
  act_until (game, 7);
  g_assert_cmpint (cauri_table_get_moves (table_of (game))->n_moves, ==, 2);
  act_until (game, 11);
  before = cauri_record_copy (cauri_host_get_record (game));

  cauri_host_undo (game);
  g_assert_cmpuint (count_steps (game), ==, 7);
  g_assert_true (cauri_table_is_asking (table_of (game)));

  /* The same dice and the same answers come again. */
  act_until (game, 11);
  cauri_record_add_mark (before, CAURI_MARK_UNDO);
  assert_same_record (cauri_host_get_record (game), before);
  g_assert_false (cauri_host_can_redo (game));
}

static void
test_goes_back_past_automatic_steps (void)
{
  g_autoptr (CauriHost) game = new_game ();
  static const guint stops[] = { 7, 6, 3, 2, 1, 0 };

  g_object_set (game, "auto-throw", TRUE, "auto-move", TRUE, NULL);
  settle (game);
  act (game);

  for (gsize i = 0; i < G_N_ELEMENTS (stops); i++)
    {
      cauri_host_undo (game);
      drain ();
      g_assert_cmpuint (count_steps (game), ==, stops[i]);
      g_assert_true (cauri_table_is_asking (table_of (game)));
    }

  g_assert_false (cauri_host_can_undo (game));
  act_until (game, 1);
  g_assert_cmpuint (count_steps (game), ==, 7);
}

static void
test_redo (void)
{
  g_autoptr (CauriHost) game = cauri_host_new (record_at ("dog", NULL, NULL, NULL));
  g_autoptr (CauriRecord) before = NULL;
  int n_undone = 0;

  act_until (game, 60);
  before = cauri_record_copy (cauri_host_get_record (game));
  for (; cauri_host_can_undo (game); n_undone++)
    cauri_host_undo (game);

  g_assert_cmpuint (count_steps (game), ==, 1);
  cauri_host_add_mark (game, CAURI_MARK_HINT);
  for (; cauri_host_can_redo (game); n_undone--)
    cauri_host_redo (game);

  g_assert_cmpint (n_undone, ==, 0);
  cauri_record_add_mark (before, CAURI_MARK_UNDO);
  cauri_record_add_mark (before, CAURI_MARK_HINT);
  assert_same_record (cauri_host_get_record (game), before);
}

static void
test_a_new_game_forgets (void)
{
  g_autoptr (CauriHost) game = new_game ();

  act_until (game, 3);
  cauri_host_undo (game);
  g_assert_true (cauri_host_can_undo (game) && cauri_host_can_redo (game));

  cauri_host_replace (game, record_at ("ludo", NULL, NULL, NULL));
  g_assert_false (cauri_host_can_undo (game) || cauri_host_can_redo (game));
}

static void
test_wins_again (void)
{
  g_autoptr (CauriHost) game =
    cauri_host_new (record_at ("ludo", "human,steady", NULL, "51 home home home / 9 9 9 9"));
  int n_endings = 0;

  count_told (game, CAURI_EVENT_OVER, &n_endings);
  act_until (game, 2);
  cauri_host_undo (game);
  g_assert_true (cauri_table_is_asking (table_of (game)));

  /* A redo jumps to the end, and does not tell it. */
  cauri_host_redo (game);
  drain ();
  g_assert_cmpint (n_endings, ==, 1);

  cauri_host_undo (game);
  act_until (game, 2);
  g_assert_cmpint (n_endings, ==, 2);
  g_assert_cmpuint (count_steps (game), ==, 2);
}

static void
test_from_a_listener (void)
{
  g_autoptr (CauriHost) game = new_game ();

  act_until (game, 7);
  g_signal_connect_swapped (table_of (game), "event", G_CALLBACK (cauri_host_undo), game);
  act (game);
  settle (game);

  g_assert_cmpuint (count_steps (game), ==, 7);
  g_assert_cmpmem (told_pawns (game), sizeof (CauriPawns), &cauri_host_get_state (game)->pawns,
                   sizeof (CauriPawns));
}

static void
test_after_resuming (void)
{
  g_autoptr (CauriHost) game = new_game ();

  act_until (game, 11);
  cauri_host_add_mark (game, CAURI_MARK_HINT);
  cauri_host_replace (game, reload (cauri_host_get_record (game)));
  g_assert_true (cauri_record_is_assisted (cauri_host_get_record (game)));

  cauri_host_undo (game);
  g_assert_cmpuint (count_steps (game), ==, 7);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/undo/goes-to-a-real-decision", test_goes_to_a_real_decision);
  g_test_add_func ("/undo/goes-back-past-automatic-steps", test_goes_back_past_automatic_steps);
  g_test_add_func ("/undo/redo", test_redo);
  g_test_add_func ("/undo/a-new-game-forgets", test_a_new_game_forgets);
  g_test_add_func ("/undo/wins-again", test_wins_again);
  g_test_add_func ("/undo/from-a-listener", test_from_a_listener);
  g_test_add_func ("/undo/after-resuming", test_after_resuming);

  return g_test_run ();
}
