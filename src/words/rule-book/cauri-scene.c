/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "cauri-scene.h"

#define N_SEATS 4

static gboolean
place_pawns (CauriState *state, const char *pawns)
{
  g_auto (GStrv) seats = g_strsplit (pawns, " / ", -1);
  g_autoptr (GString) position = g_string_new (NULL);
  CauriPositionError error;

  for (guint seat = 0; seat < N_SEATS; seat++)
    {
      g_auto (GStrv) cells = g_strsplit (seat < g_strv_length (seats) ? seats[seat] : "", " ", -1);

      for (guint pawn = 0; pawn < (guint) state->rules->n_pawns; pawn++)
        g_string_append_printf (position, "%s%s", pawn > 0 ? " " : "",
                                pawn < g_strv_length (cells) ? cells[pawn] : "base");
      if (seat < N_SEATS - 1)
        g_string_append (position, " / ");
    }

  return cauri_position_parse (state, position->str, &error);
}

static CauriUse
deal_card (CauriState *state, const char *name, CauriOutcome *outcome)
{
  CauriHand hands[N_SEATS];

  outcome->card = cauri_card_from_name (state->rules, name);
  for (int seat = 0; seat < N_SEATS; seat++)
    hands[seat] = (CauriHand){ 1, { outcome->card } };
  cauri_start_with_hands (state, hands);

  return CAURI_USE_CARD + outcome->card;
}

static CauriUse
throw_value (CauriState *state, const char *name, CauriOutcome *outcome)
{
  const CauriRules *rules = state->rules;
  uint8_t value = g_ascii_digit_value (*name);
  CauriThrow thrown = { 1, { value } };

  outcome->thrown = thrown;
  /* A second die is not shown, so it must make neither doubles nor a sum that enters. */
  if (!cauri_throw_is_valid (&rules->throw_set, &thrown))
    thrown = (CauriThrow){ 2, { value, value == 6 ? 3 : 6 } };
  cauri_throw (state, &thrown, NULL);

  return thrown.n_values == 1 ? cauri_throw_get_worth (&rules->throw_set, &thrown).count : value;
}

static gboolean
holds_cells (const CauriState *state, const char *names)
{
  g_auto (GStrv) cells = g_strsplit (names, " ", -1);
  int n_named[CAURI_N_CELLS] = { 0 };

  for (char **name = cells; *name != NULL; name++)
    {
      CauriCell cell = cauri_cell_from_name (*name);

      /* The base holds the pawns that the scene does not name, so it must get the first. */
      if (cell == CAURI_CELL_BASE ? state->pawns.cells[0][0] != cell
                                  : cauri_state_count (state, 0, cell) < ++n_named[cell])
        return FALSE;
    }

  return TRUE;
}

static int
count_others_in_base (const CauriState *state)
{
  int count = 0;

  for (CauriSeat colour = 1; colour < N_SEATS; colour++)
    count += cauri_state_count (state, colour, CAURI_CELL_BASE);

  return count;
}

/* Whether @move is one that @scene is about. If so, @events tells of it. */
static gboolean
try_move (const CauriScene *scene, CauriState state, const CauriMove *move, CauriEvents *events)
{
  int n_waiting = count_others_in_base (&state);

  if (move->n_parts == 0)
    return FALSE;
  if (scene->ends == NULL)
    return move->parts[0].colour == 0 && move->parts[0].pawn == 0;

  cauri_preview (&state, move, events);

  return holds_cells (&state, scene->ends) &&
         count_others_in_base (&state) == n_waiting + scene->n_captured;
}

gboolean
cauri_scene_play (const CauriScene *scene,
                  const CauriRules *rules,
                  CauriMoveList *scratch,
                  CauriOutcome *outcome)
{
  CauriState state;
  CauriUse uses;
  int n_moves;

  memset (outcome, 0, sizeof *outcome);
  cauri_rules_init (&outcome->rules, rules->preset, &rules->options, N_SEATS);
  cauri_state_init (&state, &outcome->rules, 0);
  if (!place_pawns (&state, scene->pawns))
    return FALSE;

  outcome->pawns = state.pawns;
  outcome->refused = scene->ends == NULL;
  uses = (rules->uses_cards ? deal_card : throw_value) (&state, scene->uses, outcome);

  n_moves = cauri_list_moves (&state, scratch);
  for (int i = 0; i < n_moves; i++)
    if (scratch->moves[i].uses == uses &&
        try_move (scene, state, &scratch->moves[i], &outcome->events))
      return !outcome->refused;

  return outcome->refused;
}
