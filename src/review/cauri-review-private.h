/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "cauri-review.h"

struct _CauriReview
{
  CauriRecord *record;
  CauriSeat viewer;
  CauriChances opening;
  CauriReviewStep *steps;
  CauriReviewSeat seats[CAURI_MAX_SEATS];
};

/* Fills in the chances, the steps and the seats. @progress, which may be NULL, is called on this
 * thread. FALSE if it was cancelled. */
gboolean cauri_review_analyse (CauriReview *self,
                               GCancellable *cancellable,
                               CauriProgressFunc progress,
                               gpointer user_data);
