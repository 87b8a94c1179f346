/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

/* Marks over a board are dark on a light halo, so that they show on any cell and need no hue. */

#include <cairo.h>

#include "art/cauri-point.h"

G_BEGIN_DECLS

#define CAURI_INK 0x241f31
#define CAURI_HALO 0xffffff

/* Strokes and clears the current path. */
void cauri_ink_stroke (cairo_t *cr, double width);
/* Adds an arrowhead at @tip to the path, pointing away from @from. */
void cauri_ink_add_head (cairo_t *cr, CauriPoint from, CauriPoint tip, double size);

G_END_DECLS
