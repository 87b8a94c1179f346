/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "cauri-open-road-private.h"
#include "cauri-turn-private.h"

#include <stdlib.h>

enum
{
  ARM_LENGTH = 17,
  ENTRY_FACE = 5,
};

static bool
is_safe (const CauriRules *rules, int cell)
{
  return cell % ARM_LENGTH == 0 || cell % ARM_LENGTH == 5 || cell % ARM_LENGTH == 12;
}

/* Whether two pawns of one colour are a block on this cell. */
static bool
pair_blocks (const CauriRules *rules, int cell)
{
  switch (rules->options.blocks)
    {
    case CAURI_BLOCKS_TRACK:
      return cauri_cell_is_track (cell);
    case CAURI_BLOCKS_EVERYWHERE:
      return cauri_cell_is_track (cell) || cauri_cell_is_lane (cell);
    case CAURI_BLOCKS_SAFE:
      return cauri_cell_is_track (cell) && rules->safe[cell];
    default:
      return false;
    }
}

/* Whether two pawns stand on a cell of the route of @colour, not counting the one that left @from.
 */
static bool
is_full (const CauriState *state, CauriSeat colour, int from, int cell)
{
  if (cauri_cell_is_track (cell))
    return state->crowd[cell] == 2;

  return cell != CAURI_CELL_HOME && cell != from && cauri_state_count (state, colour, cell) == 2;
}

/* Whether the two pawns on a full cell are a block. */
static bool
is_block (const CauriState *state, int cell)
{
  const CauriRules *rules = state->rules;
  CauriPawnId pair[2] = { 0 };

  if (cauri_cell_is_track (cell))
    cauri_board_find (state, cell, pair, 2);

  if (pair[0].colour == pair[1].colour)
    return pair_blocks (rules, cell);

  return rules->options.mixed_blocks && rules->safe[cell];
}

static bool
is_enemy (const CauriState *state, CauriSeat colour, CauriPawnId other)
{
  return !cauri_rules_are_allies (state->rules, colour, other.colour);
}

/* Who is captured by a pawn that enters on a full exit: the enemy, or of two the later. */
static CauriPawnId
find_exit_victim (const CauriState *state, CauriSeat colour)
{
  CauriPawnId pair[2] = { 0 };
  int later;

  cauri_board_find (state, state->rules->entry[colour], pair, 2);
  later = state->later[pair[1].colour] >> pair[1].pawn & 1;

  if (state->rules->options.exit_capture && pair[0].colour != pair[1].colour)
    {
      if (is_enemy (state, colour, pair[later]))
        return pair[later];

      if (is_enemy (state, colour, pair[!later]))
        return pair[!later];
    }

  return (CauriPawnId){ CAURI_NO_SEAT, 0 };
}

static CauriPawnId
find_victim (const CauriState *state, const CauriPart *part)
{
  if (part->kind == CAURI_PART_ENTER && state->crowd[part->to] == 2)
    return find_exit_victim (state, part->colour);

  if (cauri_cell_is_track (part->to) && state->crowd[part->to] == 1 &&
      !state->rules->safe[part->to])
    {
      CauriPawnId other = cauri_board_find_one (state, part->to);

      if (is_enemy (state, part->colour, other))
        return other;
    }

  return (CauriPawnId){ CAURI_NO_SEAT, 0 };
}

static CauriReason
add_entry (const CauriState *state, CauriSeat colour, int pawn, CauriUse uses, CauriDiceMoves *out)
{
  CauriCell exit_cell = state->rules->entry[colour];

  if (uses == CAURI_USE_BONUS)
    return cauri_because (CAURI_WHY_BONUS_NO_ENTRY, 0, 0);

  if (uses != ENTRY_FACE && uses != CAURI_USE_SUM)
    return cauri_because (CAURI_WHY_NEEDS_FACE, 0, ENTRY_FACE);

  if (state->crowd[exit_cell] == 2 && find_exit_victim (state, colour).colour == CAURI_NO_SEAT)
    return cauri_because (CAURI_WHY_FULL, exit_cell, 0);

  return cauri_dice_moves_add (out, uses,
                               cauri_part (state, CAURI_PART_ENTER, colour, pawn, exit_cell, 0));
}

/* A 6 counts for more once nobody is left to bring out. */
static int
die_steps (const CauriState *state, CauriSeat colour, int face)
{
  const CauriOptions *options = &state->rules->options;

  if (face == 6 && options->dice == 1 && cauri_state_count (state, colour, CAURI_CELL_BASE) == 0)
    return options->six;

  return face;
}

