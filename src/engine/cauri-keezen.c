/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Keezbord and Keezen, and Dog, which differs in where its lane branches off and in its deck. */

#include "cauri-board-private.h"

#include <stdlib.h>

enum
{
  ARM_LENGTH = 16,
  LANE_LENGTH = 4,
  LONGEST_WALK = 13,
};

/* On its own start or, in Dog, fresh there: either way, still on the cell where it enters. */
static bool
is_guarded (const CauriState *state, CauriPawnId id)
{
  return state->pawns.cells[id.colour][id.pawn] == state->rules->entry[id.colour];
}

static bool
burns (const CauriState *state, CauriCard as)
{
  return as == CAURI_CARD_SEVEN && state->rules->options.burning_seven;
}

/* Why a pawn of @colour may not pass a track cell or, if it @lands, end there. */
static CauriReason
check_track_cell (const CauriState *state, CauriSeat colour, int cell, bool lands)
{
  if (state->crowd[cell] == 0)
    return CAURI_NO_REASON;

  if (cell % ARM_LENGTH == 1 && is_guarded (state, cauri_board_find_one (state, cell)))
    return cauri_because (CAURI_WHY_GUARD, cell, 0);

  if (lands && !state->rules->options.own_capture && cauri_state_count (state, colour, cell) > 0)
    return cauri_because (CAURI_WHY_OWN_PAWN, cell, 0);

  return CAURI_NO_REASON;
}

static int
trace (const CauriState *state, const CauriPart *part, CauriCell *path)
{
  if (cauri_cell_is_lane (part->to))
    return cauri_board_trace_route (state, part, path);

  return cauri_board_trace_track (state, part, path);
}

/* Whether a walk along the track is sure to be legal, as most are: it meets nobody on a start,
 * and may end on anyone. */
static bool
is_plain_walk (const CauriState *state, int from, int steps, int to)
{
  /* A walk is shorter than an arm, so it can meet only the start of the arm that it ends on or,
   * going back, of the arm that it leaves. */
  int front = steps > 0 ? to : from;
  int start = ((front - 1) & -ARM_LENGTH) + 1;
  bool meets_start = (front - start < abs (steps) + (steps < 0)) & (start != from);

  return (meets_start * state->crowd[start] == 0) & state->rules->options.own_capture;
}

static CauriReason
add_walk (const CauriState *state, CauriPart part, CauriCard as, CauriPartList *out)
{
  CauriCell path[LONGEST_WALK];
  int length = trace (state, &part, path);

  for (int i = 0; i < length; i++)
    {
      CauriReason reason = CAURI_NO_REASON;

      if (cauri_cell_is_track (path[i]))
        reason =
          check_track_cell (state, part.colour, path[i], i == length - 1 || burns (state, as));
      else if (cauri_state_count (state, part.colour, path[i]) > 0)
        reason = cauri_because (CAURI_WHY_LANE_PAWN, path[i], 0);

      if (reason.why != CAURI_WHY_NONE)
        return reason;
    }

  return cauri_part_list_add (out, part);
}

static bool
goes_past_branch (const CauriRules *rules, int step, int steps)
{
  return step + steps > rules->last_step - LANE_LENGTH;
}

CAURI_OUT_OF_LINE static CauriReason
add_walks_with_care (
  const CauriState *state, CauriSeat colour, int pawn, int steps, CauriCard as, CauriPartList *out)
{
  const CauriRules *rules = state->rules;
  CauriCell from = state->pawns.cells[colour][pawn];
  int footing = rules->footing[colour][from];
  int step = rules->step[colour][from];
  int ahead = cauri_rules_wrap (rules, footing + steps);
  bool passes_branch = goes_past_branch (rules, step, steps);
  CauriReason reason =
    cauri_because (CAURI_WHY_TOO_FAR, from, cauri_board_count_steps_left (state, colour, from));

  if (footing == 0 && cauri_board_is_locked (state, colour, from))
    return cauri_because (CAURI_WHY_AT_HOME, 0, 0);

  if (steps < 0 && footing == 0)
    return cauri_because (CAURI_WHY_NO_WAY_BACK, from, 0);

  if (passes_branch && step + steps <= rules->last_step)
    reason = add_walk (
      state,
      cauri_part (state, CAURI_PART_WALK, colour, pawn, rules->route[colour][step + steps], steps),
      as, out);

  /* Only in Dog may a pawn run on past its lane. */
  if (footing != 0 && (!passes_branch || rules->family == CAURI_FAMILY_DOG))
    reason = cauri_reason_pick (
      add_walk (state, cauri_part (state, CAURI_PART_WALK, colour, pawn, ahead, steps), as, out),
      reason);

  return reason;
}

static CauriReason
add_walks (
  const CauriState *state, CauriSeat colour, int pawn, int steps, CauriCard as, CauriPartList *out)
{
  const CauriRules *rules = state->rules;
  CauriCell from = state->pawns.cells[colour][pawn];
  int footing = rules->footing[colour][from];
  int ahead = cauri_rules_wrap (rules, footing + steps);

  if (footing == 0 || goes_past_branch (rules, rules->step[colour][from], steps) ||
      !is_plain_walk (state, footing, steps, ahead))
    return add_walks_with_care (state, colour, pawn, steps, as, out);

  return cauri_part_list_add (out, cauri_part (state, CAURI_PART_WALK, colour, pawn, ahead, steps));
}

