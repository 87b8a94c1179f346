/* SPDX-License-Identifier: GPL-3.0-or-later */

/* A position as text, and whether one that is read can be. */

#include "cauri-board-private.h"
#include "cauri-notation.h"

#include <stdio.h>
#include <string.h>

#define SPACES " \t\r\n"

/* Whether the order of arrival on this pawn's cell is kept: two colours share one that holds two.
 */
static bool
has_order (const CauriState *state, CauriSeat colour, int pawn)
{
  CauriCell cell = state->pawns.cells[colour][pawn];

  return cauri_family (state)->room == CAURI_ROOM_TWO && cauri_cell_is_track (cell) &&
         state->crowd[cell] == 2 && cauri_state_count (state, colour, cell) == 1;
}

static bool
is_later (const CauriState *state, CauriPawnId id)
{
  return state->later[id.colour] >> id.pawn & 1;
}

CauriPositionText
cauri_position_to_text (const CauriState *state)
{
  CauriPositionText out = { "" };
  size_t length = 0;

  for (CauriSeat colour = 0; colour < state->rules->n_colours; colour++)
    for (int pawn = 0; pawn < state->rules->n_pawns; pawn++)
      {
        bool marked =
          has_order (state, colour, pawn) && is_later (state, (CauriPawnId){ colour, pawn });

        assert (length < sizeof out.text);
        length += (size_t) snprintf (out.text + length, sizeof out.text - length, "%s%s%s%s",
                                     colour > 0 && pawn == 0 ? " /" : "", length > 0 ? " " : "",
                                     cauri_cell_get_name (state->pawns.cells[colour][pawn]).text,
                                     marked ? "*" : "");
      }

  return out;
}

static bool
fail (CauriPositionError *error, CauriPositionFault fault, CauriSeat seat, int cell, int count)
{
  error->fault = fault;
  error->seat = seat;
  error->cell = (CauriCell) cell;
  error->count = count;

  return false;
}

static bool
read_pawn (
  CauriState *state, CauriPawnId id, const char *word, size_t length, CauriPositionError *error)
{
  bool marked = word[length - 1] == '*';
  CauriName name = { "" };
  CauriCell cell;

  if (length < sizeof name.text)
    memcpy (name.text, word, length - marked);

  cell = cauri_cell_from_name (name.text);

  if (cell == CAURI_CELL_NONE)
    return fail (error, CAURI_POSITION_UNKNOWN_CELL, id.colour, cell, 0);

  if (state->rules->step[id.colour][cell] == CAURI_OFF_ROUTE)
    return fail (error, CAURI_POSITION_OFF_ROUTE, id.colour, cell, 0);

  if (state->rules->options.guard_always && cauri_cell_is_track (cell) &&
      cell == state->rules->footing[id.colour][CAURI_CELL_START])
    return fail (error, CAURI_POSITION_NOT_FRESH, id.colour, cell, 0);

  cauri_board_put (state, id.colour, id.pawn, cell);
  state->later[id.colour] |= (unsigned) marked << id.pawn;

  return true;
}

/* Reads from @offset to the next slash or the end, and leaves @offset there. */
static bool
read_seat (
  CauriState *state, CauriSeat seat, const char *text, size_t *offset, CauriPositionError *error)
{
  int count = 0;

  for (;; count++)
    {
      error->start = *offset + strspn (text + *offset, SPACES);
      error->length = strcspn (text + error->start, SPACES "/");
      *offset = error->start + error->length;

      if (error->length == 0)
        break;

      if (count < state->rules->n_pawns && !read_pawn (state, (CauriPawnId){ seat, count },
                                                       text + error->start, error->length, error))
        return false;
    }

  return count == state->rules->n_pawns || fail (error, CAURI_POSITION_PAWN_COUNT, seat, 0, count);
}

/* Where nothing says who came later, the higher seat did. */
static bool
settle_marks (CauriState *state, CauriPositionError *error)
{
  for (CauriSeat colour = 0; colour < state->rules->n_colours; colour++)
    for (int pawn = 0; pawn < state->rules->n_pawns; pawn++)
      {
        CauriCell cell = state->pawns.cells[colour][pawn];
        CauriPawnId pair[2];

        if (!has_order (state, colour, pawn))
          {
            if (is_later (state, (CauriPawnId){ colour, pawn }))
              return fail (error, CAURI_POSITION_BAD_MARK, colour, cell, 0);

            continue;
          }

        cauri_board_find (state, cell, pair, 2);

        if (!is_later (state, pair[0]))
          state->later[pair[1].colour] |= 1U << pair[1].pawn;
        else if (is_later (state, pair[1]))
          return fail (error, CAURI_POSITION_BAD_MARK, colour, cell, 0);
      }

  return true;
}

static bool
settle_finished (CauriState *state, CauriPositionError *error)
{
  for (CauriSeat colour = 0; colour < state->rules->n_colours; colour++)
    if (cauri_state_count_arrived (state, colour) == state->rules->n_pawns)
      state->finished |= 1U << colour;

  for (CauriSeat seat = 0; seat < state->rules->n_seats; seat++)
    if (cauri_board_is_side_finished (state, seat))
      return fail (error, CAURI_POSITION_ALREADY_WON, seat, 0, 0);

  if (cauri_family (state)->finished_seat_rests && (state->finished & 1U << state->turn))
    return fail (error, CAURI_POSITION_SEAT_FINISHED, state->turn, 0, 0);

  return true;
}

bool
cauri_position_parse (CauriState *state, const char *text, CauriPositionError *error)
{
  CauriState read = *state;
  CauriCell overfull;
  CauriSeat owner;
  size_t offset = 0;
  int n_seats = 1;

  *error = (CauriPositionError){ CAURI_POSITION_OK };

  for (const char *slash = strchr (text, '/'); slash != NULL; slash = strchr (slash + 1, '/'))
    n_seats++;

  if (n_seats != state->rules->n_colours)
    return fail (error, CAURI_POSITION_SEAT_COUNT, CAURI_NO_SEAT, 0, n_seats);

  for (CauriSeat seat = 0; seat < n_seats; seat++, offset++)
    if (!read_seat (&read, seat, text, &offset, error))
      return false;

  overfull = cauri_board_find_overfull (&read, &owner);

  if (overfull != CAURI_CELL_NONE)
    return fail (error, CAURI_POSITION_OVERFULL, owner, overfull, 0);

  if (!settle_marks (&read, error) || !settle_finished (&read, error))
    return false;

  cauri_board_infer_past (&read);
  read.opening = (CauriOpening){ 0 };
  *state = read;

  return true;
}
