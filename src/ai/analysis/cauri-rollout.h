/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

/* Short imagined continuations of a game, with every seat playing the net's first choice. The moves
 * under test all meet the same future, so that what differs is the move and not the luck. */

#include "ai/cauri-random.h"
#include "ai/net/cauri-evaluator-private.h"

enum
{
  CAURI_FORESEEN_THROWS = 4
};

/* Made-up luck. Each seat has dice of its own, so that one extra throw does not shift them all. */
typedef struct
{
  CauriRandom random; /* for the hidden cards and any further throws */
  float throws[CAURI_MAX_SEATS][CAURI_FORESEEN_THROWS]; /* fractions, for cauri_throws_pick() */
} CauriFuture;

typedef struct
{
  /* How far to play: so many turns with one die, half as many with two, or so many cards in whole
   * rounds unless the deal ends first. */
  int turns;
  int most_rated; /* of the moves of one turn */
} CauriHorizon;

/* Is shown each move before it is played, the one under test first. */
typedef struct
{
  void (*see) (const CauriState *state, const CauriMove *move, void *data);
  void *data;
} CauriWitness;

/* Among the @n_futures, each seat's first throws come as often as their chances say. */
void cauri_futures_init (CauriFuture *futures,
                         int n_futures,
                         const CauriRules *rules,
                         CauriRandom *random);

/* The chance of @view's side a little while after @move, if @future comes about. @witness may be
 * NULL. */
float cauri_roll_out (CauriEvaluator *evaluator,
                      const CauriView *view,
                      const CauriMove *move,
                      const CauriFuture *future,
                      CauriHorizon horizon,
                      const CauriWitness *witness);
