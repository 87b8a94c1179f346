/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "engine/cauri-engine.h"

/* What @seat could do with @card if it held just that and were to move as the pawns stand in
 * @state. Returns how many moves there are in @moves: 0 if the card cannot be played. */
static inline int
cauri_try_card (const CauriState *state, CauriSeat seat, CauriCard card, CauriMoveList *moves)
{
  CauriState trial = *state;

  cauri_suppose_card (&trial, seat, card);
  cauri_list_moves (&trial, moves);

  return moves->moves[0].n_parts > 0 ? moves->n_moves : 0;
}
