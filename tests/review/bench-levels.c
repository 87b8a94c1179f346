/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Measures each level's loss per real decision as a review counts it, and prints what
 * cauri-tuning.c and cauri-grade.c need. All levels are asked in the same positions, from games of
 * four steady players. The arguments, if any, are the games to measure. */

#include <locale.h>
#include <math.h>

#include "ai/cauri-parallel.h"
#include "coach-test-util.h"

enum
{
  N_POSITIONS = 300,
  STRIDE = 3,
};

typedef struct
{
  CauriView *view;
  bool is_real;
  double losses[CAURI_N_RANKS];
} Sample;

/* A grade begins at the loss that this level exceeds in one real decision of so many. */
static const struct
{
  CauriRank rank;
  guint one_in;
} grades[] = { { CAURI_RANK_STEADY, 10 },
               { CAURI_RANK_BEGINNER, 20 },
               { CAURI_RANK_BEGINNER, 100 } };

static void
collect (const CauriRecord *record, const CauriMoveList *moves, gpointer samples)
{
  CauriView view = view_of (record);

  if (moves->n_moves > 1 && ((GArray *) samples)->len < N_POSITIONS)
    g_array_append_vals (samples, &(Sample){ cauri_view_copy (&view) }, 1);
}

static void
measure (int job, int worker, void *samples)
{
  Sample *sample = &g_array_index ((GArray *) samples, Sample, job);
  g_autofree CauriMoveList *moves = g_new (CauriMoveList, 1);
  g_autoptr (CauriAnalysis) analysis = cauri_analysis_new_for_coach (sample->view, 1, NULL);

  cauri_list_moves (&sample->view->state, moves);
  sample->is_real = cauri_analysis_is_real (analysis);
  for (CauriRank rank = 0; rank < CAURI_N_RANKS && sample->is_real; rank++)
    {
      int choice = cauri_player_choose_on_threads (cauri_player_find (cauri_rank_get_id (rank)),
                                                   sample->view, moves, job + 1, 1, NULL);

      sample->losses[rank] =
        100 * cauri_analysis_get_loss (
                analysis, cauri_analysis_include (analysis, &moves->moves[choice], NULL));
    }

  cauri_view_free (sample->view);
}

static double
print_mean (const GArray *samples, CauriRank rank)
{
  double count = 0, sum = 0, squares = 0;

  for (guint i = 0; i < samples->len; i++)
    {
      const Sample *sample = &g_array_index (samples, Sample, i);

      count += sample->is_real;
      sum += sample->losses[rank];
      squares += sample->losses[rank] * sample->losses[rank];
    }

  g_print (" %.3f ± %.3f |", sum / count,
           1.96 * sqrt ((squares - sum * sum / count) / (count - 1) / count));

  return sum / count;
}

/* Adds each loss to @pools, in times the beginner's mean. */
static void
measure_game (const CauriPreset *preset, GArray **pools)
{
  g_autoptr (GArray) samples = g_array_new (FALSE, FALSE, sizeof (Sample));
  double means[CAURI_N_RANKS];

  for (int game = 0; samples->len < N_POSITIONS; game++)
    {
      g_autofree char *seed = g_strdup_printf ("levels %d", game);
      g_autoptr (CauriRecord) record = record_of (preset, 4, "steady", seed);

      play_through (record, STRIDE, collect, samples);
    }

  cauri_parallel_run (N_POSITIONS, (int) g_get_num_processors (), measure, samples);
  g_print ("| `%s` |", preset->id);
  for (CauriRank rank = 0; rank < CAURI_N_RANKS; rank++)
    {
      means[rank] = print_mean (samples, rank);
      for (guint i = 0; i < samples->len; i++)
        if (g_array_index (samples, Sample, i).is_real)
          g_array_append_vals (
            pools[rank], &(double){ g_array_index (samples, Sample, i).losses[rank] / means[0] },
            1);
    }

  g_print ("\n");
}

static int
compare_doubles (gconstpointer a, gconstpointer b)
{
  return (*(const double *) a > *(const double *) b) - (*(const double *) a < *(const double *) b);
}

int
main (int argc, char **argv)
{
  GArray *pools[CAURI_N_RANKS];
  const CauriPreset *preset;

  setlocale (LC_CTYPE, "");
  for (CauriRank rank = 0; rank < CAURI_N_RANKS; rank++)
    pools[rank] = g_array_new (FALSE, FALSE, sizeof (double));

  for (int i = 0; (preset = cauri_preset_nth (i)) != NULL; i++)
    if (argc == 1 || g_strv_contains ((const char *const *) argv, preset->id))
      measure_game (preset, pools);

  for (gsize i = 0; i < G_N_ELEMENTS (grades) && pools[0]->len > 0; i++)
    {
      GArray *pool = pools[grades[i].rank];

      g_array_sort (pool, compare_doubles);
      g_print ("%s: %.1f\n", cauri_grade_get_id (CAURI_GRADE_DOUBTFUL + i),
               g_array_index (pool, double, pool->len - 1 - pool->len / grades[i].one_in));
    }

  for (CauriRank rank = 0; rank < CAURI_N_RANKS; rank++)
    g_array_unref (pools[rank]);

  return 0;
}
