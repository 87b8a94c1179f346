/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "history-test-util.h"
#include "review/cauri-statistics.h"
#include "store/cauri-store.h"

/* One run of the program, without its window. */
typedef struct
{
  CauriStore *store;
  CauriHost *game;
  CauriHistory *history;
} Sitting;

/* Starts as the program does: with the autosave's game, or else with @first, which it takes. NULL
 * stands for a new game between two people. */
Sitting sit_down (CauriRecord *first);
/* Quits, unless that is done. */
void get_up (Sitting *self);
void restart (Sitting *self);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (Sitting, get_up)
/* Adds a test that starts with a new game between two people, in an empty data folder. */
void add_sitting (const char *path, void (*test) (Sitting *, gconstpointer), gconstpointer data);

void start_another (Sitting *self);
/* Opens @record, which it takes, and adds it to the history if it is finished. */
void open_and_add (Sitting *self, CauriRecord *record);
/* Returns when all is on disk. */
void flush (Sitting *self);

/* Lists the games afresh, and waits for them. */
const GArray *list_games (CauriHistory *history);
const CauriSummary *get_game (CauriHistory *history, guint index);
CauriRecord *open_game (CauriHistory *history, guint index, GError **error);
void await_rates (CauriHistory *history);
/* Of the person who has played most. */
CauriCareer sum_career (CauriHistory *history, CauriSelection selection);

/* A path under the data folder of Cauri. */
char *dup_data_path (const char *name);
/* How many files of the history have @part in their names. */
guint count_files (const char *part);
/* Empties the data folder when the present test ends. */
void clean_up_later (void);
/* While the disk is full, no file can grow past a few bytes. */
void set_disk_full (gboolean is_full);
