/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "cauri-rule-text.h"

#include <glib/gi18n.h>

/* clang-format off */
static const CauriLandmark landmarks[] = {
  { "", "base", NC_("board label", "Base") },
  { "", "start", NC_("board label", "Start") },
  { "", "l3", NC_("board label", "Lane") },
  { 0 },
};

static const CauriPassage passages[] = {
  { CAURI_SECTION_TURN, "",
    N_("A start card, an 8 or a 13 brings a pawn out onto your start. A start lies between two cells, and is never counted as a step."),
    { "", "start", "start" } },

  { CAURI_SECTION_MOVING, "",
    N_("End on a lone pawn of another colour to capture it, even your partner’s: it goes back to its base."),
    { "3 / 6", "3", "6", 1 } },
  { CAURI_SECTION_MOVING, "",
    N_("Pawns of one colour may stack. End on another colour’s stack, and it is your pawn that goes back to its base."),
    { "3 / 6 6", "3", "base" } },
  { CAURI_SECTION_MOVING, "",
    N_("While a pawn stands on its start, no other colour can cross there, not even its partner."),
    { "12 / start", "5", NULL } },
  { CAURI_SECTION_MOVING, "",
    N_("A 4 played backward near your start saves nearly a whole lap. It cannot move a pawn back from the lane."),
    { "2", "4", "54" } },
  { CAURI_SECTION_MOVING, "",
    N_("A 7 is split among your pawns as you like. Each moves once at most, and all seven steps must be taken."),
    { "9 13", "7", "12 17" } },
  { CAURI_SECTION_MOVING, "",
    N_("A swap card makes any two lone pawns on the track change places, whoever owns them."),
    { "3 / 6", "swap", "6" } },

  { CAURI_SECTION_FINISH, "",
    N_("A pawn that meets the end of the lane, or a pawn in it, walks the rest of its steps backward."),
    { "l3", "3", "l2" } },
  { CAURI_SECTION_FINISH, "shut-lane=wait",
    N_("But while the first cell of your lane is taken, your pawns outside must wait: none may go beyond the cell before it.") },
  { CAURI_SECTION_FINISH, "shut-lane=bounce",
    N_("While the first cell of your lane is taken, a pawn outside turns back on the cell before it."),
    { "55 l1", "3", "54" } },
  { CAURI_SECTION_FINISH, "",
    N_("A pawn in the lane with no free cell beyond it is locked, and never moves again.") },

  { CAURI_SECTION_DEAL, "",
    N_("Everyone gets four cards, three times over. Then all are shuffled and the lead moves on.") },

  { CAURI_SECTION_ORIGIN, "",
    N_("Partners is a Danish game of the Pachisi family for two pairs, with a deck of its own.") },

  { CAURI_SECTION_BASIS, "",
    N_("These rules follow a digest of the championship rules. How many there are of each card is inferred.") },
  { 0 },
};
/* clang-format on */

const CauriPage cauri_page_partners = { landmarks, passages };
