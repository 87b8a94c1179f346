/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "model-test-util.h"
#include "model/cauri-think.h"

/* Seat 0's first throw, a 6, captures on 15. */
#define CAPTURE "9 base base base / 15 base base base"

static void
note_signal (CauriGame *game, GString *heard)
{
  g_string_append_printf (heard, "%s ",
                          g_signal_name (g_signal_get_invocation_hint (game)->signal_id));
}

static void
note_event (CauriGame *game, const CauriEvent *event, GString *heard)
{
  note_signal (game, heard);
}

static void
listen_to (CauriGame *game, GString *heard)
{
  static const char *const with_event[] = {
    "thrown", "dealt",  "played",   "moved",        "captured",
    "lapsed", "earned", "finished", "turn-changed", "over",
  };

  for (gsize i = 0; i < G_N_ELEMENTS (with_event); i++)
    g_signal_connect (game, with_event[i], G_CALLBACK (note_event), heard);

  g_signal_connect (game, "stepped", G_CALLBACK (note_signal), heard);
  g_signal_connect (game, "reset", G_CALLBACK (note_signal), heard);
}

static void
assert_heard (GString *heard, const char *signals)
{
  g_assert_cmpstr (heard->str, ==, signals);
  g_string_truncate (heard, 0);
}

static void
test_signals_of_dice (void)
{
  g_autoptr (CauriGame) game = cauri_game_new (record_at ("parchis", "human,human", NULL, CAPTURE));
  g_autoptr (GString) heard = g_string_new (NULL);
  CauriMove pass = { CAURI_USE_PASS };

  listen_to (game, heard);
  act_until (game, 2);
  assert_heard (heard, "stepped thrown stepped moved captured earned ");

  g_assert_true (cauri_game_play (game, &pass));
  settle (game);
  assert_heard (heard, "stepped lapsed earned ");

  g_signal_connect (game, "event", G_CALLBACK (note_event), heard);
  g_signal_connect (game, "changed", G_CALLBACK (note_signal), heard);
  act_until (game, 5);
  assert_heard (heard, "stepped changed event thrown changed "
                       "stepped changed event moved event turn-changed changed ");
}

static void
test_signals_of_cards (void)
{
  g_autoptr (CauriGame) game = cauri_game_new (record_at ("dog", NULL, NULL, NULL));
  g_autoptr (GString) heard = g_string_new (NULL);

  listen_to (game, heard);
  g_assert_false (cauri_game_is_asking (game));
  settle (game);
  assert_heard (heard, "stepped dealt dealt turn-changed ");

  act_until (game, 2);
  assert_heard (heard, "stepped played turn-changed stepped played turn-changed "
                       "stepped played turn-changed stepped played played turn-changed ");
}

static void
test_signals_of_the_end (void)
{
  g_autoptr (CauriGame) game =
    cauri_game_new (record_at ("ludo", "human,steady", NULL, "51 home home home / 9 9 9 9"));
  g_autoptr (GString) heard = g_string_new (NULL);

  listen_to (game, heard);
  act_until (game, 2);
  assert_heard (heard, "stepped thrown stepped moved finished over ");
  g_assert_false (cauri_game_is_asking (game));
  g_assert_false (g_main_context_pending (NULL));
}

static void
test_holds (void)
{
  g_autoptr (CauriGame) game = cauri_game_new (record_at ("parchis", "human,human", NULL, CAPTURE));
  g_autoptr (GString) heard = g_string_new (NULL);

  act_until (game, 1);
  listen_to (game, heard);
  g_signal_connect (game, "moved", G_CALLBACK (cauri_game_hold), NULL);
  g_signal_connect (game, "moved", G_CALLBACK (cauri_game_hold), NULL);
  act (game);
  g_assert_cmpint (cauri_game_get_told_pawns (game)->cells[0][0], ==, 9);

  for (int hold = 0; hold < 2; hold++)
    {
      drain ();
      g_assert_cmpstr (heard->str, ==, "stepped moved ");
      g_assert_true (cauri_game_is_telling (game));
      g_assert_false (cauri_game_is_asking (game));
      g_assert_cmpint (cauri_game_get_told_pawns (game)->cells[0][0], ==, 15);
      g_assert_cmpint (cauri_game_get_told_pawns (game)->cells[1][0], ==, 15);
      cauri_game_release (game);
    }

  settle (game);
  g_assert_cmpint (cauri_game_get_told_pawns (game)->cells[1][0], ==, CAURI_CELL_BASE);
}

