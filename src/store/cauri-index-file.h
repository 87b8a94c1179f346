/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

/* The format of the history's index. It holds nothing that cannot be worked out again from the
 * games. The tables own their keys and values: a CauriSummary under each file name. */

#include "review/cauri-summary.h"

G_BEGIN_DECLS

/* Fills @summaries. A file of version 1 fills @old instead, with the CauriErrors of each rated
 * game's people together. A game whose entry is faulty is left out. */
gboolean
cauri_index_file_read (const char *path, GHashTable *summaries, GHashTable *old, GError **error);
GBytes *cauri_index_file_dup_contents (GHashTable *summaries);

G_END_DECLS
