/* SPDX-License-Identifier: GPL-3.0-or-later */

/* For libFuzzer: a position that is accepted is sound, is written back as it was understood, and
 * can be played on from. The first byte picks the game and the second seeds its house rules. */

#include "rule-case.h"

#define STEPS_PLAYED 12

int LLVMFuzzerTestOneInput (const char *data, size_t size);

static void
play_on (CauriState *state, GRand *rand)
{
  static CauriMoveList list;
  CauriEvents events;

  for (int step = 0; step < STEPS_PLAYED && state->phase != CAURI_PHASE_OVER; step++)
    {
      g_assert_cmpstr (cauri_state_check (state), ==, NULL);
      step_at_random (state, &list, rand, &events);
    }
}

int
LLVMFuzzerTestOneInput (const char *data, size_t size)
{
  const CauriPreset *preset = size > 2 ? cauri_preset_nth (data[0] - 'a') : NULL;
  g_autofree char *text = preset != NULL ? g_strndup (data + 2, size - 2) : NULL;
  g_autoptr (GRand) rand = NULL;
  CauriPositionError error;
  CauriRules rules;
  CauriState state;
  CauriState again;

  if (preset == NULL)
    return 0;

  rand = g_rand_new_with_seed ((guint8) data[1]);
  init_random_rules (&rules, preset, rand);
  cauri_state_init (&state, &rules, 0);
  again = state;

  if (!cauri_position_parse (&state, text, &error))
    {
      g_assert_cmpuint (error.start + error.length, <=, strlen (text));
      return 0;
    }

  g_assert_true (cauri_position_parse (&again, cauri_position_to_text (&state).text, &error));
  g_assert_cmpmem (&again, sizeof again, &state, sizeof state);
  play_on (&state, rand);

  return 0;
}
