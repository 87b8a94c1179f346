/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "rule-case.h"

#define IDLE "base base base base"
#define DONE "home home home home"

/* clang-format off */
static const RuleCase parchis[] = {
  { "a 5 enters or walks", "parchis", "5 base base base / " IDLE, "throw 5",
    .moves = { "10 base base base", "5 5 base base" } },
  { "forced entry", "parchis-spanish", "10 base base base / " IDLE, "throw 5",
    .moves = { "10 5 base base" }, .duty = CAURI_WHY_MUST_ENTER, .refused = { "10", CAURI_WHY_MUST_ENTER } },
  { "no 5, no entry", "parchis", IDLE " / " IDLE, "throw 3",
    .awaits = "throw 1", .told = CAURI_WHY_NEEDS_FACE },
  { "a lapsed 6 still throws again", "parchis", IDLE " / " IDLE, "throw 6",
    .awaits = "throw 0", .told = CAURI_WHY_SIX },
  { "a 6 counts 7 with an empty base", "parchis", "10 home home home / " IDLE, "throw 6",
    .moves = { "17 home home home" } },
  { "or 12", "parchis six=12", "10 home home home / " IDLE, "throw 6", .moves = { "22 home home home" } },
  { "a 6 must open a block", "parchis", "25 25 10 base / 39 base base base", "throw 6",
    .moves = { "25 31 10 base" }, .duty = CAURI_WHY_MUST_OPEN_BLOCK },
  { "unless the house says no", "parchis open-block=no", "25 25 10 base / " IDLE, "throw 6",
    .moves = { "25 31 10 base", "25 25 16 base" } },
  { "a block stops its owner", "parchis", "24 26 26 base / " IDLE, "throw 3",
    .moves = { "24 26 29 base" }, .refused = { "24", CAURI_WHY_BLOCK } },
  { "a pair that is no block is passed", "parchis blocks=safe", "24 base base base / 26 26 base base", "throw 3",
    .moves = { "27 base base base" } },
  { "but not landed on", "parchis blocks=none", "24 base base base / 26 26 base base", "throw 2",
    .awaits = "throw 1", .told = CAURI_WHY_FULL },
  { "blocks in the lane", "parchis-spanish", "l1 l3 l3 base / " IDLE, "throw 3", .moves = { "l1 l3 l6 base" } },
  { "two colours on a safe cell block", "parchis", "10 base base base / 12 base base base / 12 base base base",
    "throw 4", .told = CAURI_WHY_BLOCK },
  { "a safe cell is shared", "parchis", "10 base base base / 12 base base base", "throw 2",
    .moves = { "12 base base base / 12 base base base" } },
  { "the 20 belongs to the capturer and may be declined", "parchis", "10 30 base base / 13 base base base",
    "throw 3; play 3 13", .moves = { "33 30 base base", "pass" }, .told = CAURI_WHY_CAPTURED,
    .refused = { "30", CAURI_WHY_CAPTURER_ONLY } },
  { "at a Spanish table any pawn must take it", "parchis-spanish", "10 30 base base / 13 base base base",
    "throw 3; play 3 13", .moves = { "33 30 base base", "13 50 base base" } },
  { "a bonus earns the next", "parchis", "10 base base base / 13 33 base base", "throw 3; play 3; play bonus",
    .moves = { "53 base base base", "pass" } },
  { "home earns 10", "parchis", "l7 30 base base / " IDLE, "throw 1; play 1 home",
    .moves = { "home 40 base base", "pass" }, .told = CAURI_WHY_REACHED_HOME },
  { "a bonus never bounces", "parchis finish=bounce", "l7 l1 base base / " IDLE, "throw 1; play 1 home",
    .awaits = "throw 1", .told = CAURI_WHY_TOO_FAR },
  { "a die does", "parchis finish=bounce", "l6 base base base / " IDLE, "throw 4", .moves = { "l6 base base base" } },
  { "forced capture removes the pass", "parchis forced-capture=yes", "10 base base base / 13 33 base base",
    "throw 3; play 3", .moves = { "33 base base base" }, .duty = CAURI_WHY_MUST_CAPTURE },
  { "the duty named is the one that binds the pawn", "parchis forced-capture=yes", "10 10 20 20 / 27 base base base",
    "throw 6", .moves = { "10 10 20 27" }, .refused = { "10", CAURI_WHY_MUST_CAPTURE } },
  { "a full exit is closed", "parchis", IDLE " / 5 base base base / 5 base base base", "throw 5", .told = CAURI_WHY_FULL },
  { "or gives up the later enemy", "parchis-spanish", IDLE " / 5* base base base / 5 base base base", "throw 5; play 5",
    .pawns = "5 base base base / " IDLE " / 5 base base base" },
  { "the third 6 sends a pawn to its base", "parchis", "5 base base base / " IDLE,
    "throw 6; play 6; throw 6; play 6; throw 6", .pawns = IDLE, .awaits = "throw 1", .told = CAURI_WHY_THIRD_SIX },
  { "or to the start of its lane", "parchis", "60 base base base / " IDLE,
    "throw 6; play 6; throw 6; play 6; throw 6", .pawns = "l1 base base base" },
  { "or does nothing", "parchis three-sixes=off", "5 base base base / " IDLE,
    "throw 6; play 6; throw 6; play 6; throw 6", .moves = { "23 base base base" } },
  { "two dice that add up to 5 enter", "parchis-two-dice", "10 base base base / " IDLE, "throw 2 3",
    .moves = { "10 5 base base" } },
  { "doubles may not carry a block", "parchis-two-dice", "20 20 base base / " IDLE, "throw 3 3; play 3",
    .moves = { "20 26 base base" }, .refused = { "20", CAURI_WHY_BLOCK_MOVED } },
  { "a die waits for the other to free it", "parchis-two-dice", "base base base base / " IDLE, "throw 3 5; play 5",
    .moves = { "8 base base base" } },
  { "partners share a cell", "parchis pairs=yes", "10 base base base / " IDLE " / 13 base base base / " IDLE, "throw 3",
    .moves = { "13 base base base / " IDLE " / 13 base base base" } },
  { "the last 10 goes to the partner", "parchis pairs=yes", "l7 home home home / " IDLE " / 40 base base base / " IDLE,
    "throw 1; play 1", .moves = { DONE " / " IDLE " / 50 base base base", "pass" } },
  { "the first to finish wins", "parchis", "l7 home home home / " IDLE " / " IDLE, "throw 1; play 1", .awaits = "over 0" },
  { "or drops out and loses its extra throw", "parchis play-on=yes six=6", "l2 home home home / " IDLE " / " IDLE,
    "throw 6; play 6; throw 1; throw 1", .awaits = "throw 1" },
  { "until one side is left", "parchis play-on=yes", "l7 home home home / l7 home home home / " IDLE,
    "throw 1; play 1; throw 1; play 1", .awaits = "over 1" },
  { "an enemy holds an exclusive safe cell", "parchis safe-cells=exclusive", "10 base base base / 12 base base base", "throw 2",
    .awaits = "throw 1", .told = CAURI_WHY_SAFE_TAKEN },
  { "the first 5 brings two", "parchis first-entry=two", IDLE " / " IDLE, "throw 5; play 5",
    .pawns = "5 5 base base", .told = CAURI_WHY_FIRST_ENTRY },
  { "doubles give their bottoms", "parchis dice=american", "10 home home home / " IDLE, "throw 2 2",
    .moves = { "12 home home home", "15 home home home" }, .told = CAURI_WHY_BOTTOMS },
  { "all four or none", "parchis dice=american", "l1 home home home / " IDLE, "throw 2 2",
    .awaits = "throw 0", .told = CAURI_WHY_ALL_OR_NONE },
  { "a block does not travel", "parchis dice=american", "10 10 base base / " IDLE, "throw 3 3; play 3",
    .moves = { "10 16 base base" }, .refused = { "10", CAURI_WHY_BLOCK_REJOINS } },
  { "a bonus that waited is told when it is due", "parchis dice=american", "10 base base base / 13 base base base", "throw 3 1; play 3; play 1",
    .moves = { "34 base base base", "pass" }, .told = CAURI_WHY_CAPTURED },
  { "a side that wins early leaves the board", "parchis win=pawn play-on=yes", "l7 10 base base / " IDLE " / " IDLE, "throw 1; play 1 home",
    .pawns = "home base base base", .awaits = "throw 1", .told = CAURI_WHY_SIDE_PLACED },
};

