/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

/* The legal moves of one decision in the evaluator's order. */

#include "ai/net/cauri-evaluator.h"

G_BEGIN_DECLS

typedef struct
{
  CauriMove move;
  int index;    /* in cauri_list_moves() */
  float chance; /* of the mover's side, after it */
} CauriRanked;

/* An array of CauriRanked for @view, whose seat is to move: the best first, and equals in the
 * engine's order. @scratch is overwritten. */
GArray *
cauri_ranking_new (CauriEvaluator *evaluator, const CauriView *view, CauriMoveList *scratch);
/* The rank of the move that spends what @move, a whole legal one, does and ends in the same
 * position. */
int cauri_ranking_find (const GArray *ranking, const CauriView *view, const CauriMove *move);

static inline const CauriRanked *
cauri_ranking_get (const GArray *ranking, int rank)
{
  g_assert (rank >= 0 && (guint) rank < ranking->len);

  return &g_array_index (ranking, CauriRanked, rank);
}

/* The best move's chance less that of the move at @rank. */
static inline float
cauri_ranking_get_loss (const GArray *ranking, int rank)
{
  return cauri_ranking_get (ranking, 0)->chance - cauri_ranking_get (ranking, rank)->chance;
}

G_END_DECLS
