/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Measures the errors of the beginner and steady players, and prints the grades for cauri-tuning.c
 * that follow from them. */

#include "coach-test-util.h"
#include "review/cauri-review.h"

enum
{
  N_DECISIONS = 6000
};

/* A grade begins at the loss that this level exceeds in one real decision of so many. */
static const struct
{
  const char *player;
  guint one_in;
} grades[] = { { "steady", 10 }, { "beginner", 20 }, { "beginner", 100 } };

static int
compare_floats (gconstpointer a, gconstpointer b)
{
  return (*(const float *) a > *(const float *) b) - (*(const float *) a < *(const float *) b);
}

/* In rising order. */
static GArray *
dup_losses (const CauriPreset *preset, int n_seats, const char *player)
{
  GArray *losses = g_array_new (FALSE, FALSE, sizeof (float));

  for (int game = 0; losses->len < N_DECISIONS; game++)
    {
      g_autofree char *seed = g_strdup_printf ("grades %d", game);
      g_autoptr (CauriRecord) record = record_of (preset, n_seats, player, seed);
      g_autoptr (CauriReview) review = NULL;

      play_through (record, 1, NULL, NULL);
      review = cauri_review_new (record, NULL);
      for (guint i = 0; i < cauri_record_get_n_steps (record); i++)
        if (cauri_review_get_step (review, i)->judged)
          g_array_append_val (losses, cauri_review_get_step (review, i)->loss);
    }

  g_array_sort (losses, compare_floats);

  return losses;
}

static void
print_thresholds (const CauriPreset *preset, int n_seats)
{
  g_autoptr (GArray) losses = NULL;

  for (gsize i = 0; i < G_N_ELEMENTS (grades); i++)
    {
      if (i == 0 || !g_str_equal (grades[i].player, grades[i - 1].player))
        {
          g_clear_pointer (&losses, g_array_unref);
          losses = dup_losses (preset, n_seats, grades[i].player);
        }

      g_print ("%s%.1f", i > 0 ? ", " : "{ ",
               100 * g_array_index (losses, float, losses->len - losses->len / grades[i].one_in));
    }

  g_print (" }");
}

int
main (void)
{
  const CauriPreset *preset;

  for (int i = 0; (preset = cauri_preset_nth (i)) != NULL; i++)
    {
      g_print ("%s\n    { ", preset->id);
      for (int n_seats = 2; n_seats <= preset->max_seats; n_seats += 2)
        {
          g_print ("%s", n_seats > 2 ? ", " : "");
          print_thresholds (preset, n_seats);
        }

      g_print (" }\n");
    }

  return 0;
}
