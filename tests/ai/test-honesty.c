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

int
main (int argc, char **argv)
{
  const CauriPreset *preset;

  g_test_init (&argc, &argv, NULL);

  for (int i = 0; (preset = cauri_preset_nth (i)) != NULL; i++)
    {
      g_autofree char *cards = g_strconcat ("/honesty/hidden-cards/", preset->id, NULL);
      CauriRules rules;

      init_usual_rules (&rules, preset);
      if (rules.uses_cards)
        g_test_add_data_func (cards, preset, test_hidden_cards);
    }

  return g_test_run ();
}