static const RuleCase ludo[] = {
  { "a 6 enters or walks", "ludo", "3 base base base / " IDLE, "throw 6", .moves = { "9 base base base", "3 1 base base" } },
  { "the lane follows 51", "ludo", "50 base base base / " IDLE, "throw 3", .moves = { "l2 base base base" } },
  { "an enemy block stops a pawn", "ludo", "3 base base base / 5 5 base base", "throw 4", .told = CAURI_WHY_BLOCK },
  { "its own does not", "ludo", "3 5 5 base / " IDLE, "throw 4", .moves = { "7 5 5 base", "3 5 9 base" } },
  { "entering captures", "ludo", IDLE " / 1 base base base", "throw 6", .moves = { "1 base base base / " IDLE } },
  { "a star is safe", "ludo-stars", "7 base base base / 9 base base base", "throw 2",
    .moves = { "9 base base base / 9 base base base" } },
  { "only lone pawns are captured", "ludo-stars", "3 base base base / 5 5 base base / 5 base base base", "throw 2; play 2",
    .pawns = "5 base base base / 5 5 base base / " IDLE, .awaits = "throw 0" },
  { "three tries", "ludo three-tries=yes", IDLE " / " IDLE, "throw 1; throw 2", .told = CAURI_WHY_ANOTHER_TRY },
  { "and no fourth", "ludo three-tries=yes", IDLE " / " IDLE, "throw 1; throw 2; throw 3", .awaits = "throw 1" },
  { "the third 6 ends the turn", "ludo", "1 home home home / " IDLE, "throw 6; play 6; throw 6; play 6; throw 6",
    .pawns = "13 home home home", .awaits = "throw 1" },
  { "a surplus bounces", "ludo finish=bounce", "l4 base base base / " IDLE, "throw 5", .moves = { "l3 base base base" } },
  { "a globe repels", "ludo safe-cells=globes", "7 base base base / 9 base base base", "throw 2; play 2",
    .pawns = IDLE " / 9 base base base", .told = CAURI_WHY_HIT_GLOBE },
  { "so may a block", "ludo blocks=repel", "7 base base base / 10 10 base base", "throw 3; play 3",
    .pawns = IDLE " / 10 10 base base", .told = CAURI_WHY_HIT_BLOCK },
  { "a star leads to the next", "ludo star-jumps=yes", "3 base base base / " IDLE, "throw 2; play 2",
    .pawns = "12 base base base", .told = CAURI_WHY_STAR },
};

