/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Each reason is worded to serve both for one pawn and for a throw that no pawn could play. */

#include "config.h"

#include "cauri-words-private.h"

#include <glib/gi18n.h>

#include "text/cauri-text.h"

/* NULL if the reason is no better for a number. */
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
    default:
      return NULL;
    }
}

/* For a reason that names a cell of the lane. */
static const char *const in_lane[CAURI_N_WHYS] = {
  [CAURI_WHY_BLOCK] = N_ ("A block in the lane is in the way."),
  [CAURI_WHY_MUST_OPEN_BLOCK] = N_ ("The block in the lane must be opened."),
};

static const char *const plain[CAURI_N_WHYS] = {
  [CAURI_WHY_NOT_YOURS] = N_ ("That pawn is another player’s to move."),
  /* Translators: home is the goal (meta, дом). */
  [CAURI_WHY_AT_HOME] = N_ ("A pawn that is home moves no more."),
  /* Translators: in Pachisi, a grace is one of the special throws. */
  [CAURI_WHY_NEEDS_GRACE] = N_ ("It takes a grace to bring a pawn out."),
  [CAURI_WHY_BONUS_NO_ENTRY] = N_ ("A bonus cannot bring a pawn out."),
  [CAURI_WHY_BASE_EMPTY] = N_ ("That can only bring a pawn out of the base."),
  [CAURI_WHY_BLOCK] = N_ ("A block is in the way."),
  [CAURI_WHY_FULL] = N_ ("There are two pawns on that cell already."),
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
  [CAURI_WHY_MUST_OPEN_BLOCK] = N_ ("A 6 must open the block."),
  [CAURI_WHY_MUST_CAPTURE] = N_ ("A capture must be made when one is possible."),
  [CAURI_WHY_THIRD_SIX] = N_ ("Three sixes in a row!"),
  [CAURI_WHY_THIRD_DOUBLES] = N_ ("Three doubles in a row!"),
  /* Translators: in this and the next two, the base is where pawns wait (casa, база). */
  [CAURI_WHY_HIT_STACK] = N_ ("The pawn runs into a stack, and goes back to the base!"),
  [CAURI_WHY_HIT_GLOBE] =
    N_ ("The pawn runs into an opponent who is safe there, and goes back to the base!"),
  [CAURI_WHY_HIT_BLOCK] = N_ ("The pawn runs into a block, and goes back to the base!"),
  [CAURI_WHY_SIDE_PLACED] = N_ ("Those who have finished leave the board to the others."),
  [CAURI_WHY_OPENING] = N_ ("The highest throw starts the game."),
  [CAURI_WHY_BOTTOMS] = N_ ("With an empty base, doubles give the undersides of the dice too."),
  [CAURI_WHY_STAR] = N_ ("The pawn jumps on to the next star."),
  [CAURI_WHY_FIRST_ENTRY] = N_ ("A second comes out with the first."),
  [CAURI_WHY_SIX] = N_ ("A 6 earns another throw."),
  [CAURI_WHY_DOUBLES] = N_ ("Doubles earn another throw."),
  [CAURI_WHY_CAPTURED] = N_ ("A capture earns another throw."),
  /* Translators: home is the goal (meta, дом). */
  [CAURI_WHY_REACHED_HOME] = N_ ("Reaching home earns another throw."),
  [CAURI_WHY_ANOTHER_TRY] = N_ ("With no pawn out, there are three tries for a 6."),
};

/* "an ace, a king or a joker". */
static char *
dup_entering_cards (const CauriRules *rules)
{
  g_autoptr (GString) list = g_string_new (NULL);
  const char *last = NULL;

  for (int card = CAURI_CARD_ACE; card < CAURI_N_CARDS; card++)
    if (rules->deck[card] > 0 && (rules->effects[card].enters || rules->effects[card].wild))
      {
        if (last != NULL)
          cauri_text_append_listed (list, last);

        last = cauri_words_get_rank ((CauriCard) card);
      }

  /* Translators: the end of a list of cards. */
  return list->len > 0 ? g_strdup_printf (C_ ("cards", "%s or %s"), list->str, last)
                       : g_strdup (last);
}

static char *
dup_plain (const CauriRules *rules, CauriReason reason)
{
  if (reason.why == CAURI_WHY_NEEDS_FACE)
    return cauri_words_fill (C_ ("die", "It takes {card} to bring a pawn out."),
                             (CauriBlanks){ .card = cauri_words_get_rank (reason.value) });

  if (reason.why == CAURI_WHY_NEEDS_CARD)
    {
      g_autofree char *cards = dup_entering_cards (rules);

      /* Translators: here {card} lists cards: “an ace or a king”. */
      return cauri_words_fill (C_ ("cards", "It takes {card} to bring a pawn out."),
                               (CauriBlanks){ .card = cards });
    }

  if (reason.why == CAURI_WHY_SHELLS)
    return g_strdup_printf (_ ("A throw of %d earns another."), reason.value);

  if (reason.why == CAURI_WHY_TOO_FAR)
    return cauri_words_fill (_ ("That is too far: the pawn has just {cells} to go."),
                             (CauriBlanks){ .cells = reason.value });

  if (reason.why == CAURI_WHY_AT_HOME && !rules->has_home)
    return g_strdup (_ ("A pawn that can go no deeper into its lane moves no more."));

  if (cauri_cell_is_lane (reason.cell) && in_lane[reason.why] != NULL)
    return g_strdup (_ (in_lane[reason.why]));

  if (reason.why == CAURI_WHY_MUST_OPEN_BLOCK && rules->throw_set.n_pieces > 1)
    return g_strdup (_ ("Doubles must open the block."));

  return plain[reason.why] != NULL ? g_strdup (_ (plain[reason.why])) : NULL;
}

char *
cauri_words_dup_reason (const CauriWording *wording, CauriReason reason)
{
  gboolean has_number =
    cauri_cell_is_track (reason.cell) && (wording->spells_out || wording->numbered[reason.cell]);
  char *text = has_number ? dup_with_cell (wording->rules, reason.why, reason.cell) : NULL;

  return text != NULL ? text : dup_plain (wording->rules, reason);
}

char *
cauri_words_dup_six (int worth)
{
  /* Translators: in Parchís a 6 can count 7 or 12. The base is where pawns wait (casa, база). */
  return g_strdup_printf (_ ("With the base empty, a 6 counts %d."), worth);
}

char *
cauri_words_dup_gift (CauriCard card)
{
  return cauri_words_fill (_ ("Your partner has passed you {card}."),
                           (CauriBlanks){ .card = cauri_words_get_rank (card) });
}
