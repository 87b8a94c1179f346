/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

/* A whole game as the coach sees it: the chances at each step, what each decision cost and what
 * each throw was worth.
 *
 * Every decision is judged by what its player could know. While a card game is unfinished, the
 * review has a viewer and holds only what that seat knows. */

#include "ai/analysis/cauri-grade.h"
#include "ai/net/cauri-evaluator.h"
#include "record/cauri-record.h"

G_BEGIN_DECLS

typedef struct
{
  CauriChances chances; /* after the step */
  /* By seat: what its throw, or the hand that it was dealt, gave its side against the mean. */
  float luck[CAURI_MAX_SEATS];
  bool judged;    /* a real decision that may be shown; else the rest holds nothing */
  guint8 grade;   /* a CauriGrade */
  float loss;     /* the best move's chance less the played one's */
  CauriMove best; /* the played move itself, if none is better */
} CauriReviewStep;

/* A real decision is one in which the choice of move makes a difference to the chance. */
typedef struct
{
  guint n_decisions;
  double loss; /* of all of them together */
} CauriErrors;

typedef struct
{
  bool hidden;           /* its decisions would betray its cards, and are not counted */
  CauriErrors all;       /* whoever held the seat */
  CauriErrors by_person; /* while a person held it */
  guint n_graded[CAURI_N_GRADES];
  double luck; /* what its own throws, or the deals, gave its side */
} CauriReviewSeat;

/* The chance lost per real decision; 0 if there was none. */
static inline double
cauri_errors_get_rate (const CauriErrors *self)
{
  return self->n_decisions > 0 ? self->loss / self->n_decisions : 0;
}

/* It never changes, and keeps its own copy of the record. */
typedef struct _CauriReview CauriReview;

/* @fraction is from 0 to 1. */
typedef void (*CauriProgressFunc) (double fraction, gpointer user_data);

/* The time grows in step with the game's length. NULL if it was cancelled. */
CauriReview *cauri_review_new (const CauriRecord *record, GCancellable *cancellable);
void cauri_review_free (CauriReview *self);

/* The same on a worker thread, for the record as it is at the call. @progress may be NULL. It is
 * called with @user_data in the caller's main context, never after a cancel or after @callback.
 * Fails only if it was cancelled, at any time before the finish. */
void cauri_review_new_async (const CauriRecord *record,
                             GCancellable *cancellable,
                             CauriProgressFunc progress,
                             GAsyncReadyCallback callback,
                             gpointer user_data);
CauriReview *cauri_review_new_finish (GAsyncResult *result, GError **error);

const CauriRecord *cauri_review_get_record (const CauriReview *self);
/* The seed, or NULL while the game is unfinished. */
const char *cauri_review_get_seed (const CauriReview *self);
/* Whether @seat's cards may be shown. In an unfinished card game that holds for one seat at most:
 * the person who is to act, or else the one who acted last. */
gboolean cauri_review_shows_seat (const CauriReview *self, CauriSeat seat);
/* That seat, or CAURI_NO_SEAT if nothing is hidden. */
CauriSeat cauri_review_get_viewer (const CauriReview *self);

/* For the record's step of the same index. */
const CauriReviewStep *cauri_review_get_step (const CauriReview *self, guint index);
/* The chances after @n_steps steps, which may be none. */
const CauriChances *cauri_review_get_chances (const CauriReview *self, guint n_steps);
const CauriReviewSeat *cauri_review_get_seat (const CauriReview *self, CauriSeat seat);
/* The indices of the decisions that were not fine, the costliest first: an array of at most @limit
 * guints. @seats has a bit for each seat to look at. */
GArray *cauri_review_dup_worst (const CauriReview *self, unsigned seats, guint limit);

/* A new game that goes on after @n_steps steps of this one, with CAURI_MARK_REVIEW. */
CauriRecord *cauri_review_dup_branch (const CauriReview *self, guint n_steps);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (CauriReview, cauri_review_free)

G_END_DECLS
