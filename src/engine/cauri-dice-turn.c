/* SPDX-License-Identifier: GPL-3.0-or-later */

/* A turn of a dice game: throw, play what was thrown, throw again if that was earned. */

#include "cauri-open-road-private.h"
#include "cauri-turn-private.h"

#include <assert.h>

enum
{
  MAX_USES = CAURI_MAX_DICE + 1
};

bool
cauri_throw_is_valid (const CauriRules *rules, const CauriThrow *thrown)
{
  if (rules->options.shells > 0)
    return thrown->n_values == 1 && thrown->values[0] <= rules->options.shells;

  if (rules->uses_cards || thrown->n_values != rules->options.dice)
    return false;

  for (int i = 0; i < thrown->n_values; i++)
    if (thrown->values[i] < 1 || thrown->values[i] > 6)
      return false;

  return true;
}

/* What could be spent next, each once. A bonus comes before the dice. */
static int
list_uses (const CauriState *state, CauriUse *uses)
{
  const uint8_t *dice = state->play.dice;
  int count = 0;

  if (state->play.bonus > 0)
    {
      uses[0] = CAURI_USE_BONUS;
      return 1;
    }

  if (dice[0] != 0)
    uses[count++] = dice[0];

  if (dice[1] != 0 && dice[1] != dice[0])
    uses[count++] = dice[1];

  if (count == 2 && dice[0] + dice[1] == cauri_family (state)->dice->sum)
    uses[count++] = CAURI_USE_SUM;

  return count;
}

/* Gathers moves before any duty narrows them, and stops as soon as it has @enough. */
CAURI_OUT_OF_LINE static void
gather (const CauriState *state, CauriDiceMoves *out, int enough)
{
  const CauriDiceRules *dice = cauri_family (state)->dice;
  CauriSeat colour = cauri_state_get_colour (state, state->turn);
  CauriUse uses[MAX_USES];
  int n_uses = list_uses (state, uses);

  for (int i = 0; i < n_uses; i++)
    for (int pawn = 0; pawn < state->rules->n_pawns && out->n_moves < enough; pawn++)
      if (cauri_board_is_first (state, colour, pawn))
        dice->add_moves (state, colour, pawn, uses[i], out);
}

static CauriReason
narrow (const CauriState *state, CauriDiceMoves *moves, const CauriMove *asked)
{
  const CauriDiceRules *dice = cauri_family (state)->dice;

  return dice->narrow != NULL ? dice->narrow (state, moves, asked) : CAURI_NO_REASON;
}

int
cauri_dice_list (const CauriState *state, CauriMove *moves)
{
  CauriDiceMoves out = { moves };

  if (state->play.movers != 0)
    cauri_road_add_moves (state, cauri_board_get_mover (state), &out);
  else
    gather (state, &out, CAURI_MAX_DICE_MOVES);

  narrow (state, &out, NULL);

  return out.n_moves;
}

bool
cauri_dice_check_movers (const CauriState *state)
{
  CauriMove quick[CAURI_MAX_DICE_MOVES] = { 0 };
  CauriMove full[CAURI_MAX_DICE_MOVES] = { 0 };
  CauriDiceMoves lists[] = { { quick }, { full } };

  if (state->play.movers == 0)
    return true;

  cauri_road_add_moves (state, cauri_board_get_mover (state), &lists[0]);
  gather (state, &lists[1], CAURI_MAX_DICE_MOVES);

  return lists[0].n_moves == lists[1].n_moves &&
         memcmp (quick, full, lists[1].n_moves * sizeof (CauriMove)) == 0;
}

static CauriReason
find_duty (const CauriState *state, const CauriMove *asked)
{
  CauriMove moves[CAURI_MAX_DICE_MOVES];
  CauriDiceMoves out = { moves };

  gather (state, &out, CAURI_MAX_DICE_MOVES);

  return narrow (state, &out, asked);
}

CauriReason
cauri_explain_duty (const CauriState *state)
{
  if (state->rules->uses_cards || state->phase != CAURI_PHASE_MOVE)
    return CAURI_NO_REASON;

  return find_duty (state, NULL);
}

