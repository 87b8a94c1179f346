/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

/* Numbers drawn as strokes, so that no font is needed. They are 100 high. */

#include <glib.h>

G_BEGIN_DECLS

/* Once for each document that has numbers. */
void cauri_digits_define (GString *svg);
double cauri_digits_measure (int number);
/* From @x to the right, centred on the x axis, with the stroke of the group round it. */
void cauri_digits_draw (GString *svg, int number, double x);

G_END_DECLS
