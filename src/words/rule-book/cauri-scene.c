/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "cauri-scene.h"

static gboolean
place_pawns (CauriState *state, const char *pawns, CauriCell spare)
{
  g_auto (GStrv) seats = g_strsplit (pawns, " / ", -1);
  g_autoptr (GString) position = g_string_new (NULL);
  CauriPositionError error;

  for (guint seat = 0; seat < CAURI_SCENE_SEATS; seat++)
    {
      g_auto (GStrv) cells = g_strsplit (seat < g_strv_length (seats) ? seats[seat] : "", " ", -1);

      for (guint pawn = 0, n_pawns = state->rules->n_pawns; pawn < n_pawns; pawn++)
        {
          CauriName rest =
            cauri_cell_get_name (seat == 0 && pawn == n_pawns - 1 ? spare : CAURI_CELL_BASE);

          g_string_append_printf (position, "%s%s", pawn > 0 ? " " : "",
                                  pawn < g_strv_length (cells) ? cells[pawn] : rest.text);
        }

      if (seat < CAURI_SCENE_SEATS - 1)
        g_string_append (position, " / ");
    }

  return cauri_position_parse (state, position->str, &error);
}

static CauriCard
get_card (const CauriScene *scene, const CauriRules *rules)
{
  return rules->uses_cards ? cauri_card_from_name (rules, scene->uses) : CAURI_CARD_NONE;
}

gboolean
cauri_scene_set_up (const CauriScene *scene,
                    const CauriRules *rules,
                    CauriCell spare,
                    CauriState *state)
{
  CauriHand hands[CAURI_SCENE_SEATS];

  cauri_state_init (state, rules, 0);
  if (!place_pawns (state, scene->pawns, spare))
    return FALSE;

  for (int seat = 0; seat < CAURI_SCENE_SEATS; seat++)
    hands[seat] = (CauriHand){ 1, { get_card (scene, rules) } };

  if (rules->uses_cards)
    cauri_start_with_hands (state, hands);
  else
    cauri_suppose_turn (state, 0);

  return TRUE;
}

CauriThrow
cauri_scene_get_throw (const CauriScene *scene, const CauriRules *rules)
{
  uint8_t value = g_ascii_digit_value (*scene->uses);
  CauriThrow thrown = { 1, { value } };

  /* A second die must make neither doubles nor a sum that enters. */
  if (!cauri_throw_is_valid (&rules->throw_set, &thrown))
    thrown = (CauriThrow){ 2, { value, value == 6 ? 3 : 6 } };

  return thrown;
}

static CauriUse
get_use (const CauriScene *scene, const CauriRules *rules)
{
  CauriThrow thrown;

  if (rules->uses_cards)
    return CAURI_USE_CARD + get_card (scene, rules);

  thrown = cauri_scene_get_throw (scene, rules);

  return thrown.n_values == 1 ? cauri_throw_get_worth (&rules->throw_set, &thrown).count
                              : thrown.values[0];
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

  for (CauriSeat colour = 1; colour < CAURI_SCENE_SEATS; colour++)
    count += cauri_state_count (state, colour, CAURI_CELL_BASE);

  return count;
}

gboolean
cauri_scene_is_about (const CauriScene *scene, const CauriState *state, const CauriMove *move)
{
  CauriState after = *state;

  if (move->n_parts == 0 || move->uses != get_use (scene, state->rules))
    return FALSE;
  if (scene->ends == NULL)
    return move->parts[0].colour == 0 && move->parts[0].pawn == 0;

  cauri_preview (&after, move, NULL);

  return holds_cells (&after, scene->ends) &&
         count_others_in_base (&after) == count_others_in_base (state) + scene->n_captured;
}

const CauriMove *
cauri_scene_find_move (const CauriScene *scene, CauriState *state, CauriMoveList *moves)
{
  if (!state->rules->uses_cards)
    {
      CauriThrow thrown = cauri_scene_get_throw (scene, state->rules);

      cauri_throw (state, &thrown, NULL);
    }

  cauri_list_moves (state, moves);
  for (int i = 0; i < moves->n_moves; i++)
    if (cauri_scene_is_about (scene, state, &moves->moves[i]))
      return &moves->moves[i];

  return NULL;
}

gboolean
cauri_scene_play (const CauriScene *scene,
                  const CauriRules *rules,
                  CauriMoveList *scratch,
                  CauriOutcome *outcome)
{
  const CauriMove *move;
  CauriState state;

  memset (outcome, 0, sizeof *outcome);
  cauri_rules_init (&outcome->rules, rules->preset, &rules->options, CAURI_SCENE_SEATS);
  if (!cauri_scene_set_up (scene, &outcome->rules, CAURI_CELL_BASE, &state))
    return FALSE;

  outcome->pawns = state.pawns;
  outcome->refused = scene->ends == NULL;
  outcome->card = get_card (scene, rules);
  if (!rules->uses_cards)
    outcome->thrown = (CauriThrow){ 1, { cauri_scene_get_throw (scene, rules).values[0] } };

  move = cauri_scene_find_move (scene, &state, scratch);
  if (move != NULL)
    cauri_preview (&state, move, &outcome->events);

  return (move == NULL) == outcome->refused;
}
