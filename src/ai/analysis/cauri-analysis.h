/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

/* The one analysis of a decision: each legal move's winning chance and margin of error. The levels
 * `strong` and `expert` play by it, and the coach judges by it. It is shown one seat's view, and
 * the same view, depth and seed give the same figures on any machine and number of threads. */

#include <gio/gio.h>

#include "engine/cauri-engine.h"

G_BEGIN_DECLS

/* Grows whenever losses can no longer be compared with those that were found before. */
#define CAURI_ANALYSIS_VERSION 2

typedef enum
{
  CAURI_DEPTH_STRONG,
  CAURI_DEPTH_EXPERT,
  CAURI_DEPTH_COACH,
} CauriDepth;

typedef struct
{
  CauriDepth depth;
  guint64 seed;
  int n_threads;             /* 0 for one to each core */
  GCancellable *cancellable; /* may be NULL. Once it is cancelled, the figures are only rough. */
} CauriInquiry;

typedef struct
{
  CauriMove move;
  int index;    /* in the list of legal moves */
  float chance; /* of the mover's side, after it */
  float margin; /* of error in its gap to the best move; 0 for the best itself */
} CauriRated;

/* One thread at a time may use it. */
typedef struct _CauriAnalysis CauriAnalysis;

/* @moves are the legal moves of @view's seat, one at least. The view's rules must outlive it. */
CauriAnalysis *
cauri_analysis_new (const CauriView *view, const CauriMoveList *moves, const CauriInquiry *inquiry);
/* The coach's, which always has the same seed, so that a hint and a review agree. */
CauriAnalysis *
cauri_analysis_new_for_coach (const CauriView *view, int n_threads, GCancellable *cancellable);
void cauri_analysis_free (CauriAnalysis *self);

int cauri_analysis_get_n_moves (const CauriAnalysis *self);
/* @rank is 0 for the best move. Borrowed until the next cauri_analysis_include(). */
const CauriRated *cauri_analysis_get (const CauriAnalysis *self, int rank);
/* The rank of the move that spends what @move, a whole legal one, does and ends in the same
 * position. */
int cauri_analysis_find (const CauriAnalysis *self, const CauriMove *move);
/* Plays @move out beside the best until its loss is known well enough to be graded, and returns its
 * rank. The order of the moves may change. */
int cauri_analysis_include (CauriAnalysis *self, const CauriMove *move, GCancellable *cancellable);
/* The best move's chance less that of the move at @rank; 0 if that is within the margin. */
float cauri_analysis_get_loss (const CauriAnalysis *self, int rank);
/* Whether the choice of move makes any difference to the chance. */
gboolean cauri_analysis_is_real (const CauriAnalysis *self);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (CauriAnalysis, cauri_analysis_free)

G_END_DECLS
