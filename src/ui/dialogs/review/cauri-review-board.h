/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

/* The board at one moment of a review, with the played move and any better one drawn on it. */

#include "review/cauri-review.h"
#include "ui/draw/cauri-picture.h"

G_BEGIN_DECLS

/* They differ in more than colour: the better move is dashed, and ends in a ring. */
typedef enum
{
  CAURI_ARROW_PLAYED,
  CAURI_ARROW_BETTER,
} CauriArrow;

/* Shows the position before the step at @index, or the last one if there is no such step. */
void cauri_review_board_show (CauriPicture *picture, const CauriReview *review, guint index);
/* Makes @area a sample of @arrow, for a key. */
void cauri_review_board_set_key (GtkDrawingArea *area, CauriArrow arrow);

G_END_DECLS
