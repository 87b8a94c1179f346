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
