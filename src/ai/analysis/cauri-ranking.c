/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "cauri-ranking.h"

#include <stdlib.h>

static int
compare_ranked (gconstpointer a, gconstpointer b)
{
  const CauriRanked *first = a;
  const CauriRanked *second = b;

  if (first->chance != second->chance)
    return first->chance > second->chance ? -1 : 1;

  return first->index - second->index;
}

GArray *
cauri_ranking_new (CauriEvaluator *evaluator, const CauriView *view, CauriMoveList *scratch)
{
  int n_moves = cauri_list_moves (&view->state, scratch);
  int side = view->state.rules->side[view->seat];
  g_autofree CauriChances *chances = g_new (CauriChances, n_moves);
  GArray *ranking = g_array_sized_new (FALSE, FALSE, sizeof (CauriRanked), n_moves);

  cauri_evaluator_rate_moves (evaluator, view, scratch, chances);
  for (int i = 0; i < n_moves; i++)
    {
      CauriRanked ranked = { scratch->moves[i], i, chances[i].sides[side] };

      g_array_append_val (ranking, ranked);
    }

  g_array_sort (ranking, compare_ranked);

  return ranking;
}

static int
compare_cells (const void *a, const void *b)
{
  return *(const CauriCell *) a - *(const CauriCell *) b;
}

/* Pawns of one colour are alike, so each colour's cells are put in order. */
static CauriPawns
find_ending (const CauriView *view, const CauriMove *move)
{
  CauriState after = view->state;

  cauri_preview (&after, move, NULL);
  for (CauriSeat colour = 0; colour < after.rules->n_colours; colour++)
    qsort (after.pawns.cells[colour], CAURI_MAX_PAWNS, sizeof (CauriCell), compare_cells);

  return after.pawns;
}

int
cauri_ranking_find (const GArray *ranking, const CauriView *view, const CauriMove *move)
{
  CauriPawns wanted = find_ending (view, move);

  for (int rank = 0; rank < (int) ranking->len; rank++)
    {
      const CauriMove *listed = &cauri_ranking_get (ranking, rank)->move;
      CauriPawns ending;

      if (listed->uses != move->uses)
        continue;

      ending = find_ending (view, listed);
      if (memcmp (&ending, &wanted, sizeof ending) == 0)
        return rank;
    }

  g_return_val_if_reached (0);
}
