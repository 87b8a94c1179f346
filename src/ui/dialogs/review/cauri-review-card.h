/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

/* One moment of a review in words: who did what, what it was worth, what was better and why, and
 * how the chances stood. */

#include <adwaita.h>

#include "review/cauri-review.h"

G_BEGIN_DECLS

#define CAURI_TYPE_REVIEW_CARD (cauri_review_card_get_type ())
G_DECLARE_FINAL_TYPE (CauriReviewCard, cauri_review_card, CAURI, REVIEW_CARD, AdwBin)

/* Shows the step at @index, or the last position if there is no such step. */
void cauri_review_card_show (CauriReviewCard *self, const CauriReview *review, guint index);
/* The same as one text, for a screen reader. */
char *cauri_review_card_dup_speech (CauriReviewCard *self);

G_END_DECLS
