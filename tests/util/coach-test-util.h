/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "game-test-util.h"
#include "review/cauri-review.h"
#include "table/cauri-advice.h"

typedef void (*DecisionFunc) (const CauriRecord *record, const CauriMoveList *moves, gpointer data);

/* A game in which @player has every seat. @n_seats is brought within the preset's range. */
CauriRecord *
record_of (const CauriPreset *preset, int n_seats, const char *player, const char *seed);
/* Lets the computer players play to the end, and shows @func every @stride-th state that awaits a
 * move. @func may be NULL. */
void play_through (CauriRecord *record, int stride, DecisionFunc func, gpointer data);
/* A card game of two people. @hands is as in "A 7 / K 2". */
CauriRecord *record_with_hands (const char *game, const char *pawns, const char *hands);
CauriView view_of (const CauriRecord *record);
CauriAdvice *advice_of (const CauriRecord *record);
/* With every decision judged, which takes a twentieth of a second each. */
CauriReview *review_of (const CauriRecord *record);
/* A short game of Ludo that the first seat, a person, loses by passing up a capture twice: with the
 * steps at the indices 1 and 5. Each time its pawn on 18 could have captured. */
CauriRecord *record_of_missed_captures (void);

/* A GAsyncReadyCallback that stores a reference in the GAsyncResult * that @slot points to. */
void keep_result (GObject *source, GAsyncResult *result, gpointer slot);
void await_result (GAsyncResult **slot);

/* Adds a test under @path for each preset, which is its data. */
void add_for_each_game (const char *path, GTestDataFunc test);
