/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "model-test-util.h"
#include "model/history/cauri-history.h"

/* A game of Ludo with no mark. Its seed looks fresh, and is the next of a fixed series. */
CauriRecord *fresh_record (const char *seats);
/* Plays @record on at random, to its end or for @n_steps, and returns it. The same @way gives the
 * same moves. */
CauriRecord *played (CauriRecord *record, guint n_steps, guint32 way);
#define TO_THE_END 100000

/* Lists the games afresh, and waits for them. */
const GArray *list_games (CauriHistory *history);
const CauriSummary *get_game (CauriHistory *history, guint index);
CauriRecord *open_game (CauriHistory *history, guint index, GError **error);
void await_rates (CauriHistory *history);

/* A path under the data folder of Cauri. */
char *dup_data_path (const char *name);
/* How many files of the history have @part in their names. */
guint count_files (const char *part);
/* Empties the data folder when the present test ends. */
void clean_up_later (void);
