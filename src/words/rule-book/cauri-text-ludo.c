/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "cauri-rule-text.h"

#include <glib/gi18n.h>

/* clang-format off */
const CauriLandmark cauri_landmarks_ludo[] = {
  { "", "base", NC_("board label", "Base") },
  { "", "1", NC_("board label", "Start") },
  { "safe-cells=yes", "9", NC_("board label", "Safe cell") },
  { "", "l3", NC_("board label", "Lane") },
  /* Translators: "home" is the goal, not the base. */
  { "", "home", NC_("board label", "Home") },
  { 0 },
};

const CauriPassage cauri_text_ludo[] = {
  { CAURI_SECTION_AIM, "",
    /* Translators: "home" is the goal, not the base. */
    N_("Be the first to take your four pawns from the base, round the board, up your lane and home.") },

  { CAURI_SECTION_TURN, "",
    N_("Throw the die and move one pawn that many cells. You must move if you can.") },
  { CAURI_SECTION_TURN, "start=1",
    N_("One of your pawns begins on your start.") },
  { CAURI_SECTION_TURN, "",
    N_("A 6 brings a pawn out onto your start, or moves one 6 cells. It also earns another throw."),
    { "", "6", "1" } },
  { CAURI_SECTION_TURN, "three-tries=yes",
    N_("While you have no pawn on its way, you get three tries to throw a 6.") },
  { CAURI_SECTION_TURN, "extra-throws=yes",
    /* Translators: "home" is the goal, not the base. */
    N_("A capture, or getting a pawn home, earns another throw.") },
  { CAURI_SECTION_TURN, "extra-throws=no house",
    N_("A capture, or getting a pawn home, earns no extra throw.") },
  { CAURI_SECTION_TURN, "three-sixes=turn-ends",
    N_("A third 6 in a row is not played, and ends the turn.") },
  { CAURI_SECTION_TURN, "three-sixes=off",
    N_("There is no limit to the extra throws in one turn.") },

  { CAURI_SECTION_MOVING, "",
    N_("End on a lone enemy to capture it: it goes back to its base."),
    { "2 / 5", "3", "5" } },
  { CAURI_SECTION_MOVING, "safe-cells=yes",
    N_("Nobody is captured on a star or on a start."),
    { "7 / 9", "2", "9" } },
  { CAURI_SECTION_MOVING, "safe-cells=no",
    N_("No cell of the track is safe.") },
  { CAURI_SECTION_MOVING, "blocks=track",
    N_("Two or more pawns of one colour on a cell are a block. Enemies can neither pass it nor end on it."),
    { "2 / 5 5", "4", NULL } },
  { CAURI_SECTION_MOVING, "blocks=none",
    N_("Two or more pawns of one colour on a cell cannot be captured, but stop nobody.") },

  { CAURI_SECTION_FINISH, "finish=exact",
    /* Translators: "home" is the goal, not the base. */
    N_("A pawn needs the exact count to get home."),
    { "l3", "3", "home" } },
  { CAURI_SECTION_FINISH, "finish=bounce",
    /* Translators: "home" is the goal, not the base. */
    N_("A pawn that overshoots home walks the rest of the throw back down its lane."),
    { "l5", "4", "l3" } },

  { CAURI_SECTION_ORIGIN, "",
    N_("Ludo is a simpler Pachisi, patented in England in the 1890s. Its name is Latin for “I play”.") },
  { 0 },
};
/* clang-format on */
