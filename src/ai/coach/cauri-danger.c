/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "cauri-danger-private.h"

unsigned
cauri_siege_find_seats_from (const CauriSiege *self, CauriSeat first)
{
  unsigned seats = 0;

  for (CauriSeat seat = first; seat != self->viewer; seat = (seat + 1) % self->state.rules->n_seats)
    seats |= 1U << seat;

  return seats;
}

unsigned
cauri_siege_find_coming_seats (const CauriSiege *self)
{
  CauriSeat turn = self->state.turn;

  return cauri_siege_find_seats_from (
    self, turn == self->viewer ? (turn + 1) % self->state.rules->n_seats : turn);
}

static void
find_targets (CauriSiege *siege)
{
  const CauriRules *rules = siege->state.rules;

  for (CauriSeat colour = 0; colour < rules->n_seats; colour++)
    for (int pawn = 0; pawn < rules->n_pawns; pawn++)
      if (cauri_rules_are_allies (rules, colour, siege->viewer) &&
          rules->footing[colour][siege->state.pawns.cells[colour][pawn]] != 0)
        {
          g_assert (siege->n_targets < CAURI_MAX_TARGETS);
          siege->targets[siege->n_targets++] = (CauriTarget){ colour, pawn };
        }
}

gboolean
cauri_danger_measure (const CauriView *view,
                      const CauriMove *move,
                      GCancellable *cancellable,
                      CauriDanger *danger)
{
  g_autofree CauriMoveList *scratch = g_new (CauriMoveList, 1);
  CauriSiege siege = { view->seat, view->state, .scratch = scratch, .cancellable = cancellable };
  double spared[CAURI_MAX_TARGETS];

  *danger = (CauriDanger){ 0 };
  if (move != NULL)
    cauri_preview (&siege.state, move, NULL);
  if (siege.state.phase != CAURI_PHASE_OVER)
    find_targets (&siege);

  for (int i = 0; i < siege.n_targets; i++)
    spared[i] = 1;

  if (siege.n_targets > 0 && siege.state.rules->uses_cards)
    cauri_siege_play_cards (&siege, move, spared);
  else if (siege.n_targets > 0)
    cauri_siege_throw_dice (&siege, spared);

  for (int i = 0; i < siege.n_targets; i++)
    danger->pawns[siege.targets[i].colour][siege.targets[i].pawn] =
      (float) CLAMP (1 - spared[i], 0, 1);

  return !g_cancellable_is_cancelled (cancellable);
}
