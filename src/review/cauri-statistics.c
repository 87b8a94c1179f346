/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "cauri-statistics.h"

static gboolean
is_counted (const CauriSummary *game, const CauriPreset *preset)
{
  return cauri_summary_is_ratable (game) && (preset == NULL || game->preset == preset);
}

CauriWins
cauri_statistics_count_wins (const GArray *games,
                             const CauriPreset *preset,
                             const CauriPlayer *opponent)
{
  CauriWins wins = { 0 };

  for (guint i = 0; i < games->len; i++)
    {
      const CauriSummary *game = &g_array_index (games, CauriSummary, i);
      const CauriPlayer *faced =
        is_counted (game, preset) ? cauri_summary_get_opponent (game) : NULL;

      if (faced == NULL || (opponent != NULL && faced != opponent))
        continue;

      wins.played++;
      wins.won += (game->winners & game->allies) != 0;
      wins.marked += game->help != 0;
      wins.par += (double) __builtin_popcount (game->allies) / game->n_seats;
    }

  return wins;
}

GArray *
cauri_statistics_dup_errors (const GArray *games, const CauriPreset *preset)
{
  GArray *errors = g_array_new (FALSE, FALSE, sizeof (CauriErrors));

  for (guint i = games->len; i > 0; i--)
    {
      const CauriSummary *game = &g_array_index (games, CauriSummary, i - 1);

      if (is_counted (game, preset) && game->errors.n_decisions > 0)
        g_array_append_val (errors, game->errors);
    }

  return errors;
}

double
cauri_statistics_get_rate (const GArray *errors, guint end, guint length)
{
  CauriErrors sum = { 0 };

  for (guint i = end - MIN (end, length); i < end; i++)
    {
      sum.n_decisions += g_array_index (errors, CauriErrors, i).n_decisions;
      sum.loss += g_array_index (errors, CauriErrors, i).loss;
    }

  return cauri_errors_get_rate (&sum);
}

guint
cauri_statistics_count_unrated (const GArray *games)
{
  guint count = 0;

  for (guint i = 0; i < games->len; i++)
    count += is_counted (&g_array_index (games, CauriSummary, i), NULL) &&
             !g_array_index (games, CauriSummary, i).rated;

  return count;
}
