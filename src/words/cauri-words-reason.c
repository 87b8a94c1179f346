/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Each reason is worded to serve both for one pawn and for a throw that no pawn could play. */

#include "config.h"

#include "cauri-words.h"

#include <glib/gi18n.h>

/* NULL if the reason names no numbered cell. */
static char *
dup_with_cell (const CauriRules *rules, CauriWhy why, int cell)
{
  switch (why)
    {
    case CAURI_WHY_BLOCK:
      return g_strdup_printf (_ ("A block on %d is in the way."), cell);
    case CAURI_WHY_FULL:
      return g_strdup_printf (_ ("Cell %d already holds two pawns."), cell);
    case CAURI_WHY_OWN_PAWN:
      return g_strdup_printf (_ ("A pawn of the same colour stands on %d."), cell);
    case CAURI_WHY_CASTLE:
      return g_strdup_printf (_ ("An opponent holds the castle on %d."), cell);
    case CAURI_WHY_GUARD:
      /* Translators: the start is where pawns come into play. */
      return g_strdup_printf (_ ("A pawn on its own start, cell %d, is in the way."), cell);
    case CAURI_WHY_POCKET_SHUT:
      return g_strdup_printf (_ ("A pawn on %d shuts the pocket."), cell);
    case CAURI_WHY_BLOCK_MOVED:
      return g_strdup_printf (_ ("Doubles may not move both pawns of the block on %d."), cell);
    case CAURI_WHY_MUST_OPEN_BLOCK:
      return g_strdup_printf (rules->throw_set.n_pieces > 1
                                ? _ ("Doubles must open the block on %d.")
                                : _ ("A 6 must open the block on %d."),
                              cell);
    case CAURI_WHY_SAFE_TAKEN:
      return g_strdup_printf (_ ("An opponent holds the safe cell %d."), cell);
    case CAURI_WHY_HIT_GLOBE:
      return g_strdup_printf (_ ("It landed on an opponent that is safe on %d."), cell);
    case CAURI_WHY_HIT_BLOCK:
      return g_strdup_printf (_ ("It landed on a block, on %d."), cell);
    case CAURI_WHY_HIT_STACK:
      return g_strdup_printf (_ ("It landed on a stack of another colour, on %d."), cell);
    default:
      return NULL;
    }
}

