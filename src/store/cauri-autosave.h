/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

/* The file that holds the game on the board. It is never replaced by another game, or by a shorter
 * line, until what it holds is safe elsewhere. Only the store's queue uses it. */

#include "cauri-archive.h"

G_BEGIN_DECLS

typedef struct _CauriAutosave CauriAutosave;

/* Borrows both, and touches no file. */
CauriAutosave *cauri_autosave_new (CauriFolder *folder, CauriArchive *archive);
void cauri_autosave_free (CauriAutosave *self);

/* The game as it was left, or NULL without an error if there is none. One that cannot be read is
 * set aside under another name, and the error says why and where. */
CauriRecord *cauri_autosave_load (CauriAutosave *self, GError **error);
/* Says that the next write does not go on from the last, whose game the archive has been given. */
void cauri_autosave_displace (CauriAutosave *self);
/* Sync the archive first. If that failed, a displaced game is kept as a spare file. */
gboolean cauri_autosave_write (CauriAutosave *self, const CauriRecord *record, GError **error);

/* Moves the games of the spare files to the archive. */
void cauri_autosave_archive_spares (CauriAutosave *self);
/* Whether any file was set aside, here or in the archive. */
gboolean cauri_autosave_has_set_aside (CauriAutosave *self);
/* Removes the spare files, and those that were set aside. */
gboolean cauri_autosave_clear_others (CauriAutosave *self, GError **error);

G_END_DECLS
