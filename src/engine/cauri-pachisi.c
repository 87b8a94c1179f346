/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "cauri-board-private.h"

enum
{
  ARM_LENGTH = 17,
  LANE_LENGTH = 7,
  MOST_PAWNS = 16,
};

CauriShellValue
cauri_rules_get_shell_value (const CauriRules *rules, int mouths_up)
{
  static const CauriShellValue six[] = {
    { 25, true, true }, { 10, true, true }, { 2 }, { 3 }, { 4 }, { 5 }, { 6, true, true },
  };
  static const CauriShellValue seven[] = {
    { 7, false, true }, { 10, true, true },  { 2 }, { 3 }, { 4 }, { 25, true, true },
    { 35, true, true }, { 14, false, true },
  };

  if (rules->options.shells == 0)
    return (CauriShellValue){ 0 };

  return rules->options.shells == 6 ? six[mouths_up] : seven[mouths_up];
}

static bool
is_castle (const CauriRules *rules, int cell)
{
  return cell % ARM_LENGTH == 0 || cell % ARM_LENGTH == 4 || cell % ARM_LENGTH == 13;
}

/* The enemies of @colour that a pawn of it would meet on @cell. */
static int
find_enemies (const CauriState *state, CauriSeat colour, int cell, CauriPawnId *enemies)
{
  int footing = state->rules->footing[colour][cell];
  int n_there = footing != 0 ? cauri_board_find (state, footing, enemies, MOST_PAWNS) : 0;
  int count = 0;

  for (int i = 0; i < n_there; i++)
    if (!cauri_rules_are_allies (state->rules, colour, enemies[i].colour))
      enemies[count++] = enemies[i];

  return count;
}

static CauriReason
add_walk (const CauriState *state, CauriUse count, CauriPart part, CauriDiceMoves *out)
{
  int footing = state->rules->footing[part.colour][part.to];
  CauriPawnId enemies[MOST_PAWNS];

  if (state->rules->safe[footing] && find_enemies (state, part.colour, part.to, enemies) > 0)
    return cauri_because (CAURI_WHY_CASTLE, footing, 0);

  return cauri_dice_moves_add (out, count, part);
}

static CauriReason
add_moves (const CauriState *state, CauriSeat colour, int pawn, CauriUse count, CauriDiceMoves *out)
{
  const CauriRules *rules = state->rules;
  bool grace = cauri_rules_get_shell_value (rules, state->thrown.values[0]).grace;
  CauriCell from = state->pawns.cells[colour][pawn];
  int step = rules->step[colour][from];
  int steps = grace && step == rules->last_step - 1 ? 1 : count;
  CauriReason reason = cauri_because (CAURI_WHY_TOO_FAR, from, rules->last_step - step);

  if (from == CAURI_CELL_HOME)
    return cauri_because (CAURI_WHY_AT_HOME, 0, 0);

  if (from == CAURI_CELL_BASE && !grace && (state->opened & 1U << colour))
    return cauri_because (CAURI_WHY_NEEDS_GRACE, 0, 0);

  if (step + steps <= rules->last_step)
    reason = add_walk (
      state, count,
      cauri_part (state, CAURI_PART_WALK, colour, pawn, rules->route[colour][step + steps], steps),
      out);

  if (rules->options.second_lap && cauri_cell_is_track (from) &&
      step + count > rules->step[colour][rules->branch[colour]])
    {
      CauriPart lap = cauri_part (state, CAURI_PART_WALK, colour, pawn,
                                  cauri_rules_wrap (rules, from + count), count);

      reason = cauri_reason_pick (reason, add_walk (state, count, lap, out));
    }

  return reason;
}

static CauriReason
narrow (const CauriState *state, CauriDiceMoves *list, const CauriMove *asked)
{
  if (state->rules->options.decline && list->n_moves > 0)
    cauri_dice_moves_add_pass (list);

  return CAURI_NO_REASON;
}

static int
trace (const CauriState *state, const CauriPart *part, CauriCell *path)
{
  if (cauri_cell_is_track (part->from) && cauri_cell_is_track (part->to))
    return cauri_board_trace_track (state, part, path);

  return cauri_board_trace_route (state, part, path);
}

static bool
move_pawn (CauriState *state, const CauriPart *part, CauriCard as, CauriEvents *events)
{
  CauriPawnId enemies[MOST_PAWNS];
  int n_enemies = find_enemies (state, part->colour, part->to, enemies);

  cauri_board_walk (state, part, events);
  state->opened |= 1U << part->colour;

  for (int i = 0; i < n_enemies; i++)
    cauri_board_capture (state, enemies[i], events);

  return n_enemies > 0;
}

static void
earn (CauriState *state, const CauriPart *part, bool captured, CauriEvents *events)
{
  if (captured)
    state->play.again = CAURI_WHY_CAPTURED;
}

static void
read_throw (CauriState *state, CauriEvents *events)
{
  CauriShellValue value = cauri_rules_get_shell_value (state->rules, state->thrown.values[0]);

  state->play.dice[0] = value.count;
  state->play.again = value.again ? CAURI_WHY_SHELLS : CAURI_WHY_NONE;
}

static int
count_throw (const CauriState *state)
{
  return cauri_rules_get_shell_value (state->rules, state->thrown.values[0]).count;
}

static const CauriDiceRules dice_rules = {
  .count_throw = count_throw,
  .read_throw = read_throw,
  .add_moves = add_moves,
  .narrow = narrow,
  .earn = earn,
};

const CauriFamilyRules cauri_pachisi = {
  .n_pawns = 4,
  .arm_length = ARM_LENGTH,
  .lane_length = LANE_LENGTH,
  .first_cell = 1,
  .branch_cell = 0,
  .way_in = CAURI_WAY_IN_COLUMN,
  .room = CAURI_ROOM_ANY,
  .has_home = true,
  .finished_seat_rests = true,
  .hues = { CAURI_HUE_YELLOW, CAURI_HUE_RED, CAURI_HUE_BLACK, CAURI_HUE_GREEN },
  .is_safe = is_castle,
  .trace = trace,
  .move = move_pawn,
  .dice = &dice_rules,
};
