/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

/* A summary of each game in the archive, kept in a file so that listing them opens none. Only the
 * store's queue uses it. */

#include "cauri-archive.h"
#include "review/cauri-summary.h"

G_BEGIN_DECLS

typedef struct _CauriIndex CauriIndex;

/* Borrows both, and touches no file. */
CauriIndex *cauri_index_new (CauriFolder *folder, CauriArchive *archive);
void cauri_index_free (CauriIndex *self);

/* Catches up with the archive, a few games at a time so that the queue is never held for long, and
 * returns whether it has. @problem tells of the first file that cannot be read. */
gboolean cauri_index_update (CauriIndex *self, GError **problem);
/* An array of CauriSummary, newest first, without the lines that @current supersedes. */
GArray *cauri_index_list (CauriIndex *self, const CauriRecord *current);
/* Takes the errors and luck of a listed @game. */
void cauri_index_set_rating (CauriIndex *self, const CauriSummary *game);
/* Without its file the history is slower to open but no less whole, so this cannot fail. */
void cauri_index_save (CauriIndex *self);
gboolean cauri_index_clear (CauriIndex *self, GError **error);

G_END_DECLS
