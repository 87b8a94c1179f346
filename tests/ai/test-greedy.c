/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "ai-test-util.h"

#define IDLE "base base base base"

/* Each puzzle of dice sets one merit against the next. */
/* clang-format off */
static const Puzzle puzzles[] = {
  { "captures the enemy that has gone farthest", "ludo", "10 30 base base / 13 33 base base", "3",
    "13 30 base base" },
  { "captures before entering", "ludo", "10 base base base / 16 base base base", "6",
    "16 base base base" },
  { "does not pass even into danger", "pachisi", "13 base base base / 12 base base base", "2",
    "15 base base base" },
  { "enters before going home", "ludo", "51 base base base / " IDLE, "6", "51 1 base base" },
  { "goes home before fleeing", "ludo", "10 l3 base base / 5 base base base", "3",
    "10 home base base" },
  { "flees before advancing the leader", "ludo", "10 40 base base / 5 base base base", "3",
    "13 40 base base" },
  { "gains the most", "parchis-two-dice", "10 l5 base base / " IDLE, "2 4", "14 l5 base base" },
  { "advances the leader", "ludo", "10 40 base base / " IDLE, "3", "10 43 base base" },

  { "makes the most progress", "keezen", "10 base base base / " IDLE, "3 9", "19 base base base" },
  { "counts the enemy's loss", "keezen", "32 base base base / 35 base base base", "3 Q",
    "35 base base base" },
  { "keeps an entering card for 6 cells", "keezen", "10 base base base / " IDLE, "A 8",
    "18 base base base" },
  { "spends it to enter for 13", "keezen", "10 base base base / " IDLE, "A 6", "10 1 base base" },
  { "gives one of two entering cards", "dog", IDLE " / " IDLE " / " IDLE " / " IDLE,
    "2 3 5 9 K K", "K", .gives = TRUE },
  { "keeps its only entering card", "dog", IDLE " / " IDLE " / " IDLE " / " IDLE,
    "A 3 3 3 3 3", "3", .gives = TRUE },
};
/* clang-format on */

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  add_puzzles ("greedy", puzzles, G_N_ELEMENTS (puzzles));

  return g_test_run ();
}
