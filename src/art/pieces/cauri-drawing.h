/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

/* Putting a picture together from the files of data/art. */

#include "art/cauri-style.h"
#include "art/cauri-svg.h"

G_BEGIN_DECLS

/* Starts a picture in @svg, a document just opened. @shades are the stylesheet's variables. */
void cauri_drawing_begin (GString *svg, CauriShades shades, CauriStyle style);
/* Adds the SVG file at this path in data/art, given without its extension. */
void cauri_drawing_add (GString *svg, const char *name);
/* Draws the element @id of a file already added, with its origin at (@x, @y). */
void cauri_drawing_place (GString *svg, const char *id, double x, double y, double scale);
/* Closes the document and frees @svg. Free the result with g_free(). */
char *cauri_drawing_finish (GString *svg);

G_END_DECLS