CauriReason
cauri_dice_explain_pawn (const CauriState *state, CauriUse asked, CauriSeat colour, int pawn)
{
  CauriReason best = cauri_because (CAURI_WHY_NOT_YOURS, 0, 0);
  CauriUse uses[MAX_USES];
  int n_uses = colour == cauri_state_get_colour (state, state->turn) ? list_uses (state, uses) : 0;

  for (int i = 0; i < n_uses; i++)
    {
      CauriMove moves[CAURI_MAX_DICE_MOVES];
      CauriDiceMoves out = { moves };
      CauriReason reason;

      if (asked != CAURI_USE_ANY && asked != uses[i])
        continue;

      reason = cauri_family (state)->dice->add_moves (state, colour, pawn, uses[i], &out);
      best = cauri_reason_pick (best, out.n_moves > 0 ? find_duty (state, &moves[0]) : reason);
    }

  return best;
}

void
cauri_dice_list_parts (const CauriState *state, CauriUse uses, CauriPartList *parts)
{
  CauriMove moves[CAURI_MAX_DICE_MOVES];
  int n_moves = cauri_dice_list (state, moves);

  for (int i = 0; i < n_moves; i++)
    if (moves[i].uses == uses && moves[i].n_parts > 0)
      cauri_part_list_add (parts, moves[i].parts[0]);
}

bool
cauri_dice_allows_pass (const CauriState *state)
{
  CauriMove moves[CAURI_MAX_DICE_MOVES];
  int n_moves = cauri_dice_list (state, moves);

  return n_moves > 0 && moves[n_moves - 1].uses == CAURI_USE_PASS;
}

CAURI_OUT_OF_LINE static bool
has_any_move (const CauriState *state)
{
  CauriMove moves[CAURI_MAX_DICE_MOVES];
  CauriDiceMoves out = { moves };

  gather (state, &out, 1);

  return out.n_moves > 0;
}

static inline bool
can_move (CauriState *state)
{
  const CauriDiceRules *dice = cauri_family (state)->dice;

  if (dice->find_movers != NULL && state->rules->options.dice == 1)
    return dice->find_movers (state, cauri_board_get_mover (state));

  return has_any_move (state);
}

CAURI_OUT_OF_LINE static void
tell_lapse (const CauriState *state, CauriUse uses, int value, CauriEvents *events)
{
  CAURI_TELL (events, state, .type = CAURI_EVENT_LAPSED, .uses = uses, .value = (uint8_t) value,
              .colour = (uint8_t) cauri_state_get_colour (state, state->turn),
              .reason = cauri_explain_use (state, uses));
}

CAURI_OUT_OF_LINE static void
tell_bonus (const CauriState *state, CauriEvents *events)
{
  const CauriTurn *play = &state->play;
  bool is_home = state->pawns.cells[play->last_colour][play->last_pawn] == CAURI_CELL_HOME;

  CAURI_TELL (events, state, .type = CAURI_EVENT_BONUS, .value = play->bonus,
              .reason =
                cauri_because (is_home ? CAURI_WHY_REACHED_HOME : CAURI_WHY_CAPTURED, 0, 0));
}

/* What the throw counts, where that is not what the dice show; else 0. */
static int
count_throw (const CauriState *state)
{
  const CauriDiceRules *dice = cauri_family (state)->dice;

  return dice->count_throw != NULL ? dice->count_throw (state) : 0;
}

static inline void
pass_turn (CauriState *state, CauriEvents *events)
{
  unsigned resting = cauri_family (state)->finished_seat_rests ? state->finished : state->dropped;

  do
    state->turn = state->turn + 1 < state->rules->n_seats ? state->turn + 1 : 0;
  while (resting & 1U << state->turn);

  state->phase = CAURI_PHASE_THROW;
  state->play = (CauriTurn){ .bonus_pawn = CAURI_NO_PAWN, .last_pawn = CAURI_NO_PAWN };
  CAURI_TELL (events, state, .type = CAURI_EVENT_TURN);
}

