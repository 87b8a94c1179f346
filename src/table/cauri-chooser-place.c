/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Which moves a place on the board can mean: those that start there, and those that end there. */

#include "config.h"

#include "cauri-chooser-private.h"

static gboolean
holds (const CauriCellSet *place, CauriSeat colour, CauriCell cell)
{
  return (place->colours[cell] >> colour & 1) != 0;
}

static GArray *
get_open_ways (CauriChooser *self)
{
  return self->picked->len > 0 ? self->picked : self->ways;
}

int
cauri_chooser_get_n_ends (CauriChooser *self)
{
  return (int) get_open_ways (self)->len;
}

const CauriPart *
cauri_chooser_get_end (CauriChooser *self, int index)
{
  g_return_val_if_fail (index >= 0 && index < cauri_chooser_get_n_ends (self), NULL);

  return last_part (way_at (get_open_ways (self), index));
}

static int
count_starting (GArray *ways, const CauriCellSet *place)
{
  int count = 0;

  for (guint i = 0; i < ways->len; i++)
    count +=
      holds (place, last_part (way_at (ways, i))->colour, last_part (way_at (ways, i))->from);

  return count;
}

/* A swap that either pawn may begin is one move. */
static gboolean
has_reverse (GArray *ways, const CauriPart *swap)
{
  for (guint i = 0; i < ways->len && swap->kind == CAURI_PART_SWAP; i++)
    if (last_part (way_at (ways, i))->from == swap->to &&
        last_part (way_at (ways, i))->to == swap->from)
      return TRUE;

  return FALSE;
}

/* A pawn with several moves is asked about anyway, and those that end on it would only crowd the
 * question. */
static void
add_fitting (GArray *fitting, GArray *ways, const CauriCellSet *place)
{
  gboolean with_ends = count_starting (ways, place) < 2;

  for (guint i = 0; i < ways->len; i++)
    {
      const CauriPart *part = last_part (way_at (ways, i));

      if (holds (place, part->colour, part->from) ||
          (with_ends && holds (place, part->colour, part->to) && !has_reverse (ways, part)))
        g_array_append_vals (fitting, way_at (ways, i), 1);
    }
}

/* Once some ways are picked, only their own places and the other pawns count. */
static GArray *
dup_fitting (CauriChooser *self, const CauriCellSet *place)
{
  GArray *fitting = g_array_new (FALSE, FALSE, sizeof (CauriMove));

  add_fitting (fitting, get_open_ways (self), place);

  if (fitting->len == 0 && count_starting (self->ways, place) > 0)
    add_fitting (fitting, self->ways, place);

  return fitting;
}

/* Finds a pawn of one of @colours on @place. */
static gboolean
find_pawn (CauriChooser *self, const CauriCellSet *place, unsigned colours, CauriPart *found)
{
  const CauriRules *rules = cauri_table_get_rules (self->table);
  CauriPawns pawns = cauri_chooser_get_pawns (self);

  for (int colour = 0; colour < rules->n_seats; colour++)
    for (int pawn = 0; pawn < rules->n_pawns && (colours >> colour & 1); pawn++)
      if (holds (place, colour, pawns.cells[colour][pawn]))
        {
          *found = (CauriPart){ .colour = (uint8_t) colour,
                                .pawn = (uint8_t) pawn,
                                .from = pawns.cells[colour][pawn] };
          return TRUE;
        }

  return FALSE;
}

static void
explain_pawn_on (CauriChooser *self, const CauriCellSet *place)
{
  const CauriState *state = cauri_table_get_state (self->table);
  unsigned allies = 0;
  CauriPart pawn;

  for (CauriSeat colour = 0; colour < state->rules->n_seats; colour++)
    allies |= (unsigned) cauri_rules_are_allies (state->rules, colour, state->turn) << colour;

  if (find_pawn (self, place, 1U << state->turn, &pawn) || find_pawn (self, place, allies, &pawn))
    cauri_chooser_refuse_pawn (self, pawn.colour, pawn.pawn);
}

/* Whoever clicks a pawn of theirs may mean it to move, and not another to land on it. */
static gboolean
has_stuck_pawn (CauriChooser *self, const CauriCellSet *place)
{
  const CauriState *state = cauri_table_get_state (self->table);
  CauriPart pawn;

  return self->picked->len == 0 && count_starting (self->ways, place) == 0 &&
         find_pawn (self, place, cauri_state_get_colours (state, state->turn), &pawn) &&
         pawn.from != CAURI_CELL_HOME;
}

static void
ask_which (CauriChooser *self, GArray *ways)
{
  gboolean again = ways->len == self->picked->len &&
                   memcmp (ways->data, self->picked->data, ways->len * sizeof (CauriMove)) == 0;

  g_array_set_size (self->picked, 0);

  if (!again)
    g_array_append_vals (self->picked, ways->data, ways->len);

  cauri_chooser_update (self);
}

void
cauri_chooser_pick_place (CauriChooser *self, const CauriCellSet *place)
{
  g_autoptr (GArray) fitting = dup_fitting (self, place);
  gboolean stuck = has_stuck_pawn (self, place);
  gboolean clear = fitting->len == 1 && !stuck;

  if (self->ask == CAURI_ASK_NOTHING && clear)
    cauri_chooser_keep (self, way_at (fitting, 0));

  if (!cauri_chooser_wants_move (self) || self->ask == CAURI_ASK_GIFT)
    return;

  if (clear)
    cauri_chooser_go_on_with (self, *way_at (fitting, 0));
  else if (fitting->len > 0)
    ask_which (self, fitting);

  if (fitting->len == 0 || stuck)
    explain_pawn_on (self, place);
}

/* The offer that leads to @way, or -1. */
static int
find_offer (CauriChooser *self, const CauriMove *way)
{
  for (int i = 0; i < (int) self->offers->len; i++)
    {
      const CauriMove *move = &cauri_chooser_get_offer (self, i)->move;

      if (move->n_parts > 0 && is_same_pawn (last_part (move), last_part (way)) &&
          (self->ask == CAURI_ASK_PAWN || last_part (move)->to == last_part (way)->to))
        return i;
    }

  return -1;
}

void
cauri_chooser_point_at_place (CauriChooser *self, const CauriCellSet *place)
{
  g_autoptr (GArray) fitting = dup_fitting (self, place);
  int offer = fitting->len > 0 ? find_offer (self, way_at (fitting, 0)) : -1;

  for (guint i = 1; i < fitting->len; i++)
    if (find_offer (self, way_at (fitting, i)) != offer)
      offer = -1;

  if (offer >= 0)
    cauri_chooser_point_at_offer (self, offer);
  else
    cauri_chooser_point_at_focus (self);
}
