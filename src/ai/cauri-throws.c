/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "cauri-throws.h"

#include <string.h>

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

  if (index == self->n_throws)
    self->throws[self->n_throws++] = thrown;

  self->chances[index] += chance;
}

void
cauri_throws_init (CauriThrows *self, const CauriRules *rules)
{
  *self = (CauriThrows){ 0 };

  if (rules->uses_cards)
    return;

  for (unsigned way = 0, n_ways = 1; way < n_ways; way++)
    {
      Fall fall = { way, 1 };
      CauriThrow thrown = cauri_draw_throw (rules, draw_digit, &fall);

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
