/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

/* A whole game as the coach sees it: the chances at each step, what each decision cost and what
 * each throw was worth.
 *
 * Every decision is judged by what its player could know. While a card game is unfinished, the
 * review has a viewer and holds only what that seat knows. */

#include "ai/analysis/cauri-verdict.h"
#include "ai/net/cauri-evaluator.h"
#include "record/cauri-record.h"

G_BEGIN_DECLS

typedef struct
{
  CauriChances chances; /* after the step */
  /* By seat: what its throw, or the hand that it was dealt, gave its side against the mean. */
  float luck[CAURI_MAX_SEATS];
  bool pending; /* a choice among several moves that may be shown, and has yet to be judged */
  CauriVerdict verdict; /* all zeros, unless it has been */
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

/* It keeps its own copy of the record. The survey comes first, and is quick: the chances and the
 * luck. The decisions are then judged one by one, those of people first. */
typedef struct _CauriReview CauriReview;

/* Surveyed, with no decision judged yet. NULL if it was cancelled. */
CauriReview *cauri_review_new (const CauriRecord *record, GCancellable *cancellable);
void cauri_review_free (CauriReview *self);

/* The same on a worker thread, for the record as it is at the call. Fails only if it was cancelled,
 * at any time before the finish. */
void cauri_review_new_async (const CauriRecord *record,
                             GCancellable *cancellable,
                             GAsyncReadyCallback callback,
                             gpointer user_data);
CauriReview *cauri_review_new_finish (GAsyncResult *result, GError **error);

/* Judges all decisions, on every core. */
void cauri_review_judge (CauriReview *self);
/* Only those of people, on this thread alone. FALSE if it was cancelled. */
gboolean cauri_review_judge_people (CauriReview *self, GCancellable *cancellable);
/* Judges the next few on workers, and leaves @self alone until the finish, which books them. Once
 * it is cancelled, the finish is FALSE and @self may be freed. */
void cauri_review_judge_some_async (CauriReview *self,
                                    GCancellable *cancellable,
                                    GAsyncReadyCallback callback,
                                    gpointer user_data);
gboolean cauri_review_judge_some_finish (GAsyncResult *result);
/* The share of the decisions that have been judged: 1 once all have. */
double cauri_review_get_progress (const CauriReview *self);
/* Whether every decision that a person made has been. */
gboolean cauri_review_has_judged_people (const CauriReview *self);

const CauriRecord *cauri_review_get_record (const CauriReview *self);
/* The seed, or NULL while the game is unfinished. */
const char *cauri_review_get_seed (const CauriReview *self);
/* Whether @seat's cards may be shown. In an unfinished card game that holds for one seat at most:
 * the person who is to act, or else the one who acted last. */
gboolean cauri_review_shows_seat (const CauriReview *self, CauriSeat seat);
/* That seat, or CAURI_NO_SEAT if nothing is hidden. */
CauriSeat cauri_review_get_viewer (const CauriReview *self);

/* A bit for each seat that it draws a conclusion for: those of people that may be shown or, if
 * there are none, all that may. */
unsigned cauri_review_get_learners (const CauriReview *self);

/* For the record's step of the same index. */
const CauriReviewStep *cauri_review_get_step (const CauriReview *self, guint index);
/* The chances after @n_steps steps, which may be none. */
const CauriChances *cauri_review_get_chances (const CauriReview *self, guint n_steps);
const CauriReviewSeat *cauri_review_get_seat (const CauriReview *self, CauriSeat seat);
/* The indices of the decisions that were not fine, the costliest first: an array of at most @limit
 * guints. @seats has a bit for each seat to look at. */
GArray *cauri_review_dup_worst (const CauriReview *self, unsigned seats, guint limit);

/* What the seat that makes the step at @index sees before it, and the CauriEvents of the last few
 * steps. The view borrows the review's rules. */
GArray *cauri_review_dup_situation (const CauriReview *self, guint index, CauriView *view);
/* A new game that goes on after @n_steps steps of this one, with CAURI_MARK_REVIEW. */
CauriRecord *cauri_review_dup_branch (const CauriReview *self, guint n_steps);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (CauriReview, cauri_review_free)

G_END_DECLS
