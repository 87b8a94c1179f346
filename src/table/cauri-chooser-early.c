/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Answers that come while the person's own last move is still being shown. */

#include "config.h"

#include "cauri-chooser-private.h"

void
cauri_chooser_keep (CauriChooser *self, const CauriMove *move)
{
  if (self->mover == CAURI_NO_SEAT || self->has_kept)
    return;

  self->kept = *move;
  self->has_kept = TRUE;
}

void
cauri_chooser_give_kept (CauriChooser *self)
{
  if (!self->has_kept || self->ask == CAURI_ASK_NOTHING)
    return;

  self->has_kept = FALSE;

  if (self->kept.uses == 0)
    cauri_chooser_throw (self);
  else
    cauri_chooser_go_on_with (self, self->kept);
}

gboolean
cauri_chooser_can_throw (CauriChooser *self)
{
  return self->ask == CAURI_ASK_THROW ||
         (self->mover != CAURI_NO_SEAT && !cauri_table_has_real_dice (self->table) &&
          cauri_table_get_state (self->table)->phase == CAURI_PHASE_THROW);
}

void
cauri_chooser_throw (CauriChooser *self)
{
  if (self->ask == CAURI_ASK_THROW)
    cauri_table_throw (self->table);
  else if (cauri_chooser_can_throw (self))
    cauri_chooser_keep (self, &(CauriMove){ 0 });
}

void
cauri_chooser_keep_only_answer (CauriChooser *self)
{
  if (self->mover == CAURI_NO_SEAT)
    return;

  if (self->ways->len == 1 && cauri_table_get_moves (self->table)->n_moves == 1)
    cauri_chooser_keep (self, cauri_ways_get (self->ways, 0));
  else
    cauri_chooser_throw (self);
}

/* The first way of the pawn that is going to have @digit, or NULL. */
static const CauriMove *
find_next_numbered (CauriChooser *self, int digit)
{
  for (guint i = 0; i < self->ways->len; i++)
    {
      const CauriMove *way = cauri_ways_get (self->ways, i);

      if ((i == 0 || !cauri_ways_share_pawn (way, way - 1)) && --digit == 0)
        return way;
    }

  return NULL;
}

/* The new digits are not drawn yet, so @digit may also mean the pawn that had it last. */
void
cauri_chooser_keep_digit (CauriChooser *self, int digit)
{
  g_autoptr (GArray) ways = g_array_new (FALSE, FALSE, sizeof (CauriMove));
  const CauriMove *next = find_next_numbered (self, digit);

  if (next == NULL || self->mover == CAURI_NO_SEAT)
    return;

  cauri_chooser_list_ways_of (self, &next->parts[0], ways);

  if (digit <= self->n_numbered)
    {
      CauriPart last = self->numbered[digit - 1];

      last.from = cauri_table_get_state (self->table)->pawns.cells[last.colour][last.pawn];

      if (!is_way_of (next, &last))
        cauri_chooser_list_ways_of (self, &last, ways);
    }

  if (ways->len == 1)
    cauri_chooser_keep (self, cauri_ways_get (ways, 0));
}
