/* SPDX-License-Identifier: GPL-3.0-or-later */

/* What a record costs as it grows. The game is Pachisi, with pawns that never leave the track. */

#include "game-test-util.h"

#define N_RUNS 5

typedef void Work (CauriRecord *record, GFile *file);

static void
copy (CauriRecord *record, GFile *file)
{
  cauri_record_free (cauri_record_copy (record));
}

static void
save (CauriRecord *record, GFile *file)
{
  g_assert_true (cauri_record_save (record, file, NULL));
}

static void
load (CauriRecord *record, GFile *file)
{
  g_autoptr (CauriRecord) loaded = cauri_record_load (file, NULL);

  g_assert_nonnull (loaded);
}

static void
undo (CauriRecord *record, GFile *file)
{
  g_assert_true (cauri_record_undo (record));
}

static double
measure (Work *work, CauriRecord *record, GFile *file)
{
  gint64 best = G_MAXINT64;

  for (int run = 0; run < N_RUNS; run++)
    {
      gint64 start = g_get_monotonic_time ();

      work (record, file);
      best = MIN (best, g_get_monotonic_time () - start);
    }

  return (double) best / 1000;
}

static void
grow (CauriRecord *record, guint n_steps)
{
  static CauriMoveList moves;

  while (cauri_record_get_n_steps (record) < n_steps)
    {
      int n_moves = cauri_list_moves (cauri_record_get_state (record), &moves);
      int choice = 0;

      /* The last move declines the throw. */
      while (choice < n_moves - 1 && !cauri_cell_is_track (moves.moves[choice].parts[0].to))
        choice++;

      if (n_moves > 0)
        cauri_record_play (record, &moves.moves[choice], NULL);
      else
        cauri_record_throw (record, NULL, NULL);
    }
}

int
main (void)
{
  g_autoptr (GFile) file = g_file_new_for_path ("bench-record.cauri");
  g_autoptr (CauriRecord) record = record_at ("pachisi", NULL, NULL, NULL);

  g_print ("%8s %10s %10s %10s %10s %10s\n", "steps", "bytes", "copy ms", "save ms", "load ms",
           "undo ms");

  for (guint n_steps = 400; n_steps <= 400000; n_steps *= 10)
    {
      g_autoptr (GBytes) text = NULL;

      grow (record, n_steps);
      text = cauri_record_to_bytes (record);
      g_print ("%8u %10zu", n_steps, g_bytes_get_size (text));
      g_print (" %10.3f", measure (copy, record, file));
      g_print (" %10.1f", measure (save, record, file));
      g_print (" %10.1f", measure (load, record, file));
      g_print (" %10.3f\n", measure (undo, record, file));
    }

  return g_file_delete (file, NULL, NULL) ? 0 : 1;
}
