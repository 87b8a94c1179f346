/* SPDX-License-Identifier: GPL-3.0-or-later */

/* The seven, whose steps are shared among pawns. */

#include "cauri-board-private.h"
#include "cauri-turn-private.h"

enum
{
  SEVEN = 7
};

int
cauri_move_count_steps_left (const CauriMove *move)
{
  int left = SEVEN;

  if (move->as != CAURI_CARD_SEVEN)
    return 0;

  for (int i = 0; i < move->n_parts; i++)
    left -= move->parts[i].steps;

  return left;
}

static bool
burns (const CauriState *state)
{
  return state->rules->options.burning_seven;
}

/* Unless the seven burns, a pawn moves once at most. */
static bool
is_spent (const CauriState *state, const CauriMove *move, CauriSeat colour, int pawn)
{
  for (int i = 0; i < move->n_parts && !burns (state); i++)
    if (move->parts[i].colour == colour && move->parts[i].pawn == pawn)
      return true;

  return false;
}

static bool
may_walk (const CauriState *state, const CauriMove *move, CauriSeat colour, int pawn)
{
  const CauriCell *cells = state->pawns.cells[colour];

  if (cells[pawn] == CAURI_CELL_BASE || cauri_board_is_locked (state, colour, cells[pawn]) ||
      is_spent (state, move, colour, pawn))
    return false;

  for (int other = 0; other < pawn; other++)
    if (cells[other] == cells[pawn] && !is_spent (state, move, colour, other))
      return false;

  return true;
}

/* The parts of up to @longest steps that may follow @move, whether or not the rest can be played.
 * @state has the earlier parts applied. */
static void
list_candidates (const CauriState *state, const CauriMove *move, int longest, CauriPartList *parts)
{
  const CauriCardRules *cards = cauri_family (state)->cards;
  bool is_last = !burns (state) && move->n_parts + 1 == cards->seven_pawns;
  unsigned colours = burns (state) ? 1U << cauri_board_get_mover (state)
                                   : cauri_state_get_colours (state, state->turn);

  parts->n_parts = 0;

  for (int i = 0; colours != 0; colours &= ~(1U << cauri_board_count_on (state, i++)))
    {
      CauriSeat colour = cauri_board_count_on (state, i);

      for (int pawn = 0; pawn < state->rules->n_pawns && (colours & 1U << colour); pawn++)
        if (may_walk (state, move, colour, pawn))
          for (int steps = longest; steps >= (is_last ? longest : 1); steps--)
            cards->add_walks (state, colour, pawn, steps, CAURI_CARD_SEVEN, parts);
    }
}

/* Steps that one pawn takes in a row are one part. */
static void
append (CauriMove *move, const CauriPart *part)
{
  CauriPart *last = &move->parts[move->n_parts > 0 ? move->n_parts - 1 : 0];

  if (move->n_parts > 0 && last->colour == part->colour && last->pawn == part->pawn)
    {
      last->to = part->to;
      last->steps = (int8_t) (last->steps + part->steps);
    }
  else
    {
      move->parts[move->n_parts++] = *part;
    }
}

/* Whether @part can be followed to the end of the seven. With a @list, goes on to add every ending
 * to it, and the answer only tells of new ones. */
static bool
follow (const CauriState *before,
        const CauriMove *begun,
        const CauriPart *part,
        CauriMoveList *list) /* NOLINT(misc-no-recursion) */
{
  CauriState state;
  CauriMove move;
  CauriPartList parts;
  bool found = false;
  int left;

  cauri_board_copy (&state, before);
  cauri_board_apply (&state, part, CAURI_CARD_SEVEN, NULL);
  left = cauri_move_count_steps_left (begun) - part->steps;

  /* What a burning seven can still do depends on the position alone, so once is enough. */
  if (list != NULL && (left == 0 || burns (&state)) &&
      !cauri_position_set_add (&list->seen, &state, left))
    return false;

  move = *begun;
  append (&move, part);

  if (left == 0)
    {
      if (list != NULL)
        list->moves[list->n_moves++] = move;

      return true;
    }

  list_candidates (&state, &move, burns (&state) ? 1 : left, &parts);

  for (int i = 0; i < parts.n_parts && (list != NULL || !found); i++)
    found |= follow (&state, &move, &parts.parts[i], list);

  return found;
}

void
cauri_seven_list (const CauriState *state, const CauriMove *move, CauriMoveList *list)
{
  CauriPartList parts;

  list_candidates (state, move, burns (state) ? 1 : SEVEN, &parts);

  for (int i = 0; i < parts.n_parts; i++)
    follow (state, move, &parts.parts[i], list);
}

void
cauri_seven_list_parts (const CauriState *state, const CauriMove *move, CauriPartList *parts)
{
  int left = cauri_move_count_steps_left (move);
  CauriState begun = *state;
  int kept = 0;

  if (left == 0)
    return;

  cauri_preview (&begun, move, NULL);
  list_candidates (&begun, move, left, parts);

  for (int i = 0; i < parts->n_parts; i++)
    if (follow (&begun, move, &parts->parts[i], NULL))
      parts->parts[kept++] = parts->parts[i];

  parts->n_parts = kept;
}
