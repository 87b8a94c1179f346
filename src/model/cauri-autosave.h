/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

/* Keeps a game in $XDG_DATA_HOME/cauri/current.cauri, written whole on a worker thread.
 *
 * The game asks a person to act only once its state is on disk, from the moment that this object
 * is made: wait for the game's "changed". A failing or very slow disk does not stop play. The
 * signal "failed" (const char *message) comes once for each run of failures. */

#include "cauri-game.h"

G_BEGIN_DECLS

#define CAURI_TYPE_AUTOSAVE (cauri_autosave_get_type ())
G_DECLARE_FINAL_TYPE (CauriAutosave, cauri_autosave, CAURI, AUTOSAVE, GObject)

/* The game as it was left, or NULL without an error if there is none. One that cannot be read is
 * set aside under another name, and the error says why and where. */
CauriRecord *cauri_autosave_load (GError **error);

/* Keeps a reference to @game. */
CauriAutosave *cauri_autosave_new (CauriGame *game);
/* Returns when the game as it is now is on disk, or could not be written. For quitting. */
void cauri_autosave_flush (CauriAutosave *self);

G_END_DECLS
