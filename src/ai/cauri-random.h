/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

/* SplitMix64: chance for imagined games, never for a real one. Unlike GRand it is one word, so a
 * rollout can copy it, and it costs nothing to seed. */

#include <stdint.h>

typedef struct
{
  uint64_t state;
} CauriRandom;

static inline uint64_t
cauri_random_next (CauriRandom *random)
{
  uint64_t bits = random->state += 0x9e3779b97f4a7c15U;

  bits = (bits ^ (bits >> 30)) * 0xbf58476d1ce4e5b9U;
  bits = (bits ^ (bits >> 27)) * 0x94d049bb133111ebU;

  return bits ^ (bits >> 31);
}

/* Stream number @stream of @seed. Streams are unrelated to one another. */
static inline CauriRandom
cauri_random_new (uint64_t seed, uint64_t stream)
{
  CauriRandom random = { seed };

  random.state = cauri_random_next (&random) + stream;
  random.state = cauri_random_next (&random);

  return random;
}

/* A CauriDrawFunc whose data is a CauriRandom. */
static inline unsigned
cauri_random_draw (unsigned n, void *random)
{
  return (unsigned) (((cauri_random_next (random) >> 32) * n) >> 32);
}

/* From 0 to just under 1. */
static inline float
cauri_random_fraction (CauriRandom *random)
{
  return (float) (cauri_random_next (random) >> 40) * 0x1p-24F;
}
