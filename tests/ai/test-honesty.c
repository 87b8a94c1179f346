/* SPDX-License-Identifier: GPL-3.0-or-later */

/* No player's choice depends on anything but what its seat may know, and its seed. */

#include "ai-test-util.h"

enum
{
  N_POSITIONS = 4,
  MOVES_BETWEEN = 23,
};

static int
choose (const CauriPlayer *player, const CauriState *state, CauriMoveList *moves, int n_threads)
{
  CauriView view;
  int choice;

  cauri_view_init (&view, state, state->turn);
  cauri_list_moves (state, moves);
  choice = cauri_player_choose_on_threads (player, &view, moves, 7, n_threads, NULL);
  g_assert_cmpint (choice, >=, 0);
  g_assert_cmpint (choice, <, moves->n_moves);

  return choice;
}

static void
test_hidden_cards (gconstpointer preset)
{
  g_autofree CauriMoveList *moves = g_new (CauriMoveList, 1);
  CauriRandom random = cauri_random_new (1, 0);
  int n_redealt = 0;
  CauriRules rules;
  CauriState state;

  init_usual_rules (&rules, preset);
  cauri_state_init (&state, &rules, 0);

  for (int i = 0; i < N_POSITIONS; i++)
    {
      CauriState other;
      CauriView view;

      /* The second move of a game with an exchange is a gift, made while another lies hidden. */
      g_assert_true (play_to_choice (&state, i == 0 ? 1 : MOVES_BETWEEN, &random, moves));
      cauri_view_init (&view, &state, state.turn);
      cauri_view_imagine (&view, cauri_random_draw, &random, &other);
      n_redealt += memcmp (other.cards.hands, state.cards.hands, sizeof state.cards.hands) != 0;

      for (int level = 0; cauri_player_nth (level) != NULL; level++)
        g_assert_cmpint (choose (cauri_player_nth (level), &state, moves, 1), ==,
                         choose (cauri_player_nth (level), &other, moves, 1));
    }

  g_assert_cmpint (n_redealt, >, 0);
}

/* A real game holds no dice to come: they are drawn after the choice, from a source that no player
 * is handed. So two games that part only after a move must agree up to it, and a player that kept
 * anything from the first would be found out in the second. */
static void
test_dice_to_come (gconstpointer preset)
{
  g_autofree CauriMoveList *moves = g_new (CauriMoveList, 1);
  CauriRandom random = cauri_random_new (2, 0);
  CauriRules rules;
  CauriState fork;

  init_usual_rules (&rules, preset);
  cauri_state_init (&fork, &rules, 0);
  g_assert_true (play_to_choice (&fork, 3 * MOVES_BETWEEN, &random, moves));

  for (int level = 0; cauri_player_nth (level) != NULL; level++)
    {
      const CauriPlayer *player = cauri_player_nth (level);
      int first = choose (player, &fork, moves, 1);

      for (int future = 0; future < 2; future++)
        {
          CauriRandom dice = cauri_random_new (3, future);
          CauriState later = fork;

          g_assert_true (play_to_choice (&later, 1, &dice, moves));
          choose (player, &later, moves, 1);
          g_assert_cmpint (choose (player, &fork, moves, 1), ==, first);
        }
    }
}

static void
test_threads (gconstpointer preset)
{
  g_autofree CauriMoveList *moves = g_new (CauriMoveList, 1);
  const CauriPlayer *expert = cauri_player_find ("expert");
  CauriRandom random = cauri_random_new (4, 0);
  gboolean overruled = FALSE;
  CauriRules rules;
  CauriState state;

  init_usual_rules (&rules, preset);
  cauri_state_init (&state, &rules, 0);

  /* On to a choice that the later rounds of rollouts have decided. */
  while (!overruled)
    {
      int choice;

      g_assert_true (play_to_choice (&state, 2, &random, moves));
      choice = choose (expert, &state, moves, 1);
      overruled = choice != choose (cauri_player_find ("strong"), &state, moves, 1);
      for (int n_threads = 2; n_threads <= 5 && overruled; n_threads += 3)
        g_assert_cmpint (choose (expert, &state, moves, n_threads), ==, choice);
    }
}

static void
test_cancelled (gconstpointer preset)
{
  g_autofree CauriMoveList *moves = g_new (CauriMoveList, 1);
  g_autoptr (GCancellable) cancellable = g_cancellable_new ();
  CauriRandom random = cauri_random_new (5, 0);
  CauriRules rules;
  CauriState state;
  CauriView view;

  init_usual_rules (&rules, preset);
  cauri_state_init (&state, &rules, 0);
  g_cancellable_cancel (cancellable);

  /* With no rollout made, only the net has spoken. */
  while (play_to_choice (&state, MOVES_BETWEEN, &random, moves))
    {
      cauri_view_init (&view, &state, state.turn);
      g_assert_cmpint (
        cauri_player_choose (cauri_player_find ("expert"), &view, moves, 7, cancellable), ==,
        cauri_player_choose (cauri_player_find ("strong"), &view, moves, 7, cancellable));
    }
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  add_for_games ("/honesty/hidden-cards", GAMES_OF_CARDS, test_hidden_cards);
  add_for_games ("/honesty/dice-to-come", GAMES_OF_DICE, test_dice_to_come);
  add_for_games ("/honesty/threads", GAMES_ALL, test_threads);
  add_for_games ("/honesty/cancelled", GAMES_ALL, test_cancelled);

  return g_test_run ();
}
