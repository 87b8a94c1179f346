/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

/* The marks that the rule book draws over a board: dark, with a light edge, to show on any
 * ground. */

#include <cairo.h>

#include "art/cauri-point.h"

G_BEGIN_DECLS

/* Strokes and clears the current path. */
void cauri_ink_stroke (cairo_t *cr, double width);
/* Adds an arrowhead at @tip to the path, pointing away from @from. */
void cauri_ink_add_head (cairo_t *cr, CauriPoint from, CauriPoint tip, double size);
void cauri_ink_set_dark (cairo_t *cr);

G_END_DECLS