/* Lets the dice that are left lapse, and awaits the next throw. */
CAURI_OUT_OF_LINE static void
end_throw (CauriState *state, CauriEvents *events)
{
  CauriTurn *play = &state->play;

  if (events != NULL && play->dice[0] != 0)
    tell_lapse (state, play->dice[0], count_throw (state) > 0 ? count_throw (state) : play->dice[0],
                events);

  if (events != NULL && play->dice[1] != 0 && play->dice[1] != play->dice[0])
    tell_lapse (state, play->dice[1], play->dice[1], events);

  if (play->again == CAURI_WHY_NONE)
    {
      pass_turn (state, events);
      return;
    }

  CAURI_TELL (
    events, state, .type = CAURI_EVENT_AGAIN,
    .reason = cauri_because (
      play->again, 0, cauri_rules_get_shell_value (state->rules, state->thrown.values[0]).count));
  state->phase = CAURI_PHASE_THROW;
  play->dice[0] = play->dice[1] = play->again = play->left_block = 0;
}

/* Lets what cannot be played lapse, and finds out what is awaited next. */
static inline void
settle (CauriState *state, CauriEvents *events)
{
  CauriTurn *play = &state->play;

  state->phase = CAURI_PHASE_MOVE;

  if (play->bonus > 0)
    {
      if (can_move (state))
        {
          tell_bonus (state, events);
          return;
        }

      tell_lapse (state, CAURI_USE_BONUS, play->bonus, events);
      play->bonus = 0;
    }

  if ((play->dice[0] | play->dice[1]) == 0 || !can_move (state))
    end_throw (state, events);
}

bool
cauri_dice_count_six (CauriState *state, CauriWhy third, CauriEvents *events)
{
  if (state->rules->options.three_sixes == CAURI_THREE_SIXES_OFF || ++state->play.sixes < 3)
    return false;

  CAURI_TELL (events, state, .type = CAURI_EVENT_LAPSED, .uses = state->thrown.values[0],
              .value = state->thrown.values[0], .reason = cauri_because (third, 0, 0),
              .colour = (uint8_t) cauri_state_get_colour (state, state->turn));
  state->play.dice[0] = state->play.dice[1] = state->play.again = 0;

  return true;
}

void
cauri_throw (CauriState *state, const CauriThrow *thrown, CauriEvents *events)
{
  const CauriDiceRules *dice = cauri_family (state)->dice;

  assert (state->phase == CAURI_PHASE_THROW);

  if (events != NULL)
    events->n_events = 0;

  state->thrown.n_values = thrown->n_values;
  state->thrown.values[0] = state->play.dice[0] = thrown->values[0];
  state->thrown.values[1] = state->play.dice[1] = thrown->n_values == 2 ? thrown->values[1] : 0;
  CAURI_TELL (events, state, .type = CAURI_EVENT_THROWN, .thrown = state->thrown,
              .value = (uint8_t) count_throw (state));

  dice->read_throw (state, events);
  settle (state, events);
}

static void
spend (CauriTurn *play, CauriUse uses)
{
  play->movers = 0;

  if (play->bonus > 0)
    play->bonus = 0;
  else if (uses == CAURI_USE_SUM || uses == CAURI_USE_PASS)
    play->dice[0] = play->dice[1] = 0;
  else
    play->dice[play->dice[0] == uses ? 0 : 1] = 0;
}

CAURI_OUT_OF_LINE static void
decline (CauriState *state, CauriEvents *events)
{
  CauriTurn *play = &state->play;

  CAURI_TELL (events, state, .type = CAURI_EVENT_DECLINED,
              .uses = play->bonus > 0 ? CAURI_USE_BONUS : play->dice[0],
              .value = play->bonus > 0 ? play->bonus : play->dice[0]);
  spend (play, CAURI_USE_PASS);
  settle (state, events);
}

void
cauri_dice_play (CauriState *state, const CauriMove *move, CauriEvents *events)
{
  const CauriFamilyRules *family = cauri_family (state);
  const CauriPart *part = &move->parts[0];
  bool captured;

  if (move->uses == CAURI_USE_PASS)
    {
      decline (state, events);
      return;
    }

  if (family->dice->prepare != NULL)
    family->dice->prepare (state, move);

  spend (&state->play, move->uses);
  captured = cauri_board_apply (state, part, CAURI_CARD_NONE, events);

  if (cauri_board_is_side_finished (state, state->turn))
    {
      if (!cauri_board_finish_side (state, events))
        pass_turn (state, events);
    }
  else if (family->finished_seat_rests && (state->finished & 1U << state->turn))
    {
      pass_turn (state, events);
    }
  else
    {
      family->dice->earn (state, part, captured, events);
      settle (state, events);
    }
}
