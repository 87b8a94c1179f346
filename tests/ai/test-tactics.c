/* SPDX-License-Identifier: GPL-3.0-or-later */

/* What the players find out from the engine is what the rule book says. */

#include "ai-test-util.h"
#include "ai/analysis/cauri-tactics.h"

typedef struct
{
  const char *title;
  const char *game;
  const char *pawns; /* of two seats; seat 1 is to move, and seat 0's first pawn is looked at */
  float risk;
  int gap;
  const char *rule; /* KEY=VALUE, or NULL */
} Case;

/* clang-format off */
static const Case cases[] = {
  { "a die", "ludo", "20 base base base / 17 home home home", 1 / 6.0F },
  { "a six and a die", "ludo", "20 base base base / 12 home home home", 1 / 36.0F },
  { "two chasers", "ludo", "20 base base base / 17 18 home home", 2 / 6.0F },
  { "over the end of the track", "ludo", "2 base base base / 51 home home home", 1 / 6.0F },
  { "an enemy that turns off", "ludo", "26 base base base / 24 home home home", 0 },
  { "the enemy's start", "ludo", "27 base base base / base base base base", 1 / 6.0F },
  { "a star", "ludo-stars", "22 base base base / 19 home home home", 0 },
  { "a six that counts seven", "parchis", "20 base base base / 13 home home home", 1 / 6.0F },
  { "no six then", "parchis", "20 base base base / 14 home home home", 0 },
  { "a block", "parchis", "20 20 base base / 18 home home home", 0 },
  { "behind a block", "parchis", "20 19 19 base / 18 home home home", 0 },
  { "held up by its own block", "parchis", "20 25 25 base / base base base base", 0, 5 },
  { "held up by a mixed block", "parchis", "20 22 base base / 22 base base base", 0, 2 },
  { "not by its own block", "ludo", "10 15 15 base / base base base base", 0, 0 },
  { "an enemy whose lane is closed", "ludo", "26 base base base / 24 base base base", 7 / 36.0F, 0, "lane=after-capture" },
  { "a block that repels", "ludo", "20 20 base base / 18 home home home", 0, 0, "blocks=repel" },
  { "two dice", "shish-besh", "20 base base base base / 8 l2 l3 l4 l5", 1 / 36.0F },
  { "a pocket", "shish-besh", "p17 base base base base / 15 l2 l3 l4 l5", 0 },
  { "three cowries, at once or after declining a grace", "pachisi", "10 base base base / 7 home home home", 20 / 64.0F * (1 + 8 / 64.0F) },
  { "a guard", "keezen", "30 base base base / 33 l2 l3 l4", 0, 3 },
};
/* clang-format on */

static void
test_case (gconstpointer data)
{
  const Case *test = data;
  g_autofree CauriMoveList *scratch = g_new (CauriMoveList, 1);
  g_autofree CauriRuleProfile *profile = g_new (CauriRuleProfile, 1);
  CauriPositionError error;
  CauriTactics tactics;
  CauriRules rules;
  CauriState state;

  init_rules (&rules, test->game, test->rule, 2);
  cauri_rule_profile_init (profile, &rules, scratch);
  cauri_state_init (&state, &rules, 1);
  g_assert_true (cauri_position_parse (&state, test->pawns, &error));
  cauri_tactics_init (&tactics, profile, &state, &(CauriHand){ 0 });

  g_assert_cmpint (tactics.groups[0].info.step, ==, rules.step[0][state.pawns.cells[0][0]]);
  g_assert_cmpfloat_with_epsilon (tactics.groups[0].risk[true], test->risk, 1e-6);
  g_assert_cmpint (tactics.groups[0].gap, ==, test->gap);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);

  for (int i = 0; i < CAURI_N_ELEMENTS (cases); i++)
    {
      g_autofree char *path = g_strdup_printf ("/tactics/%s/%s", cases[i].game, cases[i].title);

      g_test_add_data_func (g_strdelimit (path, " ", '-'), &cases[i], test_case);
    }

  return g_test_run ();
}
