/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

/* What is drawn on the board to help: the pawns that can move, and a move's preview. */

#include "cauri-pawn-layer.h"
#include "table/cauri-danger-watch.h"

G_BEGIN_DECLS

typedef struct
{
  CauriChooser *chooser;
  CauriDangerWatch *watch;
  const CauriLayout *layout;
  CauriPawnLayer *pawns;
  gboolean show_previews;
  double pixel; /* in the board's units */
} CauriMarks;

/* Both draw in the board's units. */
void cauri_marks_draw_under_pawns (const CauriMarks *self, cairo_t *cr);
void cauri_marks_draw_over_pawns (const CauriMarks *self, cairo_t *cr, GtkWidget *widget);

G_END_DECLS
