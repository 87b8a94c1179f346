/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Keezbord, Keezen and Dog. */

#include "cauri-rule-text.h"

#include <glib/gi18n.h>

/* clang-format off */
const CauriPassage cauri_text_keezen[] = {
  { CAURI_SECTION_TURN, "start=1",
    N_("One of your pawns begins on your start.") },
  { CAURI_SECTION_TURN, "game!=dog",
    N_("An ace or a king brings a pawn out of the base, onto your start."),
    { "", "K", "1" } },
  { CAURI_SECTION_TURN, "game=dog",
    N_("An ace or a king brings a pawn out of the base, onto your start."),
    { "", "K", "start" } },
  { CAURI_SECTION_TURN, "sides=pairs|threes partner-pawns=always",
    N_("You may play any card for a partner’s pawn, as if it were your own.") },
  { CAURI_SECTION_TURN, "sides=pairs|threes partner-pawns=after-finishing",
    N_("You move only your own pawns, until your colour has finished.") },

  { CAURI_SECTION_MOVING, "own-capture=yes",
    N_("End on a pawn to capture it: it goes back to its base. That goes even for your own pawns."),
    { "9 / 12", "3", "12" } },
  { CAURI_SECTION_MOVING, "own-capture=no",
    N_("End on a pawn to capture it: it goes back to its base. No pawn may end on its own colour."),
    { "9 / 12", "3", "12" } },
  { CAURI_SECTION_MOVING, "sides=pairs|threes",
    N_("A partner’s pawn is captured like any other.") },
  { CAURI_SECTION_MOVING, "game!=dog",
    N_("A pawn on its own start guards it: nobody can pass or capture it. All other pawns on the track may be passed."),
    { "14 / 17", "5", NULL } },
  { CAURI_SECTION_MOVING, "game=dog",
    N_("A pawn that has just come out guards its start until it moves: nobody can pass or capture it. All other pawns on the track may be passed."),
    { "14 / start", "5", NULL } },
  { CAURI_SECTION_MOVING, "",
    N_("A 4 played backward near your start saves nearly a whole lap. A pawn in the lane never moves back."),
    { "2", "4", "62" } },
  { CAURI_SECTION_MOVING, "seven=two-pawns",
    N_("A 7 moves one pawn, or is split between two. All seven steps must be taken."),
    { "7 11", "7", "10 15" } },
  { CAURI_SECTION_MOVING, "seven=burning",
    N_("A 7 is seven single steps, shared among your pawns as you like. It captures every pawn that it passes."),
    { "7 / 11", "7", "14" } },
  { CAURI_SECTION_MOVING, "sides=pairs|threes seven=burning partner-pawns=always",
    N_("This 7 is the one card that you cannot play for a partner before you have finished.") },
  { CAURI_SECTION_MOVING, "swap-from-start=no",
    N_("A jack swaps a pawn of yours on the track with one of another colour. Neither may be guarding its start."),
    { "9 / 13", "J", "13" } },
  { CAURI_SECTION_MOVING, "swap-from-start=yes",
    N_("A jack swaps a pawn of yours on the track with one of another colour. Only yours may be guarding its start."),
    { "9 / 13", "J", "13" } },

  { CAURI_SECTION_FINISH, "game!=dog",
    N_("A pawn turns into its lane just before its start. The count must fit, and no pawn in the lane can be passed."),
    { "61", "5", "l2" } },
  { CAURI_SECTION_FINISH, "game=dog",
    N_("Back at its start, a pawn may turn into its lane or go round again. The count must fit, and no pawn in the lane can be passed."),
    { "62", "5", "l2" } },

  { CAURI_SECTION_DEAL, "game!=dog",
    N_("Everyone gets five cards, then four, then four, and then all are shuffled. Suits mean nothing. The lead moves on with each deal.") },
  { CAURI_SECTION_DEAL, "game=dog",
    N_("Everyone gets six cards, then five, four, three and two, and then six again. All cards are shuffled when the stock runs short. Suits mean nothing. The lead moves on with each deal.") },
  { CAURI_SECTION_DEAL, "redraw=first-deal",
    N_("In the first deal, a hand that cannot bring a pawn out is drawn again.") },
  { CAURI_SECTION_DEAL, "redraw=every-shuffle",
    N_("After each shuffle, a hand that cannot bring a pawn out is drawn again.") },
  { CAURI_SECTION_DEAL, "redraw=off house",
    N_("You keep the hand that you are dealt, even if it cannot bring a pawn out.") },

  { CAURI_SECTION_ORIGIN, "game!=dog",
    N_("Keezen is a Dutch game of the Pachisi family, played with cards and in pairs. Keezbord is a boxed edition of it.") },
  { CAURI_SECTION_ORIGIN, "game=keezbord",
    N_("For two players it is called Keezbord Duo.") },
  { CAURI_SECTION_ORIGIN, "game=dog",
    N_("Dog is the Swiss form of Tock, a Canadian game of the Pachisi family that is played with cards.") },

  { CAURI_SECTION_BASIS, "game=keezbord",
    N_("These rules follow one published description. Where it is unclear, we take it that any card may move a partner’s pawn, that a pawn comes out on its own start, and that only the first deal is drawn again.") },
  { CAURI_SECTION_BASIS, "game=keezbord seats=2",
    N_("For two we use the same rules, with 26 cards, on opposite arms. The board of the boxed Keezbord Duo is not confirmed.") },
  { CAURI_SECTION_BASIS, "game=dog",
    N_("These rules follow the Brändi rulebook for four and six players. Other numbers use the same rules, with everyone alone.") },
  { 0 },
};
/* clang-format on */
