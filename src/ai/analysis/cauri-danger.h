/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

/* The chance that a pawn is hit before its player's next turn, if every enemy tries.
 *
 * The engine plays out each enemy's turn, so extra throws, bonuses, entries, blocks and forced
 * moves all count. What is assumed:
 *
 * - The pawns stay as they stand: the viewer does not go on with an extra throw or a second die.
 * - Each enemy has one turn, from this position, and plays it for the best chance to hit that one
 *   pawn. What other seats move before it is left out.
 * - Every card that the viewer cannot see is as likely as any other to be in an enemy's hand.
 *   While the viewer is out of cards, an enemy may spend several of its own on one pawn.
 * - A hit is a capture by an enemy. Being swapped is none.
 * - Late extra throws are estimated, one attacking pawn at a time, and the rarest are left out.
 *   With two dice the third and fourth are estimated, with shells the fourth to sixth, and with one
 *   die the sixth. Where a turn often comes to those, one more is searched in full.
 *
 * The same view always gives the same figures. A call takes under a millisecond with one die or
 * card to each enemy, and else up to some hundreds. */

#include <gio/gio.h>

#include "engine/cauri-engine.h"

G_BEGIN_DECLS

/* From 0 to 1, by colour and pawn as in CauriPawns. 0 for the pawns of other sides. */
typedef struct
{
  float pawns[CAURI_MAX_SEATS][CAURI_MAX_PAWNS];
} CauriDanger;

/* With NULL for @move, the danger as the pawns stand. Otherwise as they stand after @move, which is
 * a legal move of @view's seat or the first parts of one. FALSE if it was cancelled. */
gboolean cauri_danger_measure (const CauriView *view,
                               const CauriMove *move,
                               GCancellable *cancellable,
                               CauriDanger *danger);

G_END_DECLS
