/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "engine/cauri-engine.h"

enum
{
  CAURI_MAX_THROWS = 21
};

/* Every throw that a game has, with its chance. Two dice count once for both of their orders. */
typedef struct
{
  int n_throws; /* 0 in a card game */
  CauriThrow throws[CAURI_MAX_THROWS];
  float chances[CAURI_MAX_THROWS];
} CauriThrows;

void cauri_throws_init (CauriThrows *self, const CauriRules *rules);
/* The index of the throw at @fraction, from 0 to 1, of the way through all of their chances. */
int cauri_throws_pick (const CauriThrows *self, float fraction);
