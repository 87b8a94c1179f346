/* SPDX-License-Identifier: GPL-3.0-or-later */

/* How long the coach takes, by the clock, in a game of four steady players. */

#include "coach-test-util.h"
#include "review/cauri-review.h"

enum
{
  STRIDE = 11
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
} Figures;

static void
add_time_since (Times *times, gint64 start)
{
  double taken = (double) (g_get_monotonic_time () - start) / 1000;

  *times = (Times){ times->count + 1, times->sum + taken, MAX (times->most, taken) };
}

static void
time_decision (const CauriRecord *record, const CauriMoveList *moves, gpointer data)
{
  Figures *figures = data;
  CauriView view = view_of (record);
  CauriDanger danger;
  gint64 start = g_get_monotonic_time ();

  cauri_danger_measure (&view, &moves->moves[0], NULL, &danger);
  add_time_since (&figures->danger, start);

  start = g_get_monotonic_time ();
  cauri_advice_free (advice_of (record));
  add_time_since (&figures->advice, start);
}

static void
print_times (const Times *times)
{
  g_print (" %.0f (%.0f) |", times->sum / times->count, times->most);
}

int
main (void)
{
  const CauriPreset *preset;

  g_print ("| Game | Danger, ms | Hint, ms | Review, s |\n");
  for (int i = 0; (preset = cauri_preset_nth (i)) != NULL; i++)
    {
      g_autoptr (CauriRecord) record = record_of (preset, 4, "steady", "coach");
      Figures figures = { 0 };
      gint64 start;

      play_through (record, STRIDE, time_decision, &figures);
      start = g_get_monotonic_time ();
      cauri_review_free (review_of (record));

      g_print ("| `%s` |", preset->id);
      print_times (&figures.danger);
      print_times (&figures.advice);
      g_print (" %.1f |\n", (double) (g_get_monotonic_time () - start) / G_USEC_PER_SEC);
    }

  return 0;
}
