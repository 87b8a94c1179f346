/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

/* Care for the data folder: files that cannot be read, and those that a killed process left. */

#include <gio/gio.h>

G_BEGIN_DECLS

/* Renames @file to "unreadable-N" and @suffix, overwriting nothing. Returns where it went. */
GFile *cauri_aside_move (GFile *file, const char *suffix, GError **error);
/* Sets @error to @cause and what has become of the file: it is at @aside or, if that is NULL, where
 * it was. */
void cauri_aside_report (const GError *cause, GFile *aside, GError **error);
/* Removes from @folder the old temporary files of those whose names match the regular expression
 * @pattern. */
void cauri_aside_sweep (const char *folder, const char *pattern);

/* With its parents. A write into a folder that could not be made would name the wrong cause. */
gboolean cauri_aside_make_folder (GFile *folder, GError **error);

G_END_DECLS
