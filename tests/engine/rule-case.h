/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

/* A rule as a line of data that a player could check, in the protocol's notation. */

#include <glib.h>

#include "engine/cauri-engine.h"

typedef struct
{
  const char *title;
  /* A game id, and after it any house rules as key=value. */
  const char *game;
  const char *position;
  /* Steps parted by semicolons: "hands 7 A / K" (first only), "deal …", "throw 3 4", and
   * "play USES CELL" for the move that ends on CELL, or "play USES" where there is only one. */
  const char *script;

  /* What must hold afterwards. Each is optional. */
  const char *moves[10]; /* all moves: the position of as many seats as are written, or "pass" … */
  const char *pawns;     /* as many seats as are written */
  const char *awaits;    /* as in "throw 1": the phase and the seat */
  CauriWhy told;         /* a reason that the last step's events give */
  CauriWhy duty;
  struct
  {
    const char *cell; /* of a pawn of seat 0 */
    CauriWhy why;
  } refused;
} RuleCase;

void rule_cases_add (const char *path, const RuleCase *cases, gsize n_cases);
/* Sets up @rules and @state from the first three fields of a case. */
void rule_case_set_up (const char *game,
                       const char *position,
                       const char *script,
                       CauriRules *rules,
                       CauriState *state,
                       CauriEvents *events);

/* The first @n_seats seats of a position, with each seat's cells sorted and no marks. */
char *dup_sorted_position (const char *text, int n_seats);
/* The sorted position after @move, behind what it spends. */
char *dup_move_result (const CauriState *state, const CauriMove *move);

/* A CauriDrawFunc for a GRand. */
unsigned draw_from_rand (unsigned n, void *rand);
/* Any number of seats and any mix of options. */
void init_random_rules (CauriRules *rules, const CauriPreset *preset, GRand *rand);
/* Throws, deals or plays at random. */
void step_at_random (CauriState *state, CauriMoveList *list, GRand *rand, CauriEvents *events);
