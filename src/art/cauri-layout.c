/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "cauri-layout-private.h"

static void (*const add_arm[CAURI_N_FAMILIES]) (CauriLayout *self, int arm) = {
  [CAURI_FAMILY_PARCHIS] = cauri_layout_add_parchis_arm,
  [CAURI_FAMILY_LUDO] = cauri_layout_add_ludo_arm,
  [CAURI_FAMILY_PACHISI] = cauri_layout_add_pachisi_arm,
  [CAURI_FAMILY_SHISH_BESH] = cauri_layout_add_shish_besh_arm,
  [CAURI_FAMILY_KEEZEN] = cauri_layout_add_keezen_arm,
  [CAURI_FAMILY_DOG] = cauri_layout_add_dog_arm,
  [CAURI_FAMILY_PARTNERS] = cauri_layout_add_partners_arm,
};

CauriLayout *
cauri_layout_new (const CauriRules *rules, CauriSeat bottom)
{
  CauriLayout *self;

  g_return_val_if_fail (bottom >= 0 && bottom < rules->n_seats, NULL);

  self = g_new0 (CauriLayout, 1);
  self->rules = *rules;
  self->bottom_arm = rules->arm[bottom];
  self->places = g_ptr_array_new_with_free_func (g_free);
  self->middle.centre = (CauriPoint){ CAURI_BOARD_MIDDLE, CAURI_BOARD_MIDDLE };

  for (int arm = 0; arm < rules->n_arms; arm++)
    add_arm[rules->family](self, arm);

  return self;
}

void
cauri_layout_free (CauriLayout *self)
{
  g_ptr_array_unref (self->places);
  g_free (self);
}

const CauriRules *
cauri_layout_get_rules (const CauriLayout *self)
{
  return &self->rules;
}

const CauriPlace *
cauri_layout_get_place (const CauriLayout *self, int arm, int cell)
{
  return self->by_cell[arm][cell];
}

const CauriPlace *
cauri_layout_get_pawn_place (const CauriLayout *self, CauriSeat colour, int cell)
{
  return self->by_cell[colour == CAURI_NO_SEAT ? 0 : self->rules.arm[colour]][cell];
}

CauriSpot
cauri_layout_get_spot (const CauriLayout *self, CauriSeat colour, CauriCell cell)
{
  const CauriPlace *place = cauri_layout_get_pawn_place (self, colour, cell);

  g_return_val_if_fail (place != NULL, self->middle);

  return place->spot;
}

void
cauri_layout_get_outline (const CauriLayout *self,
                          CauriSeat colour,
                          CauriCell cell,
                          CauriOutline *outline)
{
  const CauriPlace *place = cauri_layout_get_pawn_place (self, colour, cell);

  outline->n_points = 0;
  g_return_if_fail (place != NULL);

  *outline = place->outline;
}

/* A ray from a point inside crosses the edge an odd number of times. */
static gboolean
outline_contains (const CauriOutline *outline, CauriPoint point)
{
  gboolean inside = FALSE;

  for (int i = 0; i < outline->n_points; i++)
    {
      CauriPoint a = outline->points[i];
      CauriPoint b = outline->points[(i + 1) % outline->n_points];

      if ((a.y > point.y) != (b.y > point.y) &&
          point.x < a.x + (b.x - a.x) * (point.y - a.y) / (b.y - a.y))
        inside = !inside;
    }

  return inside;
}

CauriCell
cauri_layout_hit (const CauriLayout *self, CauriPoint point, CauriSeat *colour)
{
  *colour = CAURI_NO_SEAT;

  for (guint i = 0; i < self->places->len; i++)
    {
      const CauriPlace *place = g_ptr_array_index (self->places, i);

      if (!outline_contains (&place->outline, point))
        continue;
      if (cauri_cell_is_track (place->cell) || cauri_cell_is_pocket (place->cell))
        return place->cell;

      *colour = cauri_rules_get_seat_at_arm (&self->rules, place->arm);
      return *colour == CAURI_NO_SEAT ? CAURI_CELL_NONE : place->cell;
    }

  return CAURI_CELL_NONE;
}

CauriSpot
cauri_layout_get_seat_spot (const CauriLayout *self, CauriSeat seat)
{
  return self->seat_spots[self->rules.arm[seat]];
}

CauriSpot
cauri_layout_get_middle (const CauriLayout *self)
{
  return self->middle;
}
