/* SPDX-License-Identifier: GPL-3.0-or-later */

/* How long the coach takes, in milliseconds of processor time, in games of four steady players. */

#include <time.h>

#include "coach-test-util.h"
#include "review/cauri-review.h"

enum
{
  N_GAMES = 3,
  STRIDE = 5,
};

typedef struct
{
  int count;
  double sum;
  double most;
} Times;

typedef struct
{
  Times danger;
  Times advice;
  Times review;
} Figures;

static void
add_time_since (Times *times, clock_t start)
{
  double taken = 1000.0 * (double) (clock () - start) / CLOCKS_PER_SEC;

  *times = (Times){ times->count + 1, times->sum + taken, MAX (times->most, taken) };
}

static void
time_decision (const CauriRecord *record, const CauriMoveList *moves, gpointer data)
{
  Figures *figures = data;
  CauriView view = view_of (record);
  CauriDanger danger;
  clock_t start = clock ();

  cauri_danger_measure (&view, &moves->moves[0], NULL, &danger);
  add_time_since (&figures->danger, start);

  start = clock ();
  cauri_advice_free (advice_of (record));
  add_time_since (&figures->advice, start);
}

static void
print_times (const Times *times)
{
  g_print (" %.1f (%.0f) |", times->sum / times->count, times->most);
}

int
main (void)
{
  const CauriPreset *preset;

  g_print ("| Game | Danger | Hint | Review |\n");
  for (int i = 0; (preset = cauri_preset_nth (i)) != NULL; i++)
    {
      Figures figures = { 0 };

      for (int game = 0; game < N_GAMES; game++)
        {
          g_autofree char *seed = g_strdup_printf ("coach %d", game);
          g_autoptr (CauriRecord) record = record_of (preset, 4, "steady", seed);
          clock_t start;

          play_through (record, STRIDE, time_decision, &figures);
          start = clock ();
          cauri_review_free (cauri_review_new (record, NULL));
          add_time_since (&figures.review, start);
        }

      g_print ("| %s |", preset->id);
      print_times (&figures.danger);
      print_times (&figures.advice);
      print_times (&figures.review);
      g_print ("\n");
    }

  return 0;
}
