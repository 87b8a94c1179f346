/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "ai-test-util.h"
#include "ai/net/cauri-evaluator-private.h"

enum
{
  N_TABLES = 3,
  MOVES_BETWEEN = 97,
};

typedef void (*Check) (CauriEvaluator *evaluator,
                       const CauriView *view,
                       const CauriMoveList *moves);

/* Checks choices from all through some random games at random tables. */
static void
check_choices (const CauriPreset *preset, Check check)
{
  g_autofree CauriMoveList *moves = g_new (CauriMoveList, 1);
  CauriRandom random = cauri_random_new (g_str_hash (preset->id), 0);

  for (int table = 0; table < N_TABLES; table++)
    {
      g_autoptr (CauriEvaluator) evaluator = NULL;
      CauriRules rules;
      CauriState state;
      CauriView view;

      init_random_rules (&rules, preset, &random);
      evaluator = cauri_evaluator_new (&rules);
      cauri_state_init (&state, &rules, 0);
      for (int i = 0; i < 30 && play_to_choice (&state, i * MOVES_BETWEEN / 10, &random, moves);
           i++)
        {
          cauri_view_init (&view, &state, state.turn);
          check (evaluator, &view, moves);
        }
    }
}

static void
check_kernels (CauriEvaluator *evaluator, const CauriView *view, const CauriMoveList *moves)
{
  CauriHolding holding = cauri_holding_of (&view->state, view->seat);
  CauriChances scalar;

  cauri_evaluator_set_kernel (evaluator, cauri_kernel_nth (0));
  scalar = cauri_evaluator_run (evaluator, &view->state, &holding);

  for (int i = 1; cauri_kernel_nth (i) != NULL; i++)
    {
      CauriChances vector;

      cauri_evaluator_set_kernel (evaluator, cauri_kernel_nth (i));
      vector = cauri_evaluator_run (evaluator, &view->state, &holding);
      g_assert_cmpmem (&vector, sizeof vector, &scalar, sizeof scalar);
    }
}

static void
test_kernels (gconstpointer preset)
{
  g_assert_nonnull (cauri_kernel_nth (1));
  check_choices (preset, check_kernels);
}

static void
assert_whole (const CauriChances *chances, const CauriState *state)
{
  float total = 0;

  for (int side = 0; side < CAURI_MAX_SEATS; side++)
    {
      g_assert_cmpfloat (chances->sides[side], >=, 0);
      if (side >= state->rules->n_sides || (state->dropped & 1U << side))
        g_assert_cmpfloat (chances->sides[side], ==, 0);

      total += chances->sides[side];
    }

  g_assert_cmpfloat_with_epsilon (total, 1, 1e-5);
}

static void
check_chances (CauriEvaluator *evaluator, const CauriView *view, const CauriMoveList *moves)
{
  g_autofree CauriChances *after = g_new (CauriChances, moves->n_moves);
  int side = view->state.rules->side[view->seat];
  int best = cauri_evaluator_rate_moves (evaluator, view, moves, after);
  CauriChances now = cauri_evaluator_rate (evaluator, view);

  g_assert_cmpmem (&now, sizeof now, &after[best], sizeof now);

  for (int i = 0; i < moves->n_moves; i++)
    {
      assert_whole (&after[i], &view->state);
      g_assert_cmpfloat (after[i].sides[side], <=, now.sides[side] + CAURI_PASS_MARGIN);
    }
}

static void
test_chances (gconstpointer preset)
{
  check_choices (preset, check_chances);
}

/* Whatever the others are taken to hold, and whatever they have given, the ratings stay. */
static void
check_blindness (CauriEvaluator *evaluator, const CauriView *view, const CauriMoveList *moves)
{
  CauriChances chances[2];

  for (int i = 0; i < 2; i++)
    {
      CauriRandom random = cauri_random_new (i, 0);
      CauriState state;

      cauri_view_imagine (view, cauri_random_draw, &random, &state);
      chances[i] = cauri_evaluator_rate_move (evaluator, &state, &moves->moves[0]);
    }

  g_assert_cmpmem (&chances[0], sizeof chances[0], &chances[1], sizeof chances[1]);
}

static void
test_blindness (gconstpointer preset)
{
  check_choices (preset, check_blindness);
}

