/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

/* The history's index file: a summary of each game, so that listing them opens none. It holds
 * nothing that cannot be worked out again from the games. */

#include "cauri-summary.h"

G_BEGIN_DECLS

/* Adds to @summaries, which owns its keys and values, a CauriSummary under each file name. A game
 * whose summary is faulty is left out. */
gboolean cauri_archive_index_read (const char *path, GHashTable *summaries, GError **error);
/* Replaces the file whole or not at all. */
gboolean cauri_archive_index_write (const char *path, GHashTable *summaries, GError **error);

G_END_DECLS
