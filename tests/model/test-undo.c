/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "model-test-util.h"

/* After 7 steps, the person's first choice; steps 0 to 3 were theirs, but left none. */
static CauriGame *
new_game (void)
{
  return cauri_game_new (record_at ("parchis", "human,steady", NULL, NULL));
}

static void
test_goes_to_a_real_decision (void)
{
  g_autoptr (CauriGame) game = new_game ();
  g_autoptr (CauriRecord) before = NULL;

  g_assert_false (cauri_game_can_undo (game));
  act_until (game, 7);
  g_assert_cmpint (cauri_game_get_moves (game)->n_moves, ==, 2);
  act_until (game, 11);
  before = cauri_record_copy (cauri_game_get_record (game));

  cauri_game_undo (game);
  g_assert_cmpuint (count_steps (game), ==, 7);
  g_assert_true (cauri_game_is_asking (game));

  /* The same dice and the same answers come again. */
  act_until (game, 11);
  cauri_record_add_mark (before, CAURI_MARK_UNDO);
  assert_same_record (cauri_game_get_record (game), before);
  g_assert_false (cauri_game_can_redo (game));
}

static void
test_goes_back_past_automatic_steps (void)
{
  g_autoptr (CauriGame) game = new_game ();
  static const guint stops[] = { 7, 6, 3, 2, 1, 0 };

  g_object_set (game, "auto-throw", TRUE, "auto-move", TRUE, NULL);
  settle (game);
  act (game);

  for (gsize i = 0; i < G_N_ELEMENTS (stops); i++)
    {
      cauri_game_undo (game);
      drain ();
      g_assert_cmpuint (count_steps (game), ==, stops[i]);
      g_assert_true (cauri_game_is_asking (game));
    }

  g_assert_false (cauri_game_can_undo (game));
  act_until (game, 1);
  g_assert_cmpuint (count_steps (game), ==, 7);
}

static void
test_redo (void)
{
  g_autoptr (CauriGame) game = cauri_game_new (record_at ("dog", NULL, NULL, NULL));
  g_autoptr (CauriRecord) before = NULL;
  int n_undone = 0;

  act_until (game, 60);
  before = cauri_record_copy (cauri_game_get_record (game));
  for (; cauri_game_can_undo (game); n_undone++)
    cauri_game_undo (game);

  g_assert_cmpuint (count_steps (game), ==, 1);
  cauri_game_add_mark (game, CAURI_MARK_HINT);
  for (; cauri_game_can_redo (game); n_undone--)
    cauri_game_redo (game);

  g_assert_cmpint (n_undone, ==, 0);
  cauri_record_add_mark (before, CAURI_MARK_UNDO);
  cauri_record_add_mark (before, CAURI_MARK_HINT);
  assert_same_record (cauri_game_get_record (game), before);
}

static void
count_call (int *count)
{
  ++*count;
}

static void
test_properties (void)
{
  g_autoptr (CauriGame) game = new_game ();
  int n_undo = 0;
  int n_redo = 0;
  gboolean can_undo;
  gboolean can_redo;

  g_signal_connect_swapped (game, "notify::can-undo", G_CALLBACK (count_call), &n_undo);
  g_signal_connect_swapped (game, "notify::can-redo", G_CALLBACK (count_call), &n_redo);
  act_until (game, 3);
  cauri_game_undo (game);
  g_object_get (game, "can-undo", &can_undo, "can-redo", &can_redo, NULL);
  g_assert_true (can_undo && can_redo);

  cauri_game_replace (game, record_at ("ludo", NULL, NULL, NULL));
  g_object_get (game, "can-undo", &can_undo, "can-redo", &can_redo, NULL);
  g_assert_false (can_undo || can_redo);
  g_assert_cmpint (n_undo, ==, 2);
  g_assert_cmpint (n_redo, ==, 2);
}

static void
test_wins_again (void)
{
  g_autoptr (CauriGame) game =
    cauri_game_new (record_at ("ludo", "human,steady", NULL, "51 home home home / 9 9 9 9"));
  int n_endings = 0;

  g_signal_connect_swapped (game, "over", G_CALLBACK (count_call), &n_endings);
  act_until (game, 2);
  cauri_game_undo (game);
  g_assert_true (cauri_game_is_asking (game));

  /* A redo jumps to the end, and does not tell it. */
  cauri_game_redo (game);
  drain ();
  g_assert_cmpint (n_endings, ==, 1);

  cauri_game_undo (game);
  act_until (game, 2);
  g_assert_cmpint (n_endings, ==, 2);
  g_assert_cmpuint (count_steps (game), ==, 2);
}

static void
test_from_a_listener (void)
{
  g_autoptr (CauriGame) game = new_game ();

  act_until (game, 7);
  g_signal_connect (game, "thrown", G_CALLBACK (cauri_game_undo), NULL);
  act (game);
  settle (game);

  g_assert_cmpuint (count_steps (game), ==, 7);
  g_assert_cmpmem (cauri_game_get_told_pawns (game), sizeof (CauriPawns),
                   &cauri_game_get_state (game)->pawns, sizeof (CauriPawns));
}

static void
test_after_resuming (void)
{
  g_autoptr (CauriGame) game = new_game ();

  act_until (game, 11);
  cauri_game_add_mark (game, CAURI_MARK_HINT);
  cauri_game_replace (game, reload (cauri_game_get_record (game)));
  g_assert_true (cauri_record_is_assisted (cauri_game_get_record (game)));

  cauri_game_undo (game);
  g_assert_cmpuint (count_steps (game), ==, 7);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/undo/goes-to-a-real-decision", test_goes_to_a_real_decision);
  g_test_add_func ("/undo/goes-back-past-automatic-steps", test_goes_back_past_automatic_steps);
  g_test_add_func ("/undo/redo", test_redo);
  g_test_add_func ("/undo/properties", test_properties);
  g_test_add_func ("/undo/wins-again", test_wins_again);
  g_test_add_func ("/undo/from-a-listener", test_from_a_listener);
  g_test_add_func ("/undo/after-resuming", test_after_resuming);

  return g_test_run ();
}
