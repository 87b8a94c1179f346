/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

/* The art's boards and pieces on a cairo context, for still pictures. Safe on any thread. */

#include <cairo.h>

#include "art/cauri-layout.h"
#include "art/cauri-style.h"

G_BEGIN_DECLS

/* These two draw in the layout's units. */
void cauri_paint_board (cairo_t *cr, const CauriLayout *layout, CauriStyle style);
void cauri_paint_pawns (cairo_t *cr,
                        const CauriLayout *layout,
                        const CauriPawns *pawns,
                        CauriStyle style);

/* Dice in the first seat's colour, or cowries, within the square of side @size at @x, @y. */
void cauri_paint_throw (cairo_t *cr,
                        const CauriRules *rules,
                        const CauriThrow *thrown,
                        CauriStyle style,
                        double x,
                        double y,
                        double size);
/* Without its index. */
void cauri_paint_card (cairo_t *cr,
                       const CauriRules *rules,
                       CauriCard card,
                       CauriStyle style,
                       double x,
                       double y,
                       double width);

G_END_DECLS
