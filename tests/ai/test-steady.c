/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "ai-test-util.h"

#define IDLE "base base base base"

/* clang-format off */
static const Puzzle puzzles[] = {
  { "captures", "parchis", "10 40 base base / 13 base base base", "3", "13 40 base base" },
  { "captures the pawn that has gone farther", "ludo", "10 30 base base / 13 33 base base", "3",
    "13 30 base base" },
  { "flees from danger", "ludo", "5 45 base base / 40 home home home", "4", "5 49 base base" },
  { "does not step in front of an enemy", "ludo", "5 33 base base / 35 base base base", "4",
    "9 33 base base" },
  { "goes to a safe cell", "parchis", "8 43 base base / 41 base base base", "3",
    "8 46 base base" },
  { "stays on a safe cell", "parchis", "8 46 base base / 44 base base base", "2",
    "10 46 base base" },
  { "builds a block before an enemy", "parchis", "24 27 55 base / 20 base base base", "3",
    "27 27 55 base" },
  { "brings a pawn out", "ludo", "10 base base base / " IDLE, "6", "10 1 base base" },
  { "turns into the lane", "ludo", "10 50 base base / " IDLE, "3", "10 l2 base base" },
  { "goes home for the bonus", "parchis", "10 l5 base base / " IDLE, "3", "10 home base base" },
  { "captures the enemy behind its partner", "ludo",
    "5 18 base base / 21 base base base / 23 base base base / 8 base base base", "3",
    "5 21 base base", "pairs=yes" },
  { "takes a castle", "pachisi", "10 40 base base / 8 base base base", "3", "13 40 base base" },
  { "slips into a pocket", "shish-besh", "15 33 base base base / 12 base base base base", "2 2",
    "p17 33 base base base" },
  { "jumps ahead", "shish-besh", "7 base base base base / base base base base base", "3 3",
    "35 base base base base" },

  { "enters with a king rather than running", "dog", "20 base base base / " IDLE, "K",
    "20 start base base" },
  { "keeps its ace for the pawn that waits", "keezen", "1 base base base / " IDLE, "A 2",
    "3 base base base" },
  { "goes back four from the start", "keezen", "1 base base base / " IDLE, "4 Q",
    "61 base base base" },
  { "goes back rather than forward", "dog", "start base base base / " IDLE, "4",
    "61 base base base" },
  { "swaps far ahead", "keezen", "5 base base base / 10 60 base base", "J 3", "60 base base base" },
  { "swaps its partner ahead", "keezen", "28 base base base / " IDLE " / 36 base base base / " IDLE,
    "J 3", "36 base base base" },
  { "captures", "keezbord", "10 base base base / 15 base base base", "5 9", "15 base base base" },
  { "spares its partner", "keezen", "10 base base base / " IDLE " / 20 base base base / " IDLE,
    "10 2", "12 base base base" },
  { "keeps off a stack", "partners", "10 base base base / 20 20 base base / " IDLE " / " IDLE,
    "10 2", "12 base base base" },
  { "fills the lane from the back", "keezen", "63 base base base / " IDLE, "2 5",
    "l4 base base base" },

  { "gives a spare entering card", "dog", IDLE " / " IDLE " / " IDLE " / " IDLE,
    "2 3 5 9 K K", "K", .gives = TRUE },
  { "gives the card that takes its partner in", "dog",
    "10 base base base / " IDLE " / 31 base base base / " IDLE, "2 3 6 8 9 10", "6", .gives = TRUE },
  { "keeps its only entering card", "partners", IDLE " / " IDLE " / 40 base base base / " IDLE,
    "start 5 5 5", "5", .gives = TRUE },
};
/* clang-format on */

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  add_puzzles ("steady", puzzles, G_N_ELEMENTS (puzzles));

  return g_test_run ();
}