static const char *const plain[CAURI_N_WHYS] = {
  [CAURI_WHY_NOT_YOURS] = N_ ("That pawn is another player’s to move."),
  /* Translators: home is the goal (meta, дом). */
  [CAURI_WHY_AT_HOME] = N_ ("A pawn that is home moves no more."),
  /* Translators: in Pachisi, a grace is one of the special throws. */
  [CAURI_WHY_NEEDS_GRACE] = N_ ("It takes a grace to bring a pawn out."),
  [CAURI_WHY_NEEDS_CARD] = N_ ("Only an entering card brings a pawn out."),
  [CAURI_WHY_BONUS_NO_ENTRY] = N_ ("A bonus cannot bring a pawn out."),
  [CAURI_WHY_BASE_EMPTY] = N_ ("That can only bring a pawn out of the base."),
  [CAURI_WHY_BLOCK] = N_ ("A block in the lane is in the way."),
  [CAURI_WHY_FULL] = N_ ("That cell of the lane already holds two pawns."),
  [CAURI_WHY_OWN_PAWN] = N_ ("A pawn of the same colour already stands there."),
  [CAURI_WHY_CASTLE] = N_ ("An opponent holds the castle."),
  /* Translators: the start is where pawns come into play. */
  [CAURI_WHY_GUARD] = N_ ("A pawn on its own start is in the way."),
  /* Translators: the start is where pawns come into play. */
  [CAURI_WHY_START_HELD] = N_ ("A pawn waiting on its start closes the way to other colours."),
  [CAURI_WHY_LANE_PAWN] = N_ ("A pawn in the lane is in the way."),
  [CAURI_WHY_POCKET_SHUT] = N_ ("A pawn outside shuts the pocket."),
  [CAURI_WHY_NO_WAY_BACK] = N_ ("A pawn in the lane never moves back."),
  [CAURI_WHY_NO_SWAP] = N_ ("A swap takes two pawns on the track that are free to change places."),
  [CAURI_WHY_NO_SPLIT] = N_ ("The seven steps cannot all be taken."),
  [CAURI_WHY_CAPTURER_ONLY] = N_ ("Only the pawn that captured may take the bonus."),
  [CAURI_WHY_BLOCK_MOVED] = N_ ("Doubles may not move both pawns of a block."),
  [CAURI_WHY_BLOCK_REJOINS] = N_ ("The two pawns of a block may not meet again in the same throw."),
  [CAURI_WHY_SAFE_TAKEN] = N_ ("An opponent holds that safe cell."),
  /* Translators: doubles can also give the two numbers on the undersides of the dice. */
  [CAURI_WHY_ALL_OR_NONE] = N_ ("All four numbers must be played, or none."),
  [CAURI_WHY_LANE_SHUT] =
    N_ ("No pawn may pass the turn into its lane while the first cell there is taken."),
  [CAURI_WHY_MUST_ENTER] = N_ ("A pawn must be brought out when that is possible."),
  [CAURI_WHY_MUST_OPEN_BLOCK] = N_ ("The block in the lane must be opened."),
  [CAURI_WHY_MUST_CAPTURE] = N_ ("A capture must be made when one is possible."),
  [CAURI_WHY_THIRD_SIX] = N_ ("That was the third 6 in a row."),
  [CAURI_WHY_THIRD_DOUBLES] = N_ ("That was the third throw of doubles in a row."),
  [CAURI_WHY_HIT_STACK] = N_ ("It landed on a stack of another colour."),
  [CAURI_WHY_HIT_GLOBE] = N_ ("It landed on an opponent that is safe there."),
  [CAURI_WHY_HIT_BLOCK] = N_ ("It landed on a block."),
  [CAURI_WHY_SIDE_PLACED] = N_ ("Those who have finished leave the board to the others."),
  [CAURI_WHY_OPENING] = N_ ("The highest throw starts the game."),
  [CAURI_WHY_BOTTOMS] = N_ ("With an empty base, doubles give the undersides of the dice too."),
  [CAURI_WHY_STAR] = N_ ("A pawn that ends on a star jumps to the next."),
  [CAURI_WHY_FIRST_ENTRY] = N_ ("The first 5 brings two pawns out."),
  [CAURI_WHY_SIX] = N_ ("A 6 earns another throw."),
  [CAURI_WHY_DOUBLES] = N_ ("Doubles earn another throw."),
  [CAURI_WHY_CAPTURED] = N_ ("That is the reward for a capture."),
  /* Translators: home is the goal (meta, дом). */
  [CAURI_WHY_REACHED_HOME] = N_ ("That is the reward for bringing a pawn home."),
  [CAURI_WHY_ANOTHER_TRY] = N_ ("With no pawn out, there are three tries for a 6."),
};

static char *
dup_plain (const CauriRules *rules, CauriReason reason)
{
  if (reason.why == CAURI_WHY_NEEDS_FACE)
    return g_strdup_printf (_ ("It takes a %d to bring a pawn out."), reason.value);

  if (reason.why == CAURI_WHY_SHELLS)
    return g_strdup_printf (_ ("A throw of %d earns another."), reason.value);

  if (reason.why == CAURI_WHY_TOO_FAR)
    return g_strdup_printf (ngettext ("That is too far for a pawn with %d step left.",
                                      "That is too far for a pawn with %d steps left.",
                                      reason.value),
                            reason.value);

  if (reason.why == CAURI_WHY_AT_HOME && !rules->has_home)
    return g_strdup (_ ("A pawn that can go no deeper into its lane moves no more."));

  return plain[reason.why] != NULL ? g_strdup (_ (plain[reason.why])) : NULL;
}

char *
cauri_words_dup_reason (const CauriRules *rules, CauriReason reason)
{
  char *text =
    cauri_cell_is_track (reason.cell) ? dup_with_cell (rules, reason.why, reason.cell) : NULL;

  return text != NULL ? text : dup_plain (rules, reason);
}
