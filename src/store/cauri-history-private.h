/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "cauri-autosave.h"
#include "cauri-history.h"
#include "cauri-index.h"
#include "cauri-queue.h"
#include "host/cauri-host.h"

G_BEGIN_DECLS

struct _CauriHistory
{
  GObject parent_instance;

  CauriHost *host;
  CauriQueue *queue; /* NULL once it is closed */

  /* The queue's own. */
  CauriArchive *archive;
  CauriAutosave *autosave;
  CauriIndex *index;

  gboolean wanted; /* the list of games */
  guint n_jobs;    /* on their way */
  GArray *games;
  gboolean can_add;
  gboolean has_set_aside;
  GHashTable *troubles; /* every message so far */
  GString *untold;

  GCancellable *rating; /* while a game is being rated */
  CauriSummary rated;
  gboolean judges; /* its decisions too, and not only its luck */
};

/* Borrows all of these until it is closed. */
CauriHistory *cauri_history_new (CauriHost *host,
                                 CauriQueue *queue,
                                 CauriFolder *folder,
                                 CauriArchive *archive,
                                 CauriAutosave *autosave);
/* Waits for the queue. */
void cauri_history_close (CauriHistory *self);
/* Lists the games again, if they have ever been asked for. */
void cauri_history_refresh (CauriHistory *self);

/* The index in @games, or -1. */
int cauri_history_find_game (GArray *games, const CauriLine *line);
/* @trouble may be NULL. */
void cauri_history_note_trouble (CauriHistory *self, const GError *trouble);
/* Goes on with the first listed game that is not rated, unless one is being rated. */
void cauri_history_rate_next (CauriHistory *self);
void cauri_history_stop_rating (CauriHistory *self);
void cauri_history_save_index (CauriHistory *self);

G_END_DECLS
