/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

/* The coach's opinion of a decision. All of it comes from the view of the seat to act, so it tells
 * nothing of hidden cards or of the dice to come. A view's rules must be shared ones. Work on a
 * thread fails only if it was cancelled, at any time before the finish. */

#include <gio/gio.h>

#include "ai/analysis/cauri-danger.h"
#include "ai/analysis/cauri-grade.h"
#include "setup/cauri-shared-rules.h"

G_BEGIN_DECLS

/* So many of the best moves have their reasons ready when the advice arrives. */
#define CAURI_ADVICE_N_READY 5

/* The legal moves by rank, from 0 for the best. One thread
 * at a time may use it. */
typedef struct _CauriAdvice CauriAdvice;

/* The seat of @view awaits a move or a gift. NULL if it was cancelled. */
CauriAdvice *cauri_advice_new (const CauriView *view, GCancellable *cancellable);
void cauri_advice_free (CauriAdvice *self);

/* The same on a worker thread. */
void cauri_advice_new_async (const CauriView *view,
                             GCancellable *cancellable,
                             GAsyncReadyCallback callback,
                             gpointer user_data);
CauriAdvice *cauri_advice_new_finish (GAsyncResult *result, GError **error);

int cauri_advice_get_n_moves (const CauriAdvice *self);
const CauriMove *cauri_advice_get_move (const CauriAdvice *self, int rank);
/* The chance, from 0 to 1, that the mover's side wins after it. */
double cauri_advice_get_chance (const CauriAdvice *self, int rank);
/* What speaks for the move and, if anything does, what against it: a short sentence each, in the
 * player's language, as plain text. "Takes this pawn out of reach: the risk of a hit falls from 31%
 * to 0%." One that is not ready is worked out now, in some milliseconds. */
const char *cauri_advice_get_reason (CauriAdvice *self, int rank);

typedef struct
{
  int rank;
  double loss; /* the best move's chance less this one's */
  CauriGrade grade;
} CauriJudgement;

/* @move is any whole legal move, also a seven whose parts come in another order than the listed
 * one's. Quick enough for the main thread. */
CauriJudgement cauri_advice_judge (const CauriAdvice *self, const CauriMove *move);

/* Only the reason for @move, which is legal, on a worker thread. */
void cauri_reason_find_async (const CauriView *view,
                              const CauriMove *move,
                              GCancellable *cancellable,
                              GAsyncReadyCallback callback,
                              gpointer user_data);
char *cauri_reason_find_finish (GAsyncResult *result, GError **error);

/* cauri_danger_measure() on a worker thread. @move is NULL unless the seat is to move. */
void cauri_danger_measure_async (const CauriView *view,
                                 const CauriMove *move,
                                 GCancellable *cancellable,
                                 GAsyncReadyCallback callback,
                                 gpointer user_data);
gboolean cauri_danger_measure_finish (GAsyncResult *result, CauriDanger *danger, GError **error);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (CauriAdvice, cauri_advice_free)

G_END_DECLS
