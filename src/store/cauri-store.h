/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

/* All that is kept of games: the one on the board, and the history.
 *
 * It holds the lock of the data folder, and does all its work there through one queue, so "put the
 * old game away, then write the new one" is the order of that queue. The game that it follows asks
 * a person to act only once its state is on disk; a failing or very slow disk does not stop play.
 * Signals:
 *
 *   failed    (const char *message) games cannot be written; once for each run of failures. They
 *             stay in memory, and are tried again with every save.
 *   kept-out  a finished game has been opened that is not in the history, and does not count
 *             unless cauri_history_add() is called */

#include "cauri-history.h"
#include "host/cauri-host.h"

G_BEGIN_DECLS

#define CAURI_TYPE_STORE (cauri_store_get_type ())
G_DECLARE_FINAL_TYPE (CauriStore, cauri_store, CAURI, STORE, GObject)

/* Fails only if another store has the data folder. The caller must close it. */
CauriStore *cauri_store_open (GError **error);
/* Leaves the game, waits for the disk and gives the folder up. The history then does nothing. */
void cauri_store_close (CauriStore *self);

/* The game as it was left, or NULL without an error if there is none. One that cannot be read is
 * set aside under another name, and the error says why and where. Call it before following. */
CauriRecord *cauri_store_load_game (CauriStore *self, GError **error);
/* Keeps @host from now on, as the one that was loaded. Call it once. */
void cauri_store_follow (CauriStore *self, CauriHost *host);
/* Saves at once, and waits. Fails if closing would now lose something that a person has played. */
gboolean cauri_store_flush (CauriStore *self, GError **error);

/* Where the keys of the window's guests are kept. */
char *cauri_store_dup_keys_path (CauriStore *self);

/* NULL until it follows a game. */
CauriHistory *cauri_store_get_history (CauriStore *self);

G_END_DECLS
