/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "cauri-words-motive.h"

#include <glib/gi18n.h>

#include "cauri-words-chance.h"

static const char *const plain_facts[CAURI_N_FACTS] = {
  /* Translators: this and the like are the coach's reasons for a move. The move is the subject. */
  [CAURI_FACT_WINS] = N_ ("Wins the game."),
  [CAURI_FACT_FINISHES] = N_ ("Brings the last pawn in."),
  /* Translators: home is the goal, not the base. */
  [CAURI_FACT_HOME] = N_ ("Brings a pawn home."),
  [CAURI_FACT_LANE] = N_ ("Takes a pawn into its lane, where it cannot be hit."),
  [CAURI_FACT_ENTERS] = N_ ("Puts one more pawn in play."),
  [CAURI_FACT_DEEPER] = N_ ("Moves further up the lane and leaves the track as it is."),
  [CAURI_FACT_LEVEL] = N_ ("Neither gains nor loses ground."),
  [CAURI_FACT_WAITS] = N_ ("Keeps every pawn where it stands."),
  [CAURI_FACT_STUCK] = N_ ("No card in the hand can be played."),
  [CAURI_FACT_GIFT_ENTERS] = N_ ("The partner could bring a pawn out with this card."),
  [CAURI_FACT_GIFT_CAPTURES] = N_ ("The partner could capture a pawn with this card."),
  [CAURI_FACT_GIFT_LANE] = N_ ("The partner could reach the lane with this card."),
  [CAURI_FACT_GIFT_SPARE] = N_ ("Gives away a card that is of no use as the pawns stand."),
  [CAURI_FACT_GIFT_PLAYABLE] = N_ ("The partner could play this card as the pawns stand."),
  [CAURI_FACT_GIFT_IDLE] = N_ ("The partner could not play this card as the pawns stand."),
  /* Translators: this and the next two follow a sentence about what the move achieves. */
  [CAURI_FACT_LOSES_PAWN] = N_ ("It sends a pawn of the same side back to the base."),
  [CAURI_FACT_SPENDS_WILD] = N_ ("It uses up a joker."),
  [CAURI_FACT_SPENDS_ENTRY] = N_ ("It uses up the only card that brings a pawn out."),
};

static char *
dup_counted_fact (CauriFactKind kind, int n)
{
  switch (kind)
    {
    case CAURI_FACT_CAPTURES_MANY:
      return g_strdup_printf (ngettext ("Captures %d pawn.", "Captures %d pawns.", n), n);
    case CAURI_FACT_CAPTURES:
      return g_strdup_printf (ngettext ("Captures a pawn that had come %d step.",
                                        "Captures a pawn that had come %d steps.", n),
                              n);
    case CAURI_FACT_SWAP_GAINS:
      return g_strdup_printf (ngettext ("The swap gains %d step.", "The swap gains %d steps.", n),
                              n);
    case CAURI_FACT_SWAP_HURTS:
      return g_strdup_printf (ngettext ("The swap sets the opponents back %d step.",
                                        "The swap sets the opponents back %d steps.", n),
                              n);
    case CAURI_FACT_SHORT_CUT:
      return g_strdup_printf (ngettext ("Takes a short cut that saves %d step.",
                                        "Takes a short cut that saves %d steps.", n),
                              n);
    case CAURI_FACT_CHASES:
      return g_strdup_printf (ngettext ("Ends %d step behind an opponent’s pawn.",
                                        "Ends %d steps behind an opponent’s pawn.", n),
                              n);
    case CAURI_FACT_SAFE_RUN:
      return g_strdup_printf (ngettext ("Gains %d step and ends out of reach.",
                                        "Gains %d steps and ends out of reach.", n),
                              n);
    case CAURI_FACT_ADVANCES:
      return g_strdup_printf (ngettext ("Gains %d step.", "Gains %d steps.", n), n);
    case CAURI_FACT_RETREATS:
      return g_strdup_printf (ngettext ("Gives up %d step.", "Gives up %d steps.", n), n);
    default:
      g_return_val_if_reached (NULL);
    }
}

static char *
dup_fact (const CauriFact *fact)
{
  g_autofree char *before = cauri_chance_dup_text (fact->before);
  g_autofree char *after = cauri_chance_dup_text (fact->after);

  if (plain_facts[fact->kind] != NULL)
    return g_strdup (_ (plain_facts[fact->kind]));

  switch (fact->kind)
    {
    case CAURI_FACT_ESCAPES:
      if (fact->after == 0)
        /* Translators: two percentages, such as “31%”. A hit is a capture. */
        return g_strdup_printf (
          _ ("Takes this pawn out of reach: the risk of a hit falls from %s to %s."), before,
          after);

      /* Translators: two percentages, such as “31%”. A hit is a capture. */
      return g_strdup_printf (_ ("Makes this pawn safer: the risk of a hit falls from %s to %s."),
                              before, after);
    case CAURI_FACT_SHELTERS:
      /* Translators: two percentages, such as “31%”. A hit is a capture. */
      return g_strdup_printf (_ ("Makes a pawn safer: the risk of a hit falls from %s to %s."),
                              before, after);
    case CAURI_FACT_BLOCKS:
      return g_strdup (_ ("Forms a block that holds up an opponent."));
    case CAURI_FACT_EXPOSES:
      /* Translators: a percentage, such as “31%”. */
      return g_strdup_printf (_ ("It makes a pawn easier to capture (%s)."), after);
    case CAURI_FACT_LEAVES:
      /* Translators: a percentage, such as “31%”. */
      return g_strdup_printf (_ ("It leaves a pawn where it may be captured (%s)."), after);
    default:
      return dup_counted_fact (fact->kind, fact->count);
    }
}

char *
cauri_motive_dup_text (const CauriMotive *motive)
{
  g_autofree char *merit = dup_fact (&motive->merit);
  g_autofree char *drawback =
    motive->drawback.kind != CAURI_FACT_NONE ? dup_fact (&motive->drawback) : NULL;

  return g_strjoin (" ", merit, drawback, NULL);
}
