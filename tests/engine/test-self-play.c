/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Seeded random games over random tables, with all that must hold checked at each step. */

#include "rule-case.h"

enum
{
  GAMES_PER_PRESET = 24,
  /* Only a few steps of a game get the checks that cost much. */
  CLOSE_LOOK_EVERY = 23,
  MOST_STEPS = 2000000,
};

/* The events alone must lead from one position to the next. */
static void
check_events (const CauriState *before, const CauriEvents *events, const CauriState *after)
{
  CauriPawns told = before->pawns;

  g_assert_cmpint (events->n_events, >, 0);

  for (const CauriEvent *event = events->events; event < events->events + events->n_events; event++)
    {
      if (event->type == CAURI_EVENT_LAPSED)
        g_assert_true (event->reason.why != CAURI_WHY_NONE &&
                       event->reason.why != CAURI_WHY_NOT_YOURS);

      if (event->type == CAURI_EVENT_MOVED)
        g_assert_cmpint (event->path[event->n_path - 1], ==, event->to);

      if (cauri_event_moves_pawn (event))
        {
          g_assert_cmpint (told.cells[event->colour][event->pawn], ==, event->from);
          told.cells[event->colour][event->pawn] = event->to;
        }
    }

  g_assert_cmpmem (&told, sizeof told, &after->pawns, sizeof after->pawns);
}

static void
check_moves (const CauriState *state, CauriMoveList *list)
{
  g_autoptr (GHashTable) results = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);

  cauri_list_moves (state, list);

  for (int i = 0; i < list->n_moves; i++)
    {
      const CauriMove *move = &list->moves[i];
      CauriMove resolved = *move;

      g_assert_true (g_hash_table_add (results, dup_move_result (state, move)));
      g_assert_true (cauri_resolve_move (state, &resolved));
      g_assert_cmpmem (resolved.parts, resolved.n_parts * sizeof (CauriPart), move->parts,
                       move->n_parts * sizeof (CauriPart));

      if (move->n_parts > 0 && i < 8)
        g_assert_cmpint (
          cauri_explain_pawn (state, move->uses, move->parts[0].colour, move->parts[0].pawn).why,
          ==, CAURI_WHY_NONE);
    }
}

static void
check_notation (const CauriState *state)
{
  CauriPositionText text = cauri_position_to_text (state);
  CauriPositionError error;
  CauriState read;

  cauri_state_init (&read, state->rules, state->turn);
  g_assert_true (cauri_position_parse (&read, text.text, &error));
  g_assert_cmpstr (cauri_position_to_text (&read).text, ==, text.text);
}

static void
play_game (const CauriRules *rules, CauriMoveList *list, GRand *rand)
{
  CauriState state;

  cauri_state_init (&state, rules, g_rand_int_range (rand, 0, rules->n_seats));

  for (int step = 0; state.phase != CAURI_PHASE_OVER; step++)
    {
      CauriState before = state;
      CauriEvents events;

      if (step % CLOSE_LOOK_EVERY == 0)
        check_moves (&state, list);

      if (step % CLOSE_LOOK_EVERY == 0 && state.dropped == 0)
        check_notation (&state);

      step_at_random (&state, list, rand, &events);
      g_assert_cmpstr (cauri_state_check (&state), ==, NULL);
      g_assert_false (state.cards.forged);
      g_assert_cmpint (step, <, MOST_STEPS);
      check_events (&before, &events, &state);
    }

  for (CauriSeat seat = 0; seat < rules->n_seats; seat++)
    g_assert_cmpint (cauri_state_get_place (&state, seat) == 1, ==,
                     cauri_state_get_winners (&state) >> seat & 1);
}

static void
test_random_tables (gconstpointer preset)
{
  g_autofree CauriMoveList *list = g_new (CauriMoveList, 1);
  g_autoptr (GRand) rand = g_rand_new_with_seed (g_str_hash (((const CauriPreset *) preset)->id));

  for (int game = 0; game < GAMES_PER_PRESET; game++)
    {
      CauriRules rules;

      init_random_rules (&rules, preset, rand);
      play_game (&rules, list, rand);
    }
}

static void
test_every_count (gconstpointer data)
{
  const CauriPreset *preset = data;
  g_autofree CauriMoveList *list = g_new (CauriMoveList, 1);
  g_autoptr (GRand) rand = g_rand_new_with_seed (1);

  for (int n_seats = preset->min_seats; n_seats <= preset->max_seats; n_seats++)
    {
      CauriRules rules;

      cauri_rules_init (&rules, preset, NULL, n_seats);
      play_game (&rules, list, rand);
    }
}

int
main (int argc, char **argv)
{
  const CauriPreset *preset;

  g_test_init (&argc, &argv, NULL);

  for (int i = 0; (preset = cauri_preset_nth (i)) != NULL; i++)
    {
      g_autofree char *tables = g_strdup_printf ("/self-play/%s/random-tables", preset->id);
      g_autofree char *counts = g_strdup_printf ("/self-play/%s/every-count", preset->id);

      g_test_add_data_func (tables, preset, test_random_tables);
      g_test_add_data_func (counts, preset, test_every_count);
    }

  return g_test_run ();
}
