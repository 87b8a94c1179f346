/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Prints hints to read: the first lines of 50 from dice games and 50 from card games of steady
 * players, and how many of them give a reason. */

#include <locale.h>

#include "coach-test-util.h"
#include "words/cauri-words-contrast.h"
#include "words/cauri-words.h"

enum
{
  FOR_EACH_GAME = 25,
  STRIDE = 7,
};

typedef struct
{
  int n_hints;
  int n_reasoned;
  int n_silent_apart; /* with no reason, although the two moves are not level */
} Count;

static void
print_hint (const CauriRecord *record, const CauriMoveList *moves, gpointer data)
{
  const CauriState *state = cauri_record_get_state (record);
  CauriWording wording = { cauri_record_get_setup (record), state->rules, state->turn, TRUE };
  g_autoptr (CauriAdvice) advice = NULL;
  Count *count = data;

  if (moves->n_moves < 2 || count->n_hints == FOR_EACH_GAME)
    return;

  advice = advice_of (record);
  for (int rank = 0; rank < 2; rank++)
    {
      const CauriHint *hint = cauri_advice_get_hint (advice, rank);
      g_autofree char *move = cauri_words_dup_whole_move (&wording, state, &hint->move);
      g_autofree char *reason = cauri_words_dup_merit (&wording, &hint->contrast);

      g_print ("%s%.1f %s",
               rank == 0        ? ""
               : hint->is_level ? " = "
                                : " > ",
               100 * hint->chance, move);
      if (rank == 0)
        continue;

      g_print ("\n    %s\n", reason != NULL ? reason : "-");
      count->n_hints++;
      count->n_reasoned += reason != NULL;
      count->n_silent_apart += reason == NULL && !hint->is_level;
    }
}

int
main (void)
{
  static const char *const games[] = { "parchis", "ludo", "keezbord", "dog" };

  setlocale (LC_CTYPE, "");
  for (gsize i = 0; i < G_N_ELEMENTS (games); i++)
    {
      Count count = { 0 };

      for (char seed[] = "a"; count.n_hints < FOR_EACH_GAME; seed[0]++)
        {
          g_autoptr (CauriRecord) record =
            record_of (cauri_preset_find (games[i]), 4, "steady", seed);

          play_through (record, STRIDE, print_hint, &count);
        }

      g_print ("%s: %d of %d with a reason; %d without, though the moves are not level\n\n",
               games[i], count.n_reasoned, count.n_hints, count.n_silent_apart);
    }

  return 0;
}
