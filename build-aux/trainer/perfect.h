/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

/* Perfect play of two-player Ludo with two pawns each, found by value iteration over every position
 * and every move that the engine allows. */

#include <glib.h>

#include "engine/cauri-engine.h"

typedef struct _Perfect Perfect;

/* Takes about a minute, and half a gigabyte. */
Perfect *perfect_new (void);
void perfect_free (Perfect *self);
G_DEFINE_AUTOPTR_CLEANUP_FUNC (Perfect, perfect_free)

const CauriRules *perfect_get_rules (const Perfect *self);
/* The chance that @seat wins from @state, which awaits a throw or is over. */
double perfect_rate (const Perfect *self, const CauriState *state, CauriSeat seat);
/* The mover's chance after @move. */
double perfect_rate_move (const Perfect *self, const CauriState *state, const CauriMove *move);
