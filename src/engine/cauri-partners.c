/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "cauri-board-private.h"

#include <stdlib.h>

enum
{
  ARM_LENGTH = 14,
  LANE_LENGTH = 4,
  LONGEST_WALK = 14,
  FIRST_LANE_CELL = CAURI_CELL_LANE + 1,
  LAST_LANE_CELL = CAURI_CELL_LANE + LANE_LENGTH,
};

/* May be one beyond the lane's last cell. */
static int
cell_ahead (const CauriRules *rules, CauriSeat colour, int cell)
{
  return cell == LAST_LANE_CELL ? cell + 1 : rules->route[colour][rules->step[colour][cell] + 1];
}

static int
cell_behind (const CauriRules *rules, CauriSeat colour, int cell)
{
  if (cell == CAURI_CELL_START || cell == FIRST_LANE_CELL)
    return rules->branch[colour];

  return cauri_cell_is_lane (cell) ? cell - 1 : cauri_rules_wrap (rules, cell - 1);
}

/* A pawn that can go no deeper into its lane turns, and walks the rest backward. */
static int
trace (const CauriState *state, const CauriPart *part, CauriCell *path)
{
  bool forward = part->steps > 0;
  int cell = part->from;

  for (int i = 0; i < abs (part->steps); i++)
    {
      int ahead = cell_ahead (state->rules, part->colour, cell);

      if (ahead > LAST_LANE_CELL || (cauri_cell_is_lane (ahead) &&
                                     cauri_board_is_taken (state, part->colour, part->pawn, ahead)))
        forward = false;

      cell = forward ? ahead : cell_behind (state->rules, part->colour, cell);
      path[i] = (CauriCell) cell;
    }

  return abs (part->steps);
}

/* Whose start lies between two neighbouring cells, if any does. */
static CauriSeat
find_start_between (const CauriRules *rules, int a, int b)
{
  int before = cauri_rules_wrap (rules, a + 1) == b ? a : b;

  if (!cauri_cell_is_track (a) || !cauri_cell_is_track (b) || before % ARM_LENGTH != 0)
    return CAURI_NO_SEAT;

  return before / ARM_LENGTH % rules->n_arms;
}

static CauriReason
add_walks (
  const CauriState *state, CauriSeat colour, int pawn, int steps, CauriCard as, CauriPartList *out)
{
  CauriPart part =
    cauri_part (state, CAURI_PART_WALK, colour, pawn, state->pawns.cells[colour][pawn], steps);
  CauriCell path[LONGEST_WALK] = { 0 };
  int length;

  if (cauri_board_is_locked (state, colour, part.from))
    return cauri_because (CAURI_WHY_AT_HOME, 0, 0);

  if (steps < 0 && cauri_cell_is_lane (part.from))
    return cauri_because (CAURI_WHY_NO_WAY_BACK, part.from, 0);

  length = trace (state, &part, path);

  for (int i = 0; i < length; i++)
    {
      CauriSeat owner = find_start_between (state->rules, part.to, path[i]);

      if (owner != CAURI_NO_SEAT && owner != colour &&
          cauri_state_count (state, owner, CAURI_CELL_START) > 0)
        return cauri_because (CAURI_WHY_START_HELD, CAURI_CELL_START, owner);

      if (cauri_cell_is_lane (path[i]) && cauri_board_is_taken (state, colour, pawn, path[i]))
        return cauri_because (CAURI_WHY_LANE_PAWN, path[i], 0);

      part.to = path[i];
    }

  return cauri_part_list_add (out, part);
}

static CauriReason
add_entry (const CauriState *state, CauriSeat colour, int pawn, CauriPartList *out)
{
  return cauri_part_list_add (
    out, cauri_part (state, CAURI_PART_ENTER, colour, pawn, CAURI_CELL_START, 0));
}

/* Any two pawns that each stand alone on a numbered cell. */
static void
add_swaps (const CauriState *state, CauriPartList *out)
{
  CauriPart alone[CAURI_MAX_SEATS * CAURI_MAX_PAWNS];
  int n_alone = 0;

  for (CauriSeat colour = 0; colour < state->rules->n_seats; colour++)
    for (int pawn = 0; pawn < state->rules->n_pawns; pawn++)
      {
        CauriCell cell = state->pawns.cells[colour][pawn];

        if (cauri_cell_is_track (cell) && state->crowd[cell] == 1)
          alone[n_alone++] = cauri_part (state, CAURI_PART_SWAP, colour, pawn, cell, 0);
      }

  for (int i = 0; i < n_alone; i++)
    for (int j = 0; j < n_alone; j++)
      if (i != j)
        cauri_part_list_add (out, cauri_part (state, CAURI_PART_SWAP, alone[i].colour,
                                              alone[i].pawn, alone[j].from, 0));
}

/* A single pawn of another colour is captured, and a stack sends the mover back instead. */
static bool
move_pawn (CauriState *state, const CauriPart *part, CauriCard as, CauriEvents *events)
{
  bool meets =
    cauri_cell_is_track (part->to) && cauri_state_count (state, part->colour, part->to) == 0;
  CauriPawnId others[2];
  int n_others = meets ? cauri_board_find (state, part->to, others, 2) : 0;

  cauri_board_walk (state, part, events);

  if (n_others == 1)
    cauri_board_capture (state, others[0], events);
  else if (n_others > 1)
    cauri_board_send_back (state, (CauriPawnId){ part->colour, part->pawn }, CAURI_CELL_BASE,
                           cauri_because (CAURI_WHY_HIT_STACK, part->to, 0), events);

  return n_others == 1;
}

static const CauriCardRules card_rules = {
  .add_entry = add_entry,
  .add_walks = add_walks,
  .add_swaps = add_swaps,
  .seven_pawns = CAURI_MAX_PARTS,
  .deck = { [2] = 4, 4, 4, 4, 4, 4, 4, 4, 4, [CAURI_CARD_START] = 4, 4, 4, 4, 4 },
  .hand_sizes = { 4, 4, 4 },
  .n_hand_sizes = 3,
  .shuffles_each_round = true,
  .deals_per_lead = 3,
};

const CauriFamilyRules cauri_partners = {
  .n_pawns = 4,
  .arm_length = ARM_LENGTH,
  .lane_length = LANE_LENGTH,
  .first_cell = 1,
  .branch_cell = 0,
  .way_in = CAURI_WAY_IN_PAD,
  .room = CAURI_ROOM_STACK,
  .clockwise = true,
  .hues = { CAURI_HUE_RED, CAURI_HUE_BLUE, CAURI_HUE_YELLOW, CAURI_HUE_GREEN },
  .trace = trace,
  .move = move_pawn,
  .cards = &card_rules,
};
