/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

/* What speaks for a move and what against it: facts found by playing it on the engine. */

#include "cauri-danger.h"

G_BEGIN_DECLS

/* "Own" is of the mover's side, and risks are those of cauri_danger_measure(). */
typedef enum
{
  CAURI_FACT_NONE,

  /* What a move achieves, the weightiest first. */
  CAURI_FACT_WINS,
  CAURI_FACT_FINISHES,      /* its side takes a later place */
  CAURI_FACT_CAPTURES_MANY, /* @count enemy pawns */
  CAURI_FACT_CAPTURES,      /* an enemy pawn that had come @count steps */
  CAURI_FACT_HOME,
  CAURI_FACT_SWAP_GAINS, /* the own pawns are @count steps further */
  CAURI_FACT_SWAP_HURTS, /* the enemy's are @count steps further back */
  CAURI_FACT_SHORT_CUT,  /* going back or jumping puts a pawn @count steps further */
  CAURI_FACT_ESCAPES,    /* the risk of the only pawn that moves falls from @before to @after */
  CAURI_FACT_SHELTERS,   /* that of some other own pawn does */
  CAURI_FACT_LANE,       /* a pawn leaves the track for its lane */
  CAURI_FACT_ENTERS,
  CAURI_FACT_BLOCKS,   /* an enemy pawn is held up by a new block on @cell */
  CAURI_FACT_CHASES,   /* the pawn ends @count steps behind an enemy that is on no safe cell */
  CAURI_FACT_DEEPER,   /* a pawn in the lane goes further in */
  CAURI_FACT_SAFE_RUN, /* the own pawns are @count steps further, and those that moved run no risk
                        */
  CAURI_FACT_ADVANCES, /* the own pawns are @count steps further */
  CAURI_FACT_RETREATS, /* they are @count steps further back */
  CAURI_FACT_LEVEL,    /* they are as far as they were */
  CAURI_FACT_WAITS,    /* a pass */
  CAURI_FACT_STUCK,    /* a fold or a discard */

  /* What a card is good for, as the pawns stand, when it is given to the team-mate. */
  CAURI_FACT_GIFT_ENTERS,
  CAURI_FACT_GIFT_CAPTURES,
  CAURI_FACT_GIFT_LANE,
  CAURI_FACT_GIFT_SPARE,    /* the giver cannot play it */
  CAURI_FACT_GIFT_PLAYABLE, /* both can */
  CAURI_FACT_GIFT_IDLE,     /* only the giver can */

  /* What a move costs, the weightiest first. */
  CAURI_FACT_LOSES_PAWN,   /* an own pawn goes back to its base */
  CAURI_FACT_EXPOSES,      /* the risk of the own pawn then on @cell rises from @before to @after */
  CAURI_FACT_LEAVES,       /* the own pawn that stays on @cell runs a risk of @after */
  CAURI_FACT_SPENDS_WILD,  /* a joker */
  CAURI_FACT_SPENDS_ENTRY, /* the hand's last entering card, while the mover has a pawn in the base
                            */

  CAURI_N_FACTS,
} CauriFactKind;

typedef struct
{
  CauriFactKind kind;
  int count;
  CauriCell cell; /* a track cell */
  float before;
  float after;
} CauriFact;

typedef struct
{
  CauriFact merit;
  CauriFact drawback; /* may be CAURI_FACT_NONE */
} CauriMotive;

/* @move is a whole legal move of @view's seat, and @now the danger before it. The answer means
 * nothing once @cancellable is cancelled. */
CauriMotive cauri_motive_find (const CauriView *view,
                               const CauriDanger *now,
                               const CauriMove *move,
                               GCancellable *cancellable);

G_END_DECLS
