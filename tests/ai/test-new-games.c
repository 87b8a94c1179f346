/* SPDX-License-Identifier: GPL-3.0-or-later */

/* A game is data. These are made up: a known game's rules on another board, in a family of their
 * own that has no net and no scale of grades. The engine, every level and the coach must play them.
 */

#include "ai-test-util.h"
#include "ai/analysis/cauri-contrast.h"
#include "ai/analysis/cauri-grade.h"
#include "ai/match/cauri-match.h"

enum
{
  N_DICE_GAMES = 400, /* luck weighs more there */
  N_CARD_GAMES = 20,
  CLOSE_LOOK_EVERY = 41,
};

typedef struct
{
  const char *id;
  const char *rules_of;
  int n_seats;
  int n_pawns;
  CauriBoard board;
} Game;

/* clang-format off */
static const Game games[] = {
  { "short-star", "ludo", 6, 4,
    { .arm_length = 10, .star_arm_length = 8, .lane_length = 4, .first_cell = 1, .has_home = true } },
  { "early-lane", "ludo", 4, 2,
    { .arm_length = 13, .lane_length = 6, .first_cell = 1, .branch_cell = -2, .has_home = true } },
  { "long-arms", "dog", 6, 4,
    { .arm_length = 18, .lane_length = 4, .first_cell = 1, .branch_cell = -1, .way_in = CAURI_WAY_IN_FRESH } },
  { "six-swappers", "partners", 6, 4,
    { .arm_length = 13, .lane_length = 4, .first_cell = 1, .way_in = CAURI_WAY_IN_PAD } },
  { "two-colours-each", "partners", 2, 3,
    { .arm_length = 10, .lane_length = 3, .first_cell = 1, .way_in = CAURI_WAY_IN_PAD, .two_colours_each = true } },
};
/* clang-format on */

typedef struct
{
  CauriPreset preset;
  CauriDeck deck;
  CauriRules rules;
} Fixture;

static void
set_up (Fixture *self, gconstpointer data)
{
  const Game *game = data;

  self->preset = *cauri_preset_find (game->rules_of);
  self->preset.id = game->id;
  self->preset.family = CAURI_N_FAMILIES;
  self->preset.min_seats = self->preset.max_seats = game->n_seats;
  self->preset.board = &game->board;
  self->preset.options.pawns = game->n_pawns;

  /* Enough cards for a round at six seats. */
  if (self->preset.deck != NULL)
    {
      self->deck = *self->preset.deck;
      self->preset.deck = &self->deck;
      for (int card = 0; card < CAURI_N_CARDS; card++)
        self->deck.cards[card].count += self->deck.cards[card].count / 2;
    }

  cauri_rules_init (&self->rules, &self->preset, NULL, game->n_seats);
}

static int
choose (const char *player, const CauriView *view, const CauriMoveList *moves)
{
  return cauri_player_choose (cauri_player_find (player), view, moves, 1, NULL);
}

static void
look_closely (const CauriState *state, const CauriMoveList *moves)
{
  CauriPositionError error;
  CauriDanger danger;
  CauriState read;
  CauriView view;
  int choice;

  cauri_state_init (&read, state->rules, state->turn);
  g_assert_true (cauri_position_parse (&read, cauri_position_to_text (state).text, &error));

  cauri_view_init (&view, state, state->turn);
  choice = choose ("steady", &view, moves);
  g_assert_cmpint (choose ("strong", &view, moves), ==, choice);
  g_assert_cmpint (choose ("expert", &view, moves), ==, choice);

  g_assert_true (cauri_danger_measure (&view, NULL, NULL, &danger));
  g_assert_cmpint (
    cauri_contrast_moves (&view, &moves->moves[choice], &moves->moves[choice]).gain.kind, ==,
    CAURI_FACT_NONE);
}

static void
test_random_game (Fixture *self, gconstpointer data)
{
  g_autofree CauriMoveList *moves = g_new (CauriMoveList, 1);
  CauriRandom random = cauri_random_new (1, 0);
  CauriState state;

  cauri_state_init (&state, &self->rules, 0);
  for (int i = 0; play_to_choice (&state, 1, &random, moves); i++)
    {
      g_assert_cmpstr (cauri_state_check (&state), ==, NULL);
      if (i % CLOSE_LOOK_EVERY == 0)
        look_closely (&state, moves);
    }

  for (CauriSeat colour = 0; colour < self->rules.n_colours; colour++)
    if (self->rules.side[colour] == state.places[0])
      g_assert_cmpint (cauri_state_count_arrived (&state, colour), ==, self->rules.n_pawns);

  g_assert_cmpint (cauri_grade_from_loss (&self->rules, 0.001), ==, CAURI_GRADE_FINE);
  g_assert_cmpint (cauri_grade_from_loss (&self->rules, 0.3), ==, CAURI_GRADE_BLUNDER);
}

static void
test_levels (Fixture *self, gconstpointer data)
{
  static const char *const levels[] = { "beginner", "greedy", "steady" };
  CauriMatch match = { .rules = &self->rules, .n_threads = 1 };
  CauriMatchResult result;

  match.n_games = self->rules.uses_cards ? N_CARD_GAMES : N_DICE_GAMES;

  for (int i = 0; i < CAURI_N_ELEMENTS (levels); i++)
    {
      for (CauriSeat seat = 0; seat < self->rules.n_seats; seat++)
        match.players[seat] =
          cauri_player_find (self->rules.side[seat] == 0 ? levels[i] : "random");

      cauri_match_run (&match, &result);
      g_assert_cmpfloat (result.standings[0].wins.rate, >, 1.0 / self->rules.n_sides);
    }
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);

  for (const Game *game = games; game < games + G_N_ELEMENTS (games); game++)
    {
      g_autofree char *random = g_strconcat ("/new-games/random-game/", game->id, NULL);
      g_autofree char *levels = g_strconcat ("/new-games/levels/", game->id, NULL);

      g_test_add (random, Fixture, game, set_up, test_random_game, NULL);
      g_test_add (levels, Fixture, game, set_up, test_levels, NULL);
    }

  return g_test_run ();
}
