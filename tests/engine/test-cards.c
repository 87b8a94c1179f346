/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Deals, views, and moves built part by part. */

#include "rule-case.h"

#define IDLE "base base base base"

static void
init_game (CauriRules *rules, CauriState *state, const char *game, int n_seats)
{
  cauri_rules_init (rules, cauri_preset_find (game), NULL, n_seats);
  cauri_state_init (state, rules, 0);
}

static int
count_events (const CauriEvents *events, CauriEventType type)
{
  int count = 0;

  for (int i = 0; i < events->n_events; i++)
    count += events->events[i].type == type;

  return count;
}

static void
test_redraw (void)
{
  g_autoptr (GRand) rand = g_rand_new_with_seed (2);
  int n_redrawn = 0;

  for (int game = 0; game < 700; game++)
    {
      CauriRules rules;
      CauriState state;
      CauriEvents events;

      init_game (&rules, &state, "keezbord", 2 + game % 7);
      cauri_deal (&state, draw_from_rand, rand, &events);
      g_assert_cmpstr (cauri_state_check (&state), ==, NULL);
      n_redrawn += count_events (&events, CAURI_EVENT_REDRAWN);

      for (const CauriHand *hand = state.cards.hands; hand < state.cards.hands + rules.n_seats;
           hand++)
        g_assert_true (memchr (hand->cards, CAURI_CARD_ACE, 5) ||
                       memchr (hand->cards, CAURI_CARD_KING, 5));
    }

  g_assert_cmpint (n_redrawn, >, 700);
}

/* Each deal as its hand size, with a star where the cards were shuffled first. */
static void
check_deals (const char *game, int n_seats, const char *wanted)
{
  g_autofree CauriMoveList *list = g_new (CauriMoveList, 1);
  g_autoptr (GRand) rand = g_rand_new_with_seed (3);
  g_autoptr (GString) got = g_string_new (NULL);
  CauriRules rules;
  CauriState state;
  CauriEvents events;

  init_game (&rules, &state, game, n_seats);

  while (got->len < strlen (wanted))
    {
      step_at_random (&state, list, rand, &events);

      if (count_events (&events, CAURI_EVENT_DEALT) > 0)
        g_string_append_printf (got, "%s%d",
                                count_events (&events, CAURI_EVENT_SHUFFLED) ? "*" : "",
                                state.cards.hands[0].n_cards);
    }

  g_assert_cmpstr (got->str, ==, wanted);
}

static void
test_deals (void)
{
  check_deals ("keezbord", 4, "*544*544*5");
  check_deals ("keezbord", 6, "*544*544*5");
  check_deals ("partners", 4, "*444*444*4");
  check_deals ("dog", 4, "*654326*54326");
}

static void
test_view_hides (void)
{
  static const char *const scripts[] = {
    "deal 2 2 3 3 3 K / A A A 9 9 9 / 5 5 5 5 5 Q / 6 6 6 6 6 6; play 3; play A; play Q",
    "deal 2 2 3 3 3 K / 4 4 J J J J / 7 7 8 8 8 8 / joker 9 9 9 9 9; play 3; play J; play 7",
  };
  g_autoptr (GRand) rand = g_rand_new_with_seed (4);
  CauriView views[2];
  CauriRules rules;
  CauriState state;

  for (int i = 0; i < 2; i++)
    {
      rule_case_set_up ("dog", IDLE " / " IDLE " / " IDLE " / " IDLE, scripts[i], &rules, &state,
                        NULL);
      cauri_view_init (&views[i], &state, 0);
    }

  g_assert_cmpmem (&views[0].state, sizeof state, &views[1].state, sizeof state);

  cauri_view_imagine (&views[0], draw_from_rand, rand, &state);
  g_assert_cmpstr (cauri_state_check (&state), ==, NULL);
  g_assert_cmpmem (&state.cards.hands[0], sizeof (CauriHand), &views[0].state.cards.hands[0],
                   sizeof (CauriHand));
}

/* Builds @move on in every way that is offered, and notes each result. No way is a dead end. */
static void
build_all (const CauriState *state,
           CauriMove move,
           GHashTable *results) /* NOLINT(misc-no-recursion) */
{
  CauriPartList parts;

  if (cauri_list_next_parts (state, &move, &parts) == 0 && move.n_parts > 0)
    {
      g_assert_cmpint (cauri_move_count_steps_left (state->rules, &move), ==, 0);
      g_hash_table_add (results, dup_move_result (state, &move));
    }

  move.n_parts++;

  for (int i = 0; i < parts.n_parts; i++)
    {
      const CauriPart *last = move.n_parts > 1 ? &move.parts[move.n_parts - 2] : NULL;

      /* The same pawn twice running is the same as one longer part. */
      if (last != NULL && last->colour == parts.parts[i].colour &&
          last->pawn == parts.parts[i].pawn)
        continue;

      move.parts[move.n_parts - 1] = parts.parts[i];
      build_all (state, move, results);
    }
}

