/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

/* The history's games on disk: a saved game for each line, named as cauri-line.h says.
 *
 * A line is dropped only for one that goes on from it, or because a person asked: by removing it,
 * or by undoing it and playing at least as far another way. Changes are made in memory, and reach
 * the disk with cauri_archive_sync(). Only the store's queue uses it. */

#include "cauri-folder.h"
#include "record/cauri-line.h"

G_BEGIN_DECLS

#define CAURI_ARCHIVE_FOLDER "history"

typedef struct _CauriArchive CauriArchive;

/* Borrows @folder, and touches no file. */
CauriArchive *cauri_archive_new (CauriFolder *folder);
void cauri_archive_free (CauriArchive *self);

/* Gives @record the marks that its game has in the other lines, and that of undo if one of them
 * went past it. A finished line that is here already only gets the marks that it ended with.
 * Returns whether it is such a line. */
gboolean cauri_archive_recall (CauriArchive *self, CauriRecord *record);

/* Whether a person has acted in the game, or has looked ahead in it. */
gboolean cauri_archive_is_worth_keeping (const CauriRecord *record);
/* Adds the line of @record, unless nobody has touched the game, it is here already or as the
 * beginning of another, or it is kept out. Returns whether anything changed. */
gboolean cauri_archive_add (CauriArchive *self, const CauriRecord *record);
/* The same for a line that is about to be undone. */
gboolean cauri_archive_add_undone (CauriArchive *self, const CauriRecord *record);
/* The game on the board is left as @record, which is safe on disk or added. Its undone lines that
 * have not been overtaken are now kept like any other. */
void cauri_archive_leave (CauriArchive *self, const CauriRecord *record);

/* Whether a finished game on the board is kept out: one that was only opened, or was removed. */
void cauri_archive_set_kept_out (CauriArchive *self, const CauriLine *line, gboolean kept_out);

void cauri_archive_remove (CauriArchive *self, const char *name);
/* Forgets what is not yet written, and removes every file of the history. */
gboolean cauri_archive_clear (CauriArchive *self, GError **error);

/* What cannot be written stays in memory, for the next call. */
gboolean cauri_archive_sync (CauriArchive *self, GError **error);
gboolean cauri_archive_is_synced (CauriArchive *self);

/* The set of the files' names, as they will be after a sync. */
GHashTable *cauri_archive_dup_names (CauriArchive *self);
/* Whether the line in the file @name will be dropped for @record. */
gboolean cauri_archive_is_superseded (CauriArchive *self,
                                      const char *name,
                                      const CauriLine *line,
                                      const CauriRecord *record);
/* A damaged file is set aside. */
CauriRecord *cauri_archive_open (CauriArchive *self, const char *name, GError **error);

G_END_DECLS
