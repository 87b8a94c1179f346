/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

/* The art's boards and pieces on a cairo context, for still pictures. Safe on any thread. */

#include <gtk/gtk.h>

#include "art/cauri-layout.h"
#include "art/cauri-style.h"
#include "setup/cauri-setup.h"

G_BEGIN_DECLS

/* A game's board is turned to its first person. */
CauriSeat cauri_paint_get_bottom_seat (const CauriSetup *setup);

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

/* The translated index of a card whose corner is at the origin. Only on the main thread, since it
 * takes the fonts of @widget. */
void cauri_paint_card_index (
  cairo_t *cr, GtkWidget *widget, const CauriRules *rules, CauriCard card, double width);

/* One bold line about @middle, in letters of @size or, to fit @width, smaller. Only on the main
 * thread too. */
void cauri_paint_line (
  cairo_t *cr, GtkWidget *widget, const char *text, CauriPoint middle, double width, double size);

/* @rgb is 0xRRGGBB. */
void cauri_set_source_colour (cairo_t *cr, guint32 rgb, double alpha);

G_END_DECLS