static const RuleCase pachisi[] = {
  { "any first throw enters", "pachisi", IDLE " / " IDLE, "throw 3", .moves = { "o3 base base base", "pass" } },
  { "later it takes a grace", "pachisi decline=no", "o3 base base base / " IDLE, "throw 2",
    .moves = { "o5 base base base" }, .refused = { "base", CAURI_WHY_NEEDS_GRACE } },
  { "no mouth up is 25", "pachisi", IDLE " / " IDLE, "throw 0; play 25", .pawns = "17 base base base", .told = CAURI_WHY_SHELLS },
  { "but 7 with seven shells", "pachisi shells=7", IDLE " / " IDLE, "throw 0", .moves = { "o7 base base base", "pass" } },
  { "a castle keeps enemies off", "pachisi", "2 base base base / 4 base base base", "throw 2", .told = CAURI_WHY_CASTLE },
  { "so does a pawn on its way out", "pachisi", "32 base base base / o8 base base base", "throw 2", .told = CAURI_WHY_CASTLE },
  { "a capture takes all and throws again", "pachisi", "3 base base base / 5 5 base base", "throw 2; play 2",
    .pawns = "5 base base base / " IDLE, .awaits = "throw 0" },
  { "a second lap", "pachisi", "67 base base base / " IDLE, "throw 3", .moves = { "l2 base base base", "2 base base base", "pass" } },
  { "any grace leaves the last cell", "pachisi", "l7 home home home / " IDLE, "throw 1", .moves = { DONE, "pass" } },
  { "a finished seat rests", "pachisi", "l7 home home home / " IDLE " / " IDLE " / " IDLE,
    "throw 1; play 10; throw 2; play 2; throw 2; play 2; throw 2; play 2", .awaits = "throw 1" },
};

static const RuleCase shish_besh[] = {
  { "a 6 enters", "shish-besh", IDLE " base / " IDLE " base", "throw 6 2; play 6", .moves = { "2 " IDLE } },
  { "a 1 jumps either way", "shish-besh", "7 " IDLE " / " IDLE " base", "throw 1 1",
    .moves = { "8 " IDLE, "21 " IDLE, "49 " IDLE } },
  { "a 3 jumps across or hides", "shish-besh", "7 " IDLE " / " IDLE " base", "throw 3 3", .moves = { "p10 " IDLE, "35 " IDLE } },
  { "a taken pocket leaves a pawn outside", "shish-besh", "8 " IDLE " / p10 " IDLE, "throw 2 2", .moves = { "10 " IDLE } },
  { "which shuts the pocket", "shish-besh", "p10 " IDLE " / 10 " IDLE, "throw 2 4", .told = CAURI_WHY_POCKET_SHUT },
  { "a capture throws again after both dice", "shish-besh", "4 " IDLE " / 6 " IDLE, "throw 2 5; play 2; play 5",
    .awaits = "throw 0", .told = CAURI_WHY_CAPTURED },
  { "packed pawns are not why a throw lapses", "shish-besh", "l5 l4 base base base / " IDLE " base", "throw 2 3",
    .told = CAURI_WHY_NEEDS_FACE },
  { "no passing in the lane", "shish-besh", "l1 l2 base base base / " IDLE " base", "throw 2 2",
    .moves = { "l1 l4 base base base" }, .refused = { "l1", CAURI_WHY_LANE_PAWN } },
};
/* clang-format on */

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);

  rule_cases_add ("/parchis", parchis, G_N_ELEMENTS (parchis));
  rule_cases_add ("/ludo", ludo, G_N_ELEMENTS (ludo));
  rule_cases_add ("/pachisi", pachisi, G_N_ELEMENTS (pachisi));
  rule_cases_add ("/shish-besh", shish_besh, G_N_ELEMENTS (shish_besh));

  return g_test_run ();
}
