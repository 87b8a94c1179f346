/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

/* The data folder, $XDG_DATA_HOME/cauri, and its lock. Files are named from there, as in
 * "history/index". Nothing in it is changed without the lock. */

#include "record/cauri-record.h"

G_BEGIN_DECLS

typedef struct _CauriFolder CauriFolder;

/* Touches no file. */
CauriFolder *cauri_folder_new (void);
/* Gives the lock up. */
void cauri_folder_free (CauriFolder *self);

/* Makes the folder and takes its lock, unless that is done. G_IO_ERROR_BUSY if another has it. */
gboolean cauri_folder_lock (CauriFolder *self, GError **error);

GFile *cauri_folder_dup_file (CauriFolder *self, const char *name);
/* The names, without @subfolder, that match the regular expression @pattern from their beginning.
 */
GStrv cauri_folder_list (CauriFolder *self, const char *subfolder, const char *pattern);

/* These replace the file whole or not at all. */
gboolean cauri_folder_write (CauriFolder *self, const char *name, GBytes *contents, GError **error);
gboolean cauri_folder_write_record (CauriFolder *self,
                                    const char *name,
                                    const CauriRecord *record,
                                    GError **error);

/* A file that is not there counts as removed. */
gboolean cauri_folder_remove (CauriFolder *self, const char *name, GError **error);
/* Removes what cauri_folder_list() gives. */
gboolean cauri_folder_remove_matching (CauriFolder *self,
                                       const char *subfolder,
                                       const char *pattern,
                                       GError **error);

/* How the names of files that were set aside begin. */
#define CAURI_ASIDE_PREFIX "unreadable-"

/* Renames a file that cannot be read to "unreadable-N" and @suffix, overwriting nothing, and
 * returns whether it could. Either way @report is set to @cause and what has become of the file. */
gboolean cauri_folder_set_aside (
  CauriFolder *self, const char *name, const char *suffix, const GError *cause, GError **report);
/* Sets @report to @cause, and that the file stays where it is. */
void cauri_folder_report_left (const GError *cause, GError **report);

G_END_DECLS
