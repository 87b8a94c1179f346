/* SPDX-License-Identifier: GPL-3.0-or-later */

/* How far the board is enlarged, and which part of it is in view. "changed" tells of either. */

#pragma once

#include <gtk/gtk.h>

#include "art/cauri-layout.h"

G_BEGIN_DECLS

#define CAURI_TYPE_ZOOM (cauri_zoom_get_type ())
G_DECLARE_FINAL_TYPE (CauriZoom, cauri_zoom, CAURI, ZOOM, GObject)

/* The view is @widget, which must outlive the zoom. */
CauriZoom *cauri_zoom_new (GtkWidget *widget);

/* Where the board lies in the view. Once it is enlarged, that reaches beyond the edges. */
GdkRectangle cauri_zoom_get_square (CauriZoom *self);
/* The board's point at a pixel of the view. */
CauriPoint cauri_zoom_to_board (CauriZoom *self, CauriPoint pixel);

/* 1 is the whole board. */
double cauri_zoom_get_factor (CauriZoom *self);
/* What is at @pixel stays there, as far as the edges allow. */
void cauri_zoom_set_factor (CauriZoom *self, double factor, CauriPoint pixel);
/* Multiplies the factor, about the middle of the view. */
void cauri_zoom_step (CauriZoom *self, double by);
/* Moves the board by so many pixels. */
void cauri_zoom_pan (CauriZoom *self, double x, double y);
/* Glides just far enough to show both of the board's points, or @second if they are too far apart.
 */
void cauri_zoom_reveal (CauriZoom *self, CauriPoint first, CauriPoint second);

G_END_DECLS
