/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

/* The autosave on disk. Safe on any thread. */

#include "cauri-record.h"

G_BEGIN_DECLS

/* A number for a write, higher than all before it. */
guint cauri_autosave_file_take_ticket (void);
/* Writes @record, unless one with a later ticket got there first. */
gboolean cauri_autosave_file_write (const CauriRecord *record, guint ticket, GError **error);

/* Every write waits from a hold until its release, so that the game which the file holds can first
 * be put elsewhere. The release must not depend on the main loop. */
void cauri_autosave_file_hold (void);
void cauri_autosave_file_release (void);
/* Gives the file as it is now the second name @path, which takes no room on the disk. */
gboolean cauri_autosave_file_link (const char *path);

G_END_DECLS
