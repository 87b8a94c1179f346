/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Plays random games over all presets, seat counts and option mixes, and checks the invariants
 * after every step. Game number n is seeded with n, so one that fails can be played again alone.
 *
 * Usage: soak FIRST COUNT */

#include "rule-case.h"

/* Far beyond the slowest mix of rules: a game that gets here is stuck. */
#define MOST_STEPS 50000000

static guint64
play (guint32 number, const CauriPreset *preset, CauriMoveList *list, GRand *rand)
{
  CauriRules rules;
  CauriState state;
  guint64 steps = 0;

  g_rand_set_seed (rand, number);
  init_random_rules (&rules, preset, rand);
  cauri_state_init (&state, &rules, g_rand_int_range (rand, 0, rules.n_seats));

  while (state.phase != CAURI_PHASE_OVER)
    {
      const char *broken;

      step_at_random (&state, list, rand, NULL);
      broken = ++steps < MOST_STEPS ? cauri_state_check (&state) : "the game does not end";

      if (broken != NULL)
        g_error ("game %u (%s), at %s: %s", number, preset->id,
                 cauri_position_to_text (&state).text, broken);
    }

  return steps;
}

int
main (int argc, char **argv)
{
  g_autofree CauriMoveList *list = g_new (CauriMoveList, 1);
  g_autoptr (GRand) rand = g_rand_new ();
  guint64 first;
  guint64 count;
  guint64 total = 0;
  guint64 longest = 0;
  guint n_presets = 1;

  if (argc != 3 || !g_ascii_string_to_unsigned (argv[1], 10, 0, G_MAXINT, &first, NULL) ||
      !g_ascii_string_to_unsigned (argv[2], 10, 1, G_MAXINT, &count, NULL))
    {
      g_printerr ("Usage: soak FIRST COUNT\n");
      return 2;
    }

  while (cauri_preset_nth ((int) n_presets) != NULL)
    n_presets++;

  for (guint64 number = first; number < first + count; number++)
    {
      guint64 steps =
        play ((guint32) number, cauri_preset_nth ((int) (number % n_presets)), list, rand);

      total += steps;
      longest = MAX (longest, steps);
    }

  g_print ("%" G_GUINT64_FORMAT " games, %" G_GUINT64_FORMAT " steps, %" G_GUINT64_FORMAT
           " in the longest, no broken invariant\n",
           count, total, longest);

  return 0;
}
