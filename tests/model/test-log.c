/* SPDX-License-Identifier: GPL-3.0-or-later */

/* What is kept of a game's events: the log and the tally. */

#include "model-test-util.h"
#include "model/cauri-log.h"
#include "model/cauri-tally.h"

/* Each line begins with its seat, and a * if it is notable. */
static char *
dup_lines (CauriLog *log)
{
  GString *lines = g_string_new (NULL);

  for (guint i = 0; i < g_list_model_get_n_items (G_LIST_MODEL (log)); i++)
    {
      g_autoptr (CauriLogEntry) entry = g_list_model_get_item (G_LIST_MODEL (log), i);

      g_string_append_printf (lines, "%d%s %s\n", cauri_log_entry_get_seat (entry),
                              cauri_log_entry_is_notable (entry) ? "*" : "",
                              cauri_log_entry_get_text (entry));
    }

  return g_string_free (lines, FALSE);
}

static void
assert_lines (CauriLog *log, const char *expected)
{
  g_autofree char *lines = dup_lines (log);

  g_assert_cmpstr (lines, ==, expected);
}

static void
test_follows_the_game (void)
{
  g_autoptr (CauriGame) game = cauri_game_new (
    record_at ("parchis", "human,human", NULL, "9 base base base / 15 base base base"));
  g_autoptr (CauriLog) log = cauri_log_new (game);

  act_until (game, 2);
  assert_lines (log, "0 Yellow: throws 6\n"
                     "0 Yellow: moves from 9 to 15\n"
                     "1* Red: has a pawn captured on 15\n"
                     "0 Yellow: earns a bonus of 20 for the capture\n");

  cauri_game_undo (game);
  assert_lines (log, "0 Yellow: throws 6\n");
}

static void
test_a_bonus_that_cannot_be_played (void)
{
  g_autoptr (CauriGame) game = cauri_game_new (
    record_at ("parchis", "human,human", NULL, "59 base base base / 65 base base base"));
  g_autoptr (CauriLog) log = cauri_log_new (game);

  act_until (game, 2);
  assert_lines (log, "0 Yellow: throws 6\n"
                     "0 Yellow: moves from 59 to 65\n"
                     "1* Red: has a pawn captured on 65\n"
                     "0 Yellow: cannot play the bonus of 20. "
                     "That is too far for a pawn with 11 steps left.\n"
                     "0 Yellow: earns another throw for the 6\n");
}

static void
test_names_no_hidden_card (void)
{
  g_autoptr (CauriGame) game = cauri_game_new (record_at ("dog", NULL, NULL, NULL));
  g_autoptr (CauriLog) log = cauri_log_new (game);

  act_until (game, 5);
  assert_lines (log, "-1 The cards are shuffled\n"
                     "-1 A new deal of 6 cards each\n"
                     "0 Blue: picks a card to pass on\n"
                     "1 Red: picks a card to pass on\n"
                     "2 Green: picks a card to pass on\n"
                     "3 Yellow: picks a card to pass on\n"
                     "-1 The picked cards are passed on\n");
}

static void
follow_length (int *length, guint position, guint removed, guint added)
{
  *length += (int) added - (int) removed;
  g_assert_cmpint (*length, <=, CAURI_LOG_LENGTH);
}

static void
test_rebuilds_the_same (void)
{
  for (int i = 0; cauri_preset_nth (i) != NULL; i++)
    {
      g_autoptr (CauriGame) game =
        cauri_game_new (record_at (cauri_preset_nth (i)->id, NULL, NULL, NULL));
      g_autoptr (CauriLog) told = cauri_log_new (game);
      g_autoptr (CauriLog) rebuilt = NULL;
      g_autofree char *lines = NULL;
      int length = 0;

      g_signal_connect_swapped (told, "items-changed", G_CALLBACK (follow_length), &length);
      act_until (game, 350);

      /* A log that begins while a step is being told does not run ahead of it. */
      if (cauri_game_is_asking (game))
        act (game);

      rebuilt = cauri_log_new (game);
      settle (game);
      lines = dup_lines (told);
      assert_lines (rebuilt, lines);
      g_assert_cmpint (length, ==, CAURI_LOG_LENGTH);
    }
}

static void
assert_tally (const CauriRecord *record, CauriSeat seat, CauriSeatTally expected)
{
  CauriTally tally;

  cauri_tally_init (&tally, record);
  g_assert_cmpmem (&tally.seats[seat], sizeof expected, &expected, sizeof expected);
}

static void
test_tally_of_dice (void)
{
  g_autoptr (CauriRecord) record =
    record_at ("parchis", "human,human", NULL, "9 base base base / 15 base base base");

  give_throw (record, 6);
  play_text (record, "play 6: 0 walk 9 15 +6");
  play_text (record, "play bonus: 0 walk 15 35 +20");
  give_throw (record, 5);
  play_text (record, "play 5: 0 enter base 5");
  give_throw (record, 1);

  assert_tally (record, 0,
                (CauriSeatTally){ .throws = 2, .sixes = 1, .cells_walked = 26, .captures = 1 });
  assert_tally (record, 1, (CauriSeatTally){ .throws = 1, .pawns_lost = 1 });
}

static void
test_tally_of_cards (void)
{
  CauriSetup setup = setup_of ("keezen", "human,human", NULL, NULL);
  CauriHand hands[] = { { 1, { CAURI_CARD_FOUR } }, { 2, { 2, 3 } } };
  CauriStart start = { 0, "10 6 base base / base base base base", hands };
  g_autoptr (CauriRecord) record = cauri_record_new_full (&setup, &start, NULL);

  play_text (record, "play 4: 0 walk 10 6 -4");
  play_text (record, "play fold");

  assert_tally (record, 0,
                (CauriSeatTally){ .cells_walked = 4, .pawns_lost = 1, .cards_played = 1 });
  assert_tally (record, 1, (CauriSeatTally){ .hands_folded = 1 });
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/log/follows-the-game", test_follows_the_game);
  g_test_add_func ("/log/a-bonus-that-cannot-be-played", test_a_bonus_that_cannot_be_played);
  g_test_add_func ("/log/names-no-hidden-card", test_names_no_hidden_card);
  g_test_add_func ("/log/rebuilds-the-same", test_rebuilds_the_same);
  g_test_add_func ("/tally/dice", test_tally_of_dice);
  g_test_add_func ("/tally/cards", test_tally_of_cards);

  return g_test_run ();
}