/* A rating from memory is the one that the net would give. */
static void
test_memory (gconstpointer preset)
{
  g_autoptr (CauriEvaluator) evaluator = NULL;
  CauriRandom random = cauri_random_new (1, 0);
  CauriRules rules;
  CauriState state;

  init_usual_rules (&rules, preset);
  evaluator = cauri_evaluator_new (&rules);
  cauri_state_init (&state, &rules, 0);

  for (int i = 0; i < 300 && state.phase != CAURI_PHASE_OVER; i++)
    {
      CauriChances outcomes[CAURI_MAX_THROWS];
      CauriThrow thrown = cauri_draw_throw (&rules.throw_set, cauri_random_draw, &random);
      CauriChances direct =
        cauri_evaluator_run (evaluator, &state, &(CauriHolding){ CAURI_NO_SEAT });
      CauriChances recalled;

      cauri_evaluator_settle (evaluator, &state, &recalled);
      g_assert_cmpmem (&recalled, sizeof recalled, &direct, sizeof direct);
      cauri_evaluator_rate_throws (evaluator, &state, outcomes);
      cauri_throw (&state, &thrown, NULL);
      cauri_evaluator_settle (evaluator, &state, NULL);
    }
}

static CauriView
set_up (CauriRules *rules, const char *game, const char *pawns)
{
  CauriPositionError error;
  CauriState state;
  CauriView view;

  cauri_rules_init (rules, cauri_preset_find (game), NULL, 2);
  cauri_state_init (&state, rules, 0);
  g_assert_true (cauri_position_parse (&state, pawns, &error));
  cauri_view_init (&view, &state, 0);

  return view;
}

static void
test_lead (void)
{
  CauriRules rules;
  CauriView ahead = set_up (&rules, "ludo", "home home 48 50 / 28 base base base");
  CauriView behind = set_up (&rules, "ludo", "2 base base base / home home 22 24");
  g_autoptr (CauriEvaluator) evaluator = cauri_evaluator_new (&rules);

  g_assert_cmpfloat (cauri_evaluator_rate (evaluator, &ahead).sides[0], >, 0.9);
  g_assert_cmpfloat (cauri_evaluator_rate (evaluator, &behind).sides[0], <, 0.1);
}

static void
test_luck (void)
{
  CauriRules rules;
  CauriView view = set_up (&rules, "parchis", "20 40 base base / 23 45 base base");
  g_autoptr (CauriEvaluator) evaluator = cauri_evaluator_new (&rules);
  float lucks[7];
  float total = 0;

  for (int face = 1; face <= 6; face++)
    {
      lucks[face] =
        cauri_evaluator_rate_luck (evaluator, &view, &(CauriThrow){ 1, { face } }).sides[0];
      total += lucks[face];
    }

  g_assert_cmpfloat_with_epsilon (total, 0, 1e-5);
  g_assert_cmpfloat (lucks[3], >, lucks[2] + 0.05);
}

/* Until it is known who begins, nobody is ahead. */
static void
test_opening (void)
{
  const CauriPreset *preset = cauri_preset_find ("ludo");
  CauriOptions options = preset->options;
  g_autoptr (CauriEvaluator) evaluator = NULL;
  CauriRules rules;
  CauriState state;
  CauriView view;

  options.highest_first = true;
  cauri_rules_init (&rules, preset, &options, 2);
  evaluator = cauri_evaluator_new (&rules);
  cauri_state_init (&state, &rules, 0);
  cauri_view_init (&view, &state, 0);

  g_assert_cmpfloat (cauri_evaluator_rate (evaluator, &view).sides[0], ==, 0.5);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  add_for_games ("/evaluator/kernels-agree", GAMES_ALL, test_kernels);
  add_for_games ("/evaluator/chances", GAMES_ALL, test_chances);
  add_for_games ("/evaluator/blind-to-other-hands", GAMES_OF_CARDS, test_blindness);
  add_for_games ("/evaluator/memory", GAMES_OF_DICE, test_memory);
  g_test_add_func ("/evaluator/lead", test_lead);
  g_test_add_func ("/evaluator/luck", test_luck);
  g_test_add_func ("/evaluator/opening", test_opening);

  return g_test_run ();
}
