/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

/* The history on disk: a saved game for each line, in $XDG_DATA_HOME/cauri/history/. The names of
 * the files say all that is needed to add one, so the index is read only to list them.
 *
 * Every call may block. One thread at a time may use it. */

#include "cauri-summary.h"

G_BEGIN_DECLS

typedef struct _CauriArchive CauriArchive;

/* A game in play: the record as it is, and as it was when it was opened or begun. */
typedef struct
{
  CauriRecord *now;
  CauriRecord *origin;
} CauriSitting;

/* Touches no file. */
CauriArchive *cauri_archive_new (void);
void cauri_archive_free (CauriArchive *self);

/* Adds the game's line, unless it is a finished one that is there already, and drops the unfinished
 * lines that it goes on from. What cannot be written stays in memory for cauri_archive_sync(). */
void cauri_archive_add (CauriArchive *self, const CauriSitting *sitting, gint64 time);
/* Writes whatever is not yet on disk. */
gboolean cauri_archive_sync (CauriArchive *self, GError **error);
/* For when that has failed, and the autosave is about to lose the game: keeps the autosave's file
 * under another name, to be taken in later. */
void cauri_archive_rescue_autosave (CauriArchive *self);

/* An array of CauriSummary, newest first, without the unfinished lines that @current goes on from.
 * Files that cannot be read are set aside, and @problem tells of the first. If it is cancelled,
 * games may be missing. */
GArray *cauri_archive_list (CauriArchive *self,
                            const CauriSitting *current,
                            GCancellable *cancellable,
                            GError **problem);
/* For a game that was listed. One that is damaged is set aside. */
CauriRecord *cauri_archive_open (CauriArchive *self, const CauriSummary *game, GError **error);
void cauri_archive_set_errors (CauriArchive *self, const CauriSummary *game);
/* Removes every game. If @current is finished, it will not be added again. */
gboolean cauri_archive_clear (CauriArchive *self, const CauriRecord *current, GError **error);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (CauriArchive, cauri_archive_free)

G_END_DECLS