static void
test_hold_outlives_a_reset (void)
{
  g_autoptr (CauriGame) game = cauri_game_new (record_at ("ludo", NULL, NULL, NULL));

  cauri_game_hold (game);
  cauri_game_replace (game, record_at ("ludo", "random,random", NULL, NULL));
  drain ();
  g_assert_cmpuint (count_steps (game), ==, 0);

  cauri_game_release (game);
  drain ();
  g_assert_cmpuint (count_steps (game), >, 0);
}

static void
test_one_throw_however_hammered (void)
{
  g_autoptr (CauriGame) game = cauri_game_new (record_at ("parchis", NULL, NULL, NULL));

  g_assert_false (cauri_game_play (game, &(CauriMove){ CAURI_USE_PASS }));
  g_assert_true (cauri_game_throw (game));
  for (int i = 0; i < 20; i++)
    {
      g_assert_false (cauri_game_throw (game));
      g_main_context_iteration (NULL, FALSE);
    }

  g_assert_false (cauri_game_play (game, &(CauriMove){ CAURI_USE_PASS }));
  g_assert_cmpuint (count_steps (game), ==, 1);
}

static void
test_nothing_runs_while_asking (void)
{
  g_autoptr (CauriGame) game = cauri_game_new (record_at ("keezbord", NULL, NULL, NULL));

  act_until (game, 30);
  drain ();
  g_assert_true (cauri_game_is_asking (game));
  g_assert_null (g_main_context_find_source_by_user_data (NULL, game));
}

static void
test_automatic_steps (void)
{
  g_autoptr (CauriGame) game = cauri_game_new (record_at ("parchis", "human,human", NULL, NULL));

  g_object_set (game, "auto-throw", TRUE, NULL);
  g_assert_false (cauri_game_throw (game));
  settle (game);
  g_assert_cmpuint (count_steps (game), ==, 1);

  /* The 6 and the 1 leave no choice, but the next seat's 5 does. */
  g_object_set (game, "auto-move", TRUE, NULL);
  settle (game);
  g_assert_cmpuint (count_steps (game), ==, 5);
  g_assert_cmpint (cauri_game_get_moves (game)->n_moves, ==, 2);
}

/* Workers see only a view, and must come to the same game as one thread that plays it through. */
static void
test_computers_play_alike (void)
{
  g_autofree CauriMoveList *scratch = g_new (CauriMoveList, 1);

  for (int i = 0; cauri_preset_nth (i) != NULL; i++)
    {
      g_autoptr (CauriRecord) record =
        record_at (cauri_preset_nth (i)->id, "steady,random,steady,random", NULL, NULL);
      g_autoptr (CauriGame) game = cauri_game_new (cauri_record_copy (record));

      settle (game);
      while (!is_over (record))
        cauri_think_and_step (record, scratch, NULL, NULL);

      assert_same_record (cauri_game_get_record (game), record);
      g_assert_cmpmem (cauri_game_get_told_pawns (game), sizeof (CauriPawns),
                       &cauri_record_get_state (record)->pawns, sizeof (CauriPawns));
      g_assert_false (cauri_game_can_undo (game));
    }
}

/* Seat 1, a computer player, has a choice to think about. */
static CauriGame *
new_thinking_game (void)
{
  g_autoptr (CauriGame) game = cauri_game_new (record_at ("parchis", "human,steady", NULL, NULL));

  act_until (game, 3);
  act (game);
  while (count_steps (game) < 5)
    g_main_context_iteration (NULL, TRUE);

  g_assert_cmpint (cauri_game_get_moves (game)->n_moves, ==, 2);

  return g_steal_pointer (&game);
}

