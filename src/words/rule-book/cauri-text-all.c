/* SPDX-License-Identifier: GPL-3.0-or-later */

/* What holds for games of several families. */

#include "cauri-rule-text.h"

#include <glib/gi18n.h>

/* clang-format off */
const CauriPassage cauri_text_all[] = {
  { CAURI_SECTION_AIM, "sides=pairs",
    N_("You play in pairs, and win together once both colours have finished.") },
  { CAURI_SECTION_AIM, "sides=threes",
    N_("You play in two teams of three, and win together once all three colours have finished.") },
  { CAURI_SECTION_AIM, "sides=alone house",
    N_("There are no teams: everyone plays alone.") },

  { CAURI_SECTION_FINISH, "sides=pairs|threes game!=pachisi",
    N_("Once your own colour has finished, you go on taking turns with a partner’s pawns.") },
  { CAURI_SECTION_FINISH, "play-on=yes",
    N_("After the winners have finished, the others play on for the later places, until only one side is left.") },

  { CAURI_SECTION_BASIS, "game=parchis-spanish|parchis-two-dice|ludo|ludo-stars|keezen|pachisi",
    N_("These rules follow several published rule sheets. Where those differ, there is a house rule.") },
  { CAURI_SECTION_BASIS, "game=keezbord|keezen|dog|partners",
    N_("Keezbord, Dog and Partners are their publishers’ names, used here only to say which rules are meant. Cauri is not affiliated with them.") },
  { 0 },
};
/* clang-format on */
