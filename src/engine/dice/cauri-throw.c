/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "engine/cauri-throw.h"

#include <assert.h>
#include <string.h>

CauriThrowSet
cauri_throw_set (CauriThrowKind kind, int n_pieces)
{
  uint8_t count = (uint8_t) n_pieces;

  switch (kind)
    {
    case CAURI_THROW_DICE:
      assert (n_pieces <= CAURI_MAX_DICE);
      return (CauriThrowSet){ kind, count, count, 1, 6 };
    case CAURI_THROW_COWRIES:
      assert (n_pieces == 6 || n_pieces == 7);
      return (CauriThrowSet){ kind, count, 1, 0, count };
    default:
      return (CauriThrowSet){ kind };
    }
}

bool
cauri_throw_is_valid (const CauriThrowSet *set, const CauriThrow *thrown)
{
  if (set->kind == CAURI_THROW_NOTHING || thrown->n_values != set->n_values)
    return false;

  for (int i = 0; i < thrown->n_values; i++)
    if (thrown->values[i] < set->lowest || thrown->values[i] > set->highest)
      return false;

  return true;
}

CauriThrowWorth
cauri_throw_get_worth (const CauriThrowSet *set, const CauriThrow *thrown)
{
  static const CauriThrowWorth six_shells[] = {
    { 25, true, true }, { 10, true, true }, { 2 }, { 3 }, { 4 }, { 5 }, { 6, true, true },
  };
  static const CauriThrowWorth seven_shells[] = {
    { 7, false, true }, { 10, true, true },  { 2 }, { 3 }, { 4 }, { 25, true, true },
    { 35, true, true }, { 14, false, true },
  };
  CauriThrowWorth worth = { 0 };

  if (set->kind == CAURI_THROW_COWRIES)
    return (set->n_pieces == 6 ? six_shells : seven_shells)[thrown->values[0]];

  for (int i = 0; i < thrown->n_values; i++)
    worth.count += thrown->values[i];

  return worth;
}

/* One way for the draws of a throw to fall: the digits of a number. */
typedef struct
{
  unsigned digits;
  unsigned n_ways;
} Fall;

static unsigned
draw_digit (unsigned n, void *data)
{
  Fall *fall = data;
  unsigned digit = fall->digits % n;

  fall->digits /= n;
  fall->n_ways *= n;

  return digit;
}

static void
add_throw (CauriThrows *self, CauriThrow thrown, float chance)
{
  int index = 0;

  if (thrown.n_values == 2 && thrown.values[0] < thrown.values[1])
    thrown = (CauriThrow){ 2, { thrown.values[1], thrown.values[0] } };

  while (index < self->n_throws &&
         memcmp (self->throws[index].values, thrown.values, thrown.n_values) != 0)
    index++;

  assert (index < CAURI_MAX_THROWS);

  if (index == self->n_throws)
    self->throws[self->n_throws++] = thrown;

  self->chances[index] += chance;
}

void
cauri_throws_init (CauriThrows *self, const CauriThrowSet *set)
{
  *self = (CauriThrows){ 0 };

  if (set->kind == CAURI_THROW_NOTHING)
    return;

  for (unsigned way = 0, n_ways = 1; way < n_ways; way++)
    {
      Fall fall = { way, 1 };
      CauriThrow thrown = cauri_draw_throw (set, draw_digit, &fall);

      n_ways = fall.n_ways;
      add_throw (self, thrown, 1.0F / (float) n_ways);
    }
}

int
cauri_throws_pick (const CauriThrows *self, float fraction)
{
  int index = 0;

  for (int i = 0; i < self->n_throws - 1; i++)
    {
      fraction -= self->chances[i];
      index += fraction >= 0;
    }

  return index;
}
