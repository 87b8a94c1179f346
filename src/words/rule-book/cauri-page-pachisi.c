/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "cauri-rule-text.h"

#include <glib/gi18n.h>

/* clang-format off */
static const CauriLandmark landmarks[] = {
  { "", "base", NC_("board label", "Base") },
  /* Translators: "home" is the goal, not the base. */
  { "", "home", NC_("board label", "Home") },
  { "", "13", NC_("board label", "Castle") },
  { "", "l3", NC_("board label", "Lane") },
  { 0 },
};

static const CauriPassage passages[] = {
  { CAURI_SECTION_AIM, "",
    /* Translators: "home" is the goal, not the base. */
    N_("Be the first to take your four pawns from the centre, down your arm, round the edge, and up your arm again to the centre: home.") },

  { CAURI_SECTION_SETTING_UP, "",
    N_("Your pawns wait on your mat, which is their base, until they set out from the centre.") },

  { CAURI_SECTION_TURN, "shells=6",
    N_("Throw six cowries and count the mouths that face up. Two to six count as they are. One counts 10, and none counts 25.") },
  { CAURI_SECTION_TURN, "shells=6",
    N_("A 6, 10 or 25 is a grace, and earns another throw.") },
  { CAURI_SECTION_TURN, "shells=7",
    N_("Throw seven cowries and count the mouths that face up. Two to four count as they are. None counts 7, one 10, five 25, six 35 and seven 14.") },
  { CAURI_SECTION_TURN, "shells=7",
    N_("A 10, 25 or 35 is a grace. A grace, a 7 or a 14 earns another throw.") },
  { CAURI_SECTION_TURN, "",
    N_("One pawn moves the whole count. Your first pawn sets out on any throw; after that, it takes a grace."),
    { "", "3", "o3" } },
  { CAURI_SECTION_TURN, "decline=yes",
    N_("You may decline to play a throw.") },
  { CAURI_SECTION_TURN, "decline=no",
    N_("You must move if you can.") },

  { CAURI_SECTION_MOVING, "",
    N_("End on enemies to capture them all: they start again, and you throw again. Any pawn may be passed."),
    { "9 / 12 12", "3", "12", 2 } },
  { CAURI_SECTION_MOVING, "",
    N_("The crossed cells are castles. You cannot end on one that an enemy holds."),
    { "10 / 13", "3", NULL } },

  { CAURI_SECTION_FINISH, "",
    /* Translators: "home" is the goal, not the base. */
    N_("A pawn coming back up its lane lies on its side. It needs the exact count to get home, but from the last cell any grace will do."),
    { "l5", "3", "home" } },
  { CAURI_SECTION_FINISH, "second-lap=yes",
    N_("A pawn may pass its lane and go round again, to help a partner or to chase an enemy.") },
  { CAURI_SECTION_FINISH, "second-lap=no",
    N_("A pawn must turn into its lane after one lap.") },
  { CAURI_SECTION_FINISH, "sides=pairs",
    /* Translators: "home" is the goal, not the base. */
    N_("Once all your pawns are home you throw no more, and your partner goes on alone.") },

  { CAURI_SECTION_ORIGIN, "",
    N_("Pachisi has been played in India for centuries, on a cross of cloth. It is named after the throw of twenty-five, and all the other games here descend from it.") },
  { 0 },
};
/* clang-format on */

const CauriPage cauri_page_pachisi = { landmarks, passages };
