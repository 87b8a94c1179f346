/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "cauri-open-road-private.h"
#include "cauri-turn-private.h"

#include <stdlib.h>

enum
{
  ARM_LENGTH = 13,
  ENTRY_FACE = 6,
  MOST_TRIES = 3,
};

static bool
is_safe (const CauriRules *rules, int cell)
{
  return rules->options.safe_cells && (cell % ARM_LENGTH == 1 || cell % ARM_LENGTH == 9);
}

/* Two or more pawns of one enemy colour. */
static bool
is_block (const CauriState *state, CauriSeat colour, int cell)
{
  const CauriRules *rules = state->rules;

  if (!cauri_cell_is_track (cell) || state->crowd[cell] < 2 ||
      rules->options.blocks == CAURI_BLOCKS_NONE)
    return false;

  for (CauriSeat other = 0; other < rules->n_seats; other++)
    if (!cauri_rules_are_allies (rules, colour, other) &&
        cauri_state_count (state, other, cell) >= 2)
      return true;

  return false;
}

static CauriReason
add_moves (const CauriState *state, CauriSeat colour, int pawn, CauriUse face, CauriDiceMoves *out)
{
  const CauriRules *rules = state->rules;
  CauriCell from = state->pawns.cells[colour][pawn];
  int to_home = rules->last_step - rules->step[colour][from];
  bool enters = from == CAURI_CELL_BASE;
  CauriCell cell = from;

  if (from == CAURI_CELL_HOME)
    return cauri_because (CAURI_WHY_AT_HOME, 0, 0);

  if (enters && face != ENTRY_FACE)
    return cauri_because (CAURI_WHY_NEEDS_FACE, 0, ENTRY_FACE);

  if (face > to_home && !rules->options.bounce)
    return cauri_because (CAURI_WHY_TOO_FAR, from, to_home);

  for (int step = 1; step <= (enters ? 1 : face); step++)
    {
      cell = rules->route[colour][rules->last_step - abs (to_home - step)];

      if (is_block (state, colour, cell))
        return cauri_because (CAURI_WHY_BLOCK, cell, 0);
    }

  return cauri_dice_moves_add (out, face,
                               cauri_part (state, enters ? CAURI_PART_ENTER : CAURI_PART_WALK,
                                           colour, pawn, cell, enters ? 0 : face));
}

static bool
find_movers (CauriState *state, CauriSeat colour)
{
  int face = state->play.dice[0];

  return cauri_road_find_movers (state, colour, face, face, face == ENTRY_FACE);
}

/* Captures each enemy that is the only pawn of its colour on the cell. */
CAURI_OUT_OF_LINE static bool
move_and_meet (CauriState *state, const CauriPart *part, CauriEvents *events)
{
  CauriPawnId there[CAURI_MAX_SEATS * CAURI_MAX_PAWNS];
  bool captured = false;
  int n_there = 0;

  if (cauri_board_count_there (state, part) > 0 && !state->rules->safe[part->to])
    n_there = cauri_board_find (state, part->to, there, CAURI_N_ELEMENTS (there));

  cauri_board_walk (state, part, events);

  for (int i = 0; i < n_there; i++)
    if (!cauri_rules_are_allies (state->rules, part->colour, there[i].colour) &&
        cauri_state_count (state, there[i].colour, part->to) == 1)
      {
        cauri_board_capture (state, there[i], events);
        captured = true;
      }

  return captured;
}

static bool
move_pawn (CauriState *state, const CauriPart *part, CauriCard as, CauriEvents *events)
{
  return !cauri_board_put_if_quiet (state, part, events) && move_and_meet (state, part, events);
}

static void
earn (CauriState *state, const CauriPart *part, bool captured, CauriEvents *events)
{
  if (state->rules->options.extra_throws && (captured || part->to == CAURI_CELL_HOME))
    state->play.again = captured ? CAURI_WHY_CAPTURED : CAURI_WHY_REACHED_HOME;
}

static bool
has_pawn_out (const CauriState *state)
{
  CauriSeat colour = cauri_state_get_colour (state, state->turn);

  return cauri_state_count (state, colour, CAURI_CELL_BASE) +
           cauri_state_count (state, colour, CAURI_CELL_HOME) <
         state->rules->n_pawns;
}

static void
read_throw (CauriState *state, CauriEvents *events)
{
  CauriTurn *play = &state->play;

  if (play->dice[0] == 6)
    {
      if (!cauri_dice_count_six (state, CAURI_WHY_THIRD_SIX, events))
        play->again = CAURI_WHY_SIX;

      return;
    }

  play->sixes = 0;

  if (state->rules->options.three_tries && !has_pawn_out (state) && ++play->tries < MOST_TRIES)
    play->again = CAURI_WHY_ANOTHER_TRY;
}

static const CauriDiceRules dice_rules = {
  .read_throw = read_throw,
  .add_moves = add_moves,
  .find_movers = find_movers,
  .earn = earn,
};

const CauriFamilyRules cauri_ludo = {
  .n_pawns = 4,
  .arm_length = ARM_LENGTH,
  .lane_length = 5,
  .first_cell = 1,
  .branch_cell = -1,
  .way_in = CAURI_WAY_IN_DIRECT,
  .room = CAURI_ROOM_ANY,
  .has_home = true,
  .clockwise = true,
  .hues = { CAURI_HUE_RED, CAURI_HUE_GREEN, CAURI_HUE_YELLOW, CAURI_HUE_BLUE, CAURI_HUE_ORANGE,
            CAURI_HUE_PURPLE },
  .is_safe = is_safe,
  .trace = cauri_board_trace_route,
  .move = move_pawn,
  .dice = &dice_rules,
};
