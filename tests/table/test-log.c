/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "game-test-util.h"
#include "table/cauri-log.h"

/* Each line begins with its seat, and a * if it is notable. */
static char *
dup_lines (GListModel *log)
{
  GString *lines = g_string_new (NULL);

  for (guint i = 0; i < g_list_model_get_n_items (log); i++)
    {
      g_autoptr (CauriLogEntry) entry = g_list_model_get_item (log, i);

      g_string_append_printf (lines, "%d%s %s\n", cauri_log_entry_get_seat (entry),
                              cauri_log_entry_is_notable (entry) ? "*" : "",
                              cauri_log_entry_get_text (entry));
    }

  return g_string_free (lines, FALSE);
}

static void
assert_lines (GListModel *log, const char *expected)
{
  g_autofree char *lines = dup_lines (log);

  g_assert_cmpstr (lines, ==, expected);
}

static void
test_follows_the_game (void)
{
  g_autoptr (CauriHost) game = cauri_host_new (
    record_at ("parchis", "human,human", NULL, "9 base base base / 15 base base base"));
  g_autoptr (GListModel) log = cauri_log_new (table_of (game));

  act_until (game, 2);
  assert_lines (log, "0 Yellow: throws 6\n"
                     "0 Yellow: moves from 9 to 15\n"
                     "1* Red: has a pawn captured on 15\n"
                     "0 Yellow: earns a bonus of 20 for the capture\n");

  cauri_host_undo (game);
  assert_lines (log, "0 Yellow: throws 6\n");
}

static void
test_a_bonus_that_cannot_be_played (void)
{
  g_autoptr (CauriHost) game = cauri_host_new (
    record_at ("parchis", "human,human", NULL, "59 base base base / 65 base base base"));
  g_autoptr (GListModel) log = cauri_log_new (table_of (game));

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
  g_autoptr (CauriHost) game = cauri_host_new (record_at ("dog", NULL, NULL, NULL));
  g_autoptr (GListModel) log = cauri_log_new (table_of (game));

  act_until (game, 5);
  assert_lines (log, "-1 The cards are shuffled\n"
                     "-1 A new deal of 6 cards each\n"
                     "0 Blue: picks a card to pass on\n"
                     "1 Bruno: picks a card to pass on\n"
                     "2 Honey: picks a card to pass on\n"
                     "3 Teddy: picks a card to pass on\n"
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
      g_autoptr (CauriHost) game =
        cauri_host_new (record_at (cauri_preset_nth (i)->id, NULL, NULL, NULL));
      g_autoptr (GListModel) told = cauri_log_new (table_of (game));
      g_autoptr (GListModel) rebuilt = NULL;
      g_autofree char *lines = NULL;
      int length = 0;

      g_signal_connect_swapped (told, "items-changed", G_CALLBACK (follow_length), &length);
      act_until (game, 350);

      /* A log that begins while a step is being told does not run ahead of it. */
      if (cauri_table_is_asking (table_of (game)))
        act (game);

      rebuilt = cauri_log_new (table_of (game));
      settle (game);
      lines = dup_lines (told);
      assert_lines (rebuilt, lines);
      g_assert_cmpint (length, ==, CAURI_LOG_LENGTH);
    }
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/log/follows-the-game", test_follows_the_game);
  g_test_add_func ("/log/a-bonus-that-cannot-be-played", test_a_bonus_that_cannot_be_played);
  g_test_add_func ("/log/names-no-hidden-card", test_names_no_hidden_card);
  g_test_add_func ("/log/rebuilds-the-same", test_rebuilds_the_same);

  return g_test_run ();
}