static CauriReason
add_entry (const CauriState *state, CauriSeat colour, int pawn, CauriPartList *out)
{
  CauriCell entry = state->rules->entry[colour];
  CauriReason reason = check_track_cell (state, colour, state->rules->footing[colour][entry], true);

  if (reason.why != CAURI_WHY_NONE)
    return reason;

  return cauri_part_list_add (out, cauri_part (state, CAURI_PART_ENTER, colour, pawn, entry, 0));
}

static void
add_swaps_of (const CauriState *state, CauriPawnId mine, CauriPartList *out)
{
  for (CauriSeat colour = 0; colour < state->rules->n_seats; colour++)
    for (int pawn = 0; pawn < state->rules->n_pawns && colour != mine.colour; pawn++)
      {
        CauriCell cell = state->pawns.cells[colour][pawn];

        if (cauri_cell_is_track (cell) && !is_guarded (state, (CauriPawnId){ colour, pawn }))
          cauri_part_list_add (
            out, cauri_part (state, CAURI_PART_SWAP, mine.colour, mine.pawn, cell, 0));
      }
}

static void
add_swaps (const CauriState *state, CauriPartList *out)
{
  const CauriRules *rules = state->rules;
  unsigned colours = cauri_state_get_colours (state, state->turn);

  for (CauriSeat colour = 0; colour < rules->n_seats; colour++)
    for (int pawn = 0; pawn < rules->n_pawns && (colours & 1U << colour); pawn++)
      {
        CauriPawnId mine = { colour, pawn };

        if (rules->footing[colour][state->pawns.cells[colour][pawn]] != 0 &&
            (rules->options.swap_from_start || !is_guarded (state, mine)))
          add_swaps_of (state, mine, out);
      }
}

CAURI_OUT_OF_LINE static bool
move_and_hit (CauriState *state, const CauriPart *part, CauriCard as, CauriEvents *events)
{
  CauriCell hit[LONGEST_WALK] = { state->rules->footing[part->colour][part->to] };
  int n_hit = burns (state, as) && part->steps > 1 ? trace (state, part, hit) : 1;
  CauriPawnId victims[LONGEST_WALK];
  int n_victims = 0;

  for (int i = 0; i < n_hit; i++)
    if (cauri_cell_is_track (hit[i]) && state->crowd[hit[i]] > 0)
      victims[n_victims++] = cauri_board_find_one (state, hit[i]);

  cauri_board_walk (state, part, events);

  for (int i = 0; i < n_victims; i++)
    cauri_board_capture (state, victims[i], events);

  return n_victims > 0;
}

static bool
move_pawn (CauriState *state, const CauriPart *part, CauriCard as, CauriEvents *events)
{
  bool burns_path = part->steps > 1 && burns (state, as);

  if (!burns_path && cauri_board_put_if_quiet (state, part, events))
    return false;

  return move_and_hit (state, part, as, events);
}

static const CauriCardRules keezen_cards = {
  .add_entry = add_entry,
  .add_walks = add_walks,
  .add_swaps = add_swaps,
  .seven_pawns = 2,
  .deck = { [CAURI_CARD_ACE] = 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1 },
  .deck_per_seat = true,
  .hand_sizes = { 5, 4, 4 },
  .n_hand_sizes = 3,
  .shuffles_each_round = true,
  .deals_per_lead = 1,
};

const CauriFamilyRules cauri_keezen = {
  .n_pawns = 4,
  .arm_length = ARM_LENGTH,
  .lane_length = LANE_LENGTH,
  .first_cell = 1,
  .branch_cell = 0,
  .way_in = CAURI_WAY_IN_DIRECT,
  .room = CAURI_ROOM_ONE,
  .clockwise = true,
  .hues = { CAURI_HUE_RED, CAURI_HUE_BLUE, CAURI_HUE_YELLOW, CAURI_HUE_GREEN, CAURI_HUE_PURPLE,
            CAURI_HUE_ORANGE, CAURI_HUE_TEAL, CAURI_HUE_PINK },
  .trace = trace,
  .move = move_pawn,
  .cards = &keezen_cards,
};

static const CauriCardRules dog_cards = {
  .add_entry = add_entry,
  .add_walks = add_walks,
  .add_swaps = add_swaps,
  .seven_pawns = 2,
  .deck = { [CAURI_CARD_ACE] = 8, 8, 8, 8, 8, 8, 8, 8, 8, 8, 8, 8, 8, [CAURI_CARD_JOKER] = 6 },
  .hand_sizes = { 6, 5, 4, 3, 2 },
  .n_hand_sizes = 5,
  .deals_per_lead = 1,
};

const CauriFamilyRules cauri_dog = {
  .n_pawns = 4,
  .arm_length = ARM_LENGTH,
  .lane_length = LANE_LENGTH,
  .first_cell = 1,
  .branch_cell = 1,
  .way_in = CAURI_WAY_IN_FRESH,
  .room = CAURI_ROOM_ONE,
  .hues = { CAURI_HUE_BLUE, CAURI_HUE_RED, CAURI_HUE_GREEN, CAURI_HUE_YELLOW, CAURI_HUE_PURPLE,
            CAURI_HUE_ORANGE },
  .trace = trace,
  .move = move_pawn,
  .cards = &dog_cards,
};