static void
test_late_answers_are_dropped (void)
{
  g_autoptr (CauriGame) replaced = new_thinking_game ();
  g_autoptr (CauriGame) undone = NULL;
  g_autoptr (CauriGame) taken_over = NULL;

  cauri_game_replace (replaced, record_at ("ludo", NULL, NULL, NULL));
  undone = new_thinking_game ();
  cauri_game_undo (undone);
  taken_over = new_thinking_game ();
  cauri_game_set_player (taken_over, 1, NULL);
  g_object_unref (new_thinking_game ());

  await_workers ();
  g_assert_cmpuint (count_steps (replaced), ==, 0);
  g_assert_cmpuint (count_steps (undone), ==, 3);
  g_assert_cmpuint (count_steps (taken_over), ==, 5);
  g_assert_true (cauri_game_is_asking (taken_over));
}

static void
replace_game (CauriGame *game)
{
  g_signal_handlers_disconnect_by_func (game, replace_game, NULL);
  cauri_game_replace (game, record_at ("ludo", NULL, NULL, NULL));
}

static void
test_listeners_may_replace_the_game (void)
{
  static const char *const cases[][2] = {
    { "stepped", "reset stepped " },        { "changed", "stepped reset " },
    { "event", "stepped reset " },          { "moved", "stepped reset " },
    { "captured", "stepped moved reset " },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autoptr (CauriGame) game =
        cauri_game_new (record_at ("parchis", "human,human", NULL, CAPTURE));
      g_autoptr (GString) heard = g_string_new (NULL);

      act_until (game, 1);
      g_signal_connect (game, cases[i][0], G_CALLBACK (replace_game), NULL);
      listen_to (game, heard);
      act (game);
      drain ();

      assert_heard (heard, cases[i][1]);
      g_assert_true (cauri_game_is_asking (game));
      g_assert_cmpint (cauri_game_get_told_pawns (game)->cells[0][0], ==, CAURI_CELL_BASE);
    }
}

static void
test_listeners_may_drop_the_game (void)
{
  CauriGame *game = cauri_game_new (record_at ("parchis", "steady,steady", NULL, NULL));

  g_object_add_weak_pointer (G_OBJECT (game), (gpointer *) &game);
  g_signal_connect (game, "moved", G_CALLBACK (g_object_unref), NULL);
  drain ();
  g_assert_null (game);
}

static void
test_seat_handed_over (void)
{
  g_autoptr (CauriGame) game = cauri_game_new (record_at ("keezen", NULL, NULL, NULL));

  act_until (game, 10);
  cauri_game_set_player (game, 2, NULL);
  cauri_game_set_player (game, 0, cauri_player_find ("random"));
  g_assert_false (cauri_game_is_asking (game));
  g_assert_false (cauri_game_can_undo (game));

  settle (game);
  g_assert_cmpint (cauri_game_get_state (game)->turn, ==, 2);

  cauri_game_set_player (game, 2, cauri_player_find ("steady"));
  settle (game);
  g_assert_true (is_over (cauri_game_get_record (game)));
}

static CauriGame *
new_game_with_a_winner (void)
{
  CauriGame *game = cauri_game_new (record_at ("ludo", "human,steady,random", "play-on=yes",
                                               "51 home home home / 14 15 16 17 / 30 31 32 33"));

  act_until (game, 1);
  g_assert_false (cauri_game_can_skip (game));
  act (game);
  g_assert_true (cauri_game_can_skip (game));

  return game;
}

static void
test_skip (void)
{
  g_autoptr (CauriGame) watched = new_game_with_a_winner ();
  g_autoptr (CauriGame) skipped = NULL;
  g_autoptr (CauriRecord) begun = cauri_record_copy (cauri_game_get_record (watched));
  g_autoptr (GString) heard = g_string_new (NULL);

  settle (watched);
  skipped = cauri_game_new (g_steal_pointer (&begun));
  listen_to (skipped, heard);
  cauri_game_skip (skipped);
  g_assert_false (cauri_game_can_skip (skipped));
  settle (skipped);

  g_assert_true (g_str_has_suffix (heard->str, "reset "));
  g_assert_null (strstr (heard->str, "stepped"));
  assert_same_record (cauri_game_get_record (skipped), cauri_game_get_record (watched));
}

