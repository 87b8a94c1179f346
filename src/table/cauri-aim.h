/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

/* What the pointer on a board means to the chooser. This needs no display. */

#include "art/cauri-layout.h"
#include "cauri-chooser.h"

G_BEGIN_DECLS

/* How far from its aim a finger may land, in pixels. */
#define CAURI_FINGERTIP 22

/* Points and lengths are in the board's units. */
typedef struct
{
  CauriChooser *chooser;
  const CauriLayout *layout;
  double fingertip; /* how far from its aim a finger may land */
} CauriAim;

/* Throws, or picks the pawn or the end that both the press and the release are clearly for. */
void cauri_aim_click (const CauriAim *self, CauriPoint pressed, CauriPoint released);
/* Begins to drag the pawn at @pressed, and says which it is. Returns FALSE if none can move there.
 */
gboolean cauri_aim_lift (const CauriAim *self, CauriPoint pressed, CauriTarget *lifted);
/* These end a drag, and play only if @point is clearly on something that fits. The first
 * returns whether it is. */
gboolean cauri_aim_drop_pawn (const CauriAim *self, CauriPoint point);
void cauri_aim_drop_card (const CauriAim *self, CauriCard card, CauriPoint point);
/* Previews what a click at @point would be for. */
void cauri_aim_point (const CauriAim *self, CauriPoint point);

G_END_DECLS