static int
check_sevens (const CauriState *state, CauriMoveList *list)
{
  g_autoptr (GHashTable) built = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);
  CauriMove seven = { .uses = CAURI_USE_CARD + CAURI_CARD_SEVEN, .as = CAURI_CARD_SEVEN };
  int n_listed = 0;

  build_all (state, seven, built);
  cauri_list_moves (state, list);

  for (int i = 0; i < list->n_moves; i++)
    if (list->moves[i].as == CAURI_CARD_SEVEN && list->moves[i].uses == seven.uses)
      {
        g_autofree char *result = dup_move_result (state, &list->moves[i]);

        g_assert_true (g_hash_table_contains (built, result));
        n_listed++;
      }

  g_assert_cmpint (n_listed, ==, g_hash_table_size (built));

  return n_listed;
}

static void
test_built_sevens_are_the_listed_ones (gconstpointer game)
{
  g_autofree CauriMoveList *list = g_new (CauriMoveList, 1);
  g_autoptr (GRand) rand = g_rand_new_with_seed (5);
  int n_positions = 0;

  while (n_positions < 100)
    {
      CauriRules rules;
      CauriState state;

      init_random_rules (&rules, cauri_preset_find (game), rand);
      cauri_state_init (&state, &rules, 0);

      for (int step = 0; state.phase != CAURI_PHASE_OVER; step++)
        {
          if (step % 17 == 0 && state.phase == CAURI_PHASE_MOVE)
            n_positions += check_sevens (&state, list) > 0;

          step_at_random (&state, list, rand, NULL);
        }
    }
}

/* g() of the bound that cauri-move.h argues: the ways for @pawns to share @steps, times the endings
 * of each. Those of a colour stand from 0 to 3 cells before its branch. */
static int
count_endings (int pawns, int steps) /* NOLINT(misc-no-recursion) */
{
  int to_branch = (pawns - 1) % 4;
  int count = 0;

  if (pawns == 0)
    return steps == 0;

  for (int taken = 0; taken <= steps; taken++)
    count += (taken > to_branch && taken <= to_branch + 4 ? 2 : 1) *
             count_endings (pawns - 1, steps - taken);

  return count;
}

static void
test_room_for_moves (void)
{
  g_autofree CauriMoveList *list = g_new (CauriMoveList, 1);
  int positions = 0;
  CauriRules rules;
  CauriState state;

  for (int steps = 0; steps <= 7; steps++)
    positions += (steps < 7 ? 3 : 1) * count_endings (8, steps);

  g_assert_cmpint (positions + 684, <=, CAURI_MAX_POSITIONS);
  g_assert_cmpint (2 * (count_endings (8, 7) + 2 * count_endings (8, 6) + 684), ==,
                   CAURI_MAX_MOVES);

  /* Four pawns just before the lane, where the order of the steps matters most. */
  rule_case_set_up ("dog", "1 57 64 59 / 62 63 15 8 / 52 24 base base / " IDLE,
                    "hands 7 joker A 4 J K / 2 / 2 / 2", &rules, &state, NULL);
  g_assert_cmpint (check_sevens (&state, list), <=, count_endings (4, 7));
  g_assert_cmpint (list->n_moves, ==, 583);
}

static void
test_illegal_moves_are_refused (void)
{
  const CauriPart first = { CAURI_PART_WALK, 0, 0, 10, 13, 3 };
  const CauriPart second = { CAURI_PART_WALK, 0, 0, 20, 24, 4 };
  const CauriPart again = { CAURI_PART_WALK, 0, 0, 13, 17, 4 };
  const CauriUse seven = CAURI_USE_CARD + CAURI_CARD_SEVEN;
  CauriMove whole = { seven, 0, 2, { first, second } };
  CauriRules rules;
  CauriState state;

  rule_case_set_up ("keezbord", "10 20 base base / " IDLE, "hands 7 9 / 2", &rules, &state, NULL);

  g_assert_false (cauri_resolve_move (&state, &(CauriMove){ seven, 0, 1, { first } }));
  g_assert_false (cauri_resolve_move (&state, &(CauriMove){ seven, 0, 2, { first, again } }));
  g_assert_false (cauri_resolve_move (&state, &(CauriMove){ CAURI_USE_CARD + 3, 0, 1, { first } }));
  g_assert_false (cauri_resolve_move (&state, &(CauriMove){ seven, 3, 1, { first } }));
  g_assert_false (cauri_resolve_move (&state, &(CauriMove){ seven }));
  g_assert_false (cauri_resolve_move (&state, &(CauriMove){ CAURI_USE_FOLD }));
  g_assert_true (cauri_resolve_move (&state, &whole));
  g_assert_cmpint (whole.parts[1].pawn, ==, 1);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);

  g_test_add_func ("/cards/redraw", test_redraw);
  g_test_add_func ("/cards/deals", test_deals);
  g_test_add_func ("/cards/view-hides", test_view_hides);
  g_test_add_data_func ("/cards/built-sevens/keezbord", "keezbord",
                        test_built_sevens_are_the_listed_ones);
  g_test_add_data_func ("/cards/built-sevens/dog", "dog", test_built_sevens_are_the_listed_ones);
  g_test_add_data_func ("/cards/built-sevens/partners", "partners",
                        test_built_sevens_are_the_listed_ones);
  g_test_add_func ("/cards/room-for-moves", test_room_for_moves);
  g_test_add_func ("/cards/illegal-moves", test_illegal_moves_are_refused);

  return g_test_run ();
}
