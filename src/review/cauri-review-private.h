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
  GArray *decisions; /* the indices of the steps to judge, as guints, in the order of that */
  guint n_by_people; /* the first so many */
  guint n_judged;
};

/* Fills in the chances, the luck and the decisions. FALSE if it was cancelled. */
gboolean cauri_review_survey (CauriReview *self, GCancellable *cancellable);
