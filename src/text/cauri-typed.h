/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

/* Words and paths as people type them. Any bytes may be given. */

#include <glib.h>

G_BEGIN_DECLS

/* In lower case, without accents or spaces round it, and with a hyphen between its words. */
char *cauri_typed_dup_folded (const char *typed);
/* Whether the two are the same when folded. */
gboolean cauri_typed_means (const char *typed, const char *word);

/* The path without the spaces and quotes round it, and with "~/" as the home folder. If a file has
 * just the name that was typed, that is meant. It is sought from @directory, or with NULL from the
 * current one. */
char *cauri_typed_dup_path (const char *typed, const char *directory);

G_END_DECLS
