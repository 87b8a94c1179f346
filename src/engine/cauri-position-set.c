/* SPDX-License-Identifier: GPL-3.0-or-later */

/* A hash set of card-game positions. It compares whole keys, so no move is lost to a collision, and
 * it starts small, so that clearing it for each card costs little. */

#include "cauri-turn-private.h"

#include <assert.h>
#include <string.h>

enum
{
  FIRST_SLOTS = 32
};

static void
resize (CauriPositionSet *set, unsigned n_slots)
{
  set->n_slots = n_slots;
  memset (set->slots, 0, n_slots * sizeof set->slots[0]);
}

void
cauri_position_set_clear (CauriPositionSet *set)
{
  set->n_keys = 0;
  resize (set, FIRST_SLOTS);
}

static void
order (uint32_t *low, uint32_t *high)
{
  uint32_t least = *low < *high ? *low : *high;

  *high = *low + *high - least;
  *low = least;
}

/* Pawns of one colour are interchangeable, so their cells are sorted. */
static uint32_t
pack_colour (const CauriCell *cells)
{
  uint32_t a = cells[0];
  uint32_t b = cells[1];
  uint32_t c = cells[2];
  uint32_t d = cells[3];

  order (&a, &b);
  order (&c, &d);
  order (&a, &c);
  order (&b, &d);
  order (&b, &c);

  return a | b << 8 | c << 16 | d << 24;
}

/* The slot that holds @key's number plus one, or the empty one where that belongs. */
static uint16_t *
find_slot (CauriPositionSet *set, const CauriPositionKey *key)
{
  uint64_t hash = key->steps_left;

  for (int i = 0; i < CAURI_MAX_SEATS; i++)
    hash = (hash + key->colours[i]) * 0x9e3779b97f4a7c15;

  for (unsigned i = (unsigned) (hash >> 48);; i++)
    {
      uint16_t *slot = &set->slots[i & (set->n_slots - 1)];

      if (*slot == 0 || memcmp (&set->keys[*slot - 1], key, sizeof *key) == 0)
        return slot;
    }
}

static void
grow (CauriPositionSet *set)
{
  resize (set, 2 * set->n_slots);

  for (unsigned i = 0; i < set->n_keys; i++)
    *find_slot (set, &set->keys[i]) = (uint16_t) (i + 1);
}

bool
cauri_position_set_add (CauriPositionSet *set, const CauriState *state, int steps_left)
{
  CauriPositionKey key = { .steps_left = (uint32_t) steps_left };
  uint16_t *slot;

  assert (state->rules->n_pawns == 4 && set->n_keys < CAURI_MAX_POSITIONS);

  for (CauriSeat colour = 0; colour < state->rules->n_seats; colour++)
    key.colours[colour] = pack_colour (state->pawns.cells[colour]);

  if (2 * set->n_keys >= set->n_slots)
    grow (set);

  slot = find_slot (set, &key);

  if (*slot != 0)
    return false;

  set->keys[set->n_keys++] = key;
  *slot = (uint16_t) set->n_keys;

  return true;
}