static CauriReason
add_walk (const CauriState *state, CauriSeat colour, int pawn, CauriUse uses, CauriDiceMoves *out)
{
  const CauriRules *rules = state->rules;
  bool is_bonus = uses == CAURI_USE_BONUS;
  int steps = is_bonus ? state->play.bonus : die_steps (state, colour, uses);
  CauriCell from = state->pawns.cells[colour][pawn];
  int to_home = rules->last_step - rules->step[colour][from];
  int most_surplus = rules->options.bounce && !is_bonus ? rules->lane_length : 0;
  CauriCell cell = from;

  if (steps > to_home + most_surplus)
    return cauri_because (CAURI_WHY_TOO_FAR, from, to_home);

  for (int step = 1; step <= steps; step++)
    {
      cell = rules->route[colour][rules->last_step - abs (to_home - step)];

      if (!is_full (state, colour, from, cell))
        continue;

      if (is_block (state, cell))
        return cauri_because (CAURI_WHY_BLOCK, cell, 0);

      if (step == steps)
        return cauri_because (CAURI_WHY_FULL, cell, 0);
    }

  return cauri_dice_moves_add (out, uses,
                               cauri_part (state, CAURI_PART_WALK, colour, pawn, cell, steps));
}

static CauriReason
add_moves (const CauriState *state, CauriSeat colour, int pawn, CauriUse uses, CauriDiceMoves *out)
{
  const CauriTurn *play = &state->play;
  const CauriCell *cells = state->pawns.cells[colour];

  if (cells[pawn] == CAURI_CELL_BASE)
    return add_entry (state, colour, pawn, uses, out);

  if (cells[pawn] == CAURI_CELL_HOME)
    return cauri_because (CAURI_WHY_AT_HOME, 0, 0);

  if (uses == CAURI_USE_SUM)
    return cauri_because (CAURI_WHY_BASE_EMPTY, 0, 0);

  if (uses == CAURI_USE_BONUS && play->bonus_pawn != CAURI_NO_PAWN &&
      cells[pawn] != cells[play->bonus_pawn])
    return cauri_because (CAURI_WHY_CAPTURER_ONLY, 0, 0);

  if (uses != CAURI_USE_BONUS && cells[pawn] == play->left_block)
    return cauri_because (CAURI_WHY_BLOCK_MOVED, cells[pawn], 0);

  return add_walk (state, colour, pawn, uses, out);
}

static bool
find_movers (CauriState *state, CauriSeat colour)
{
  int face = state->play.dice[0];

  if (state->play.bonus > 0)
    return cauri_road_find_movers (state, colour, CAURI_USE_BONUS, state->play.bonus, false);

  return cauri_road_find_movers (state, colour, face, die_steps (state, colour, face),
                                 face == ENTRY_FACE);
}

static bool
enters (const CauriState *state, const CauriMove *move)
{
  return move->n_parts > 0 && move->parts[0].kind == CAURI_PART_ENTER;
}

static bool
opens_block (const CauriState *state, const CauriMove *move)
{
  const CauriPart *part = &move->parts[0];

  return move->n_parts > 0 && pair_blocks (state->rules, part->from) &&
         cauri_state_count (state, part->colour, part->from) == 2;
}

static bool
captures (const CauriState *state, const CauriMove *move)
{
  return move->n_parts > 0 && find_victim (state, &move->parts[0]).colour != CAURI_NO_SEAT;
}

/* A 6, or doubles of which neither die has been played. */
static bool
must_open_block (const CauriState *state)
{
  const CauriTurn *play = &state->play;

  return state->rules->options.open_block && play->bonus == 0 &&
         play->dice[0] == (state->rules->options.dice == 1 ? 6 : play->dice[1]);
}

/* Keeps the moves that meet a duty, unless none does. Notes in @bound the first duty that binds. */
static inline void
apply_duty (const CauriState *state,
            CauriDiceMoves *list,
            const CauriMove *asked,
            CauriWhy duty,
            bool (*meets) (const CauriState *, const CauriMove *),
            CauriReason *bound)
{
  int kept = 0;

  for (int i = 0; i < list->n_moves; i++)
    kept += meets (state, &list->moves[i]);

  if (kept == 0 || kept == list->n_moves)
    return;

  kept = 0;
  for (int i = 0; i < list->n_moves; i++)
    if (meets (state, &list->moves[i]))
      list->moves[kept++] = list->moves[i];

  list->n_moves = kept;

  if (bound->why == CAURI_WHY_NONE && (asked == NULL || !meets (state, asked)))
    *bound = cauri_because (duty, list->moves[0].parts[0].from, 0);
}

static CauriReason
narrow (const CauriState *state, CauriDiceMoves *list, const CauriMove *asked)
{
  const CauriOptions *options = &state->rules->options;
  CauriReason bound = CAURI_NO_REASON;

  if (state->play.bonus > 0 && !options->forced_bonus && list->n_moves > 0)
    cauri_dice_moves_add_pass (list);

  if (options->forced_entry)
    apply_duty (state, list, asked, CAURI_WHY_MUST_ENTER, enters, &bound);

  if (must_open_block (state) &&
      cauri_road_find_twins (state->pawns.cells[cauri_board_get_mover (state)]) != 0)
    apply_duty (state, list, asked, CAURI_WHY_MUST_OPEN_BLOCK, opens_block, &bound);

  if (options->forced_capture)
    apply_duty (state, list, asked, CAURI_WHY_MUST_CAPTURE, captures, &bound);

  return bound;
}

