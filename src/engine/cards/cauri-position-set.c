/* SPDX-License-Identifier: GPL-3.0-or-later */

/* A hash set of card-game positions. It compares whole keys, so no move is lost to a collision, and
 * it starts small, so that clearing it for each card costs little. */

#include "cauri-cards-private.h"

#include <assert.h>
#include <string.h>

enum
{
  FIRST_SLOTS = 256,
  GROWTH = 4, /* a power of which takes FIRST_SLOTS to all of them */
  STEP_BITS = 3,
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
  set->n_slots = 0;
}

/* Pawns of one colour are interchangeable, so the hash multiplies their cells, in any order. */
static uint32_t
hash_position (const CauriState *state, int steps_left)
{
  uint64_t hash = (uint64_t) steps_left;

  for (CauriSeat colour = 0; colour < state->rules->n_colours; colour++)
    {
      const CauriCell *cells = state->pawns.cells[colour];
      uint64_t product = 1;

      for (int pawn = 0; pawn < CAURI_MAX_PAWNS; pawn++)
        product *= 2 * cells[pawn] + 40503U;

      hash = (hash + product) * 0x9e3779b97f4a7c15;
    }

  return (uint32_t) (hash >> (32 + STEP_BITS)) << STEP_BITS | (uint32_t) steps_left;
}

/* The slot that holds the number, plus one, of the key of @state, or the empty one where that
 * belongs. With no @state, the empty one. */
static inline uint32_t *
find_slot (CauriPositionSet *set, uint32_t hash, const CauriState *state)
{
  for (unsigned i = hash >> STEP_BITS;; i++)
    {
      uint32_t *slot = &set->slots[i & (set->n_slots - 1)];

      if (*slot == 0 || (state != NULL && set->keys[*slot - 1].hash == hash &&
                         cauri_state_has_pawns (state, &set->keys[*slot - 1].pawns)))
        return slot;
    }
}

static void
grow (CauriPositionSet *set)
{
  resize (set, GROWTH * set->n_slots);

  for (unsigned i = 0; i < set->n_keys; i++)
    *find_slot (set, set->keys[i].hash, NULL) = i + 1;
}

bool
cauri_position_set_add (CauriPositionSet *set, const CauriState *state, int steps_left)
{
  uint32_t hash = hash_position (state, steps_left);
  uint32_t *slot;

  assert (steps_left < 1 << STEP_BITS && set->n_keys < CAURI_MAX_POSITIONS);

  if (set->n_slots == 0)
    resize (set, FIRST_SLOTS);
  else if (GROWTH * set->n_keys >= set->n_slots && set->n_slots < CAURI_N_ELEMENTS (set->slots))
    grow (set);

  slot = find_slot (set, hash, state);

  if (*slot != 0)
    return false;

  set->keys[set->n_keys++] = (CauriPositionKey){ state->pawns, hash };
  *slot = set->n_keys;

  return true;
}
