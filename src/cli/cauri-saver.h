/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

/* Keeps a game that is played in the terminal from being lost, or from destroying a file. These
 * say themselves what goes wrong. */

#include "host/cauri-host.h"

G_BEGIN_DECLS

typedef struct _CauriSaver CauriSaver;

/* @opened is the file that the game came from, and @path that of --save. Either may be NULL, and
 * all three are borrowed. Writes @path at once, and returns NULL if that is refused or fails. */
CauriSaver *cauri_saver_new (CauriHost *host, const char *opened, const char *path);
void cauri_saver_free (CauriSaver *self);

/* Brings the file of --save up to date, if there is one. FALSE if that fails. */
gboolean cauri_saver_update (CauriSaver *self);
/* Saves to the path that was @typed. If that is empty, it asks for one. */
gboolean cauri_saver_save_as (CauriSaver *self, const char *typed);
/* The last update and, at a terminal, the offer to save what would be lost. FALSE if the file of
 * --save is not up to date. */
gboolean cauri_saver_finish (CauriSaver *self);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (CauriSaver, cauri_saver_free)

G_END_DECLS