/* Doubles may not carry a block forward whole. */
static void
prepare (CauriState *state, const CauriMove *move)
{
  if (state->rules->options.dice == 2 && must_open_block (state) && opens_block (state, move))
    state->play.left_block = move->parts[0].from;
}

static void
note_arrival (CauriState *state, const CauriPart *part)
{
  CauriPawnId pair[2];

  if (state->crowd[part->to] < 2)
    return;

  for (int i = cauri_board_find (state, part->to, pair, 2) - 1; i >= 0; i--)
    state->later[pair[i].colour] &= ~(1U << pair[i].pawn);

  state->later[part->colour] |= 1U << part->pawn;
}

CAURI_OUT_OF_LINE static bool
move_and_meet (CauriState *state, const CauriPart *part, CauriEvents *events)
{
  CauriPawnId victim = { CAURI_NO_SEAT, 0 };
  bool meets = cauri_board_count_there (state, part) > 0;

  if (meets)
    victim = find_victim (state, part);

  cauri_board_walk (state, part, events);

  if (victim.colour != CAURI_NO_SEAT)
    cauri_board_capture (state, victim, events);

  if (meets)
    note_arrival (state, part);

  return victim.colour != CAURI_NO_SEAT;
}

static bool
move_pawn (CauriState *state, const CauriPart *part, CauriCard as, CauriEvents *events)
{
  state->later[part->colour] &= ~(1U << part->pawn);

  return !cauri_board_put_if_quiet (state, part, events) && move_and_meet (state, part, events);
}

static void
earn (CauriState *state, const CauriPart *part, bool captured, CauriEvents *events)
{
  const CauriOptions *options = &state->rules->options;
  CauriTurn *play = &state->play;

  play->last_colour = part->colour;
  play->last_pawn = part->pawn;
  play->bonus_pawn = captured && !options->bonus_any_pawn ? part->pawn : CAURI_NO_PAWN;

  if (captured)
    play->bonus = options->capture_bonus;
  else if (part->to == CAURI_CELL_HOME)
    play->bonus = options->home_bonus;
}

static void
punish_third_six (CauriState *state, CauriWhy why, CauriEvents *events)
{
  int penalty = state->rules->options.three_sixes;
  CauriPawnId last = { state->play.last_colour, state->play.last_pawn };
  CauriCell lane_start = CAURI_CELL_LANE + 1;
  CauriCell cell;

  if (penalty == CAURI_THREE_SIXES_TURN_ENDS || last.pawn == CAURI_NO_PAWN)
    return;

  cell = state->pawns.cells[last.colour][last.pawn];

  if (cauri_cell_is_track (cell))
    cauri_board_send_back (state, last, CAURI_CELL_BASE, cauri_because (why, cell, 0), events);
  else if (penalty == CAURI_THREE_SIXES_LANE_START && cauri_cell_is_lane (cell) &&
           cell != lane_start && cauri_state_count (state, last.colour, lane_start) < 2)
    cauri_board_send_back (state, last, lane_start, cauri_because (why, cell, 0), events);
}

static void
read_throw (CauriState *state, CauriEvents *events)
{
  const uint8_t *dice = state->play.dice;
  bool one_die = state->rules->options.dice == 1;
  CauriWhy third = one_die ? CAURI_WHY_THIRD_SIX : CAURI_WHY_THIRD_DOUBLES;

  if (dice[0] != (one_die ? 6 : dice[1]))
    return;

  if (cauri_dice_count_six (state, third, events))
    punish_third_six (state, third, events);
  else
    state->play.again = one_die ? CAURI_WHY_SIX : CAURI_WHY_DOUBLES;
}

static int
count_throw (const CauriState *state)
{
  int face = state->thrown.values[0];
  int steps = die_steps (state, cauri_state_get_colour (state, state->turn), face);

  return steps != face ? steps : 0;
}

static const CauriDiceRules dice_rules = {
  .count_throw = count_throw,
  .read_throw = read_throw,
  .add_moves = add_moves,
  .find_movers = find_movers,
  .narrow = narrow,
  .prepare = prepare,
  .earn = earn,
  .sum = ENTRY_FACE,
};

const CauriFamilyRules cauri_parchis = {
  .n_pawns = 4,
  .arm_length = ARM_LENGTH,
  .lane_length = 7,
  .first_cell = 5,
  .branch_cell = 0,
  .way_in = CAURI_WAY_IN_DIRECT,
  .room = CAURI_ROOM_TWO,
  .has_home = true,
  .hues = { CAURI_HUE_YELLOW, CAURI_HUE_BLUE, CAURI_HUE_RED, CAURI_HUE_GREEN, CAURI_HUE_ORANGE,
            CAURI_HUE_PURPLE, CAURI_HUE_TEAL, CAURI_HUE_PINK },
  .is_safe = is_safe,
  .trace = cauri_board_trace_route,
  .move = move_pawn,
  .dice = &dice_rules,
};