static void
test_undo_stops_a_skip (void)
{
  g_autoptr (CauriGame) game = new_game_with_a_winner ();

  cauri_game_skip (game);
  cauri_game_undo (game);
  await_workers ();
  g_assert_cmpuint (count_steps (game), ==, 1);
}

static void
assert_recent (CauriGame *game, const char *expected)
{
  g_autoptr (GArray) events = cauri_game_dup_recent_moves (game);
  g_autoptr (GString) found = g_string_new (NULL);

  for (guint i = 0; i < events->len; i++)
    g_string_append_printf (found, "%d ", g_array_index (events, CauriEvent, i).to);

  g_assert_cmpstr (found->str, ==, expected);
}

static void
test_recent_moves (void)
{
  g_autoptr (CauriGame) game =
    cauri_game_new (record_at ("parchis", "human,steady,steady", NULL,
                               "5 home home home / 22 home home home / 39 home home home"));

  act_until (game, 3);
  assert_recent (game, "");

  act (game);
  while (count_steps (game) < 8)
    g_main_context_iteration (NULL, TRUE);

  /* The second computer player has moved, but that is not told yet. */
  assert_recent (game, "27 ");
  settle (game);
  assert_recent (game, "27 44 ");

  act_until (game, 9);
  assert_recent (game, "27 44 ");
  act (game);
  assert_recent (game, "");
}

static void
test_real_dice (void)
{
  g_autoptr (CauriGame) game =
    cauri_game_new (record_at ("parchis", "steady,human", NULL, CAPTURE));
  const CauriThrow two = { 1, { 2 } };

  g_object_set (game, "real-dice", TRUE, "auto-throw", TRUE, NULL);
  settle (game);
  g_assert_true (cauri_game_is_asking (game));
  g_assert_cmpuint (cauri_record_get_n_steps (cauri_game_get_record (game)), ==, 0);

  g_assert_false (cauri_game_throw (game));
  g_assert_false (cauri_game_enter_throw (game, &(CauriThrow){ 1, { 7 } }));
  g_assert_true (cauri_game_enter_throw (game, &two));
  settle (game);
  g_assert_cmpstr (cauri_position_to_text (cauri_game_get_state (game)).text, ==,
                   "11 base base base / 15 base base base");
  g_assert_cmpuint (cauri_record_count_given (cauri_game_get_record (game)), ==, 1);

  cauri_game_undo (game);
  g_assert_cmpuint (cauri_record_get_n_steps (cauri_game_get_record (game)), ==, 0);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/game/signals-of-dice", test_signals_of_dice);
  g_test_add_func ("/game/signals-of-cards", test_signals_of_cards);
  g_test_add_func ("/game/signals-of-the-end", test_signals_of_the_end);
  g_test_add_func ("/game/holds", test_holds);
  g_test_add_func ("/game/hold-outlives-a-reset", test_hold_outlives_a_reset);
  g_test_add_func ("/game/one-throw-however-hammered", test_one_throw_however_hammered);
  g_test_add_func ("/game/nothing-runs-while-asking", test_nothing_runs_while_asking);
  g_test_add_func ("/game/automatic-steps", test_automatic_steps);
  g_test_add_func ("/game/computers-play-alike", test_computers_play_alike);
  g_test_add_func ("/game/late-answers-are-dropped", test_late_answers_are_dropped);
  g_test_add_func ("/game/listeners-may-replace-the-game", test_listeners_may_replace_the_game);
  g_test_add_func ("/game/listeners-may-drop-the-game", test_listeners_may_drop_the_game);
  g_test_add_func ("/game/seat-handed-over", test_seat_handed_over);
  g_test_add_func ("/game/skip", test_skip);
  g_test_add_func ("/game/undo-stops-a-skip", test_undo_stops_a_skip);
  g_test_add_func ("/game/recent-moves", test_recent_moves);

  g_test_add_func ("/game/real-dice", test_real_dice);

  return g_test_run ();
}
