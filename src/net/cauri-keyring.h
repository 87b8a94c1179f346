/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

/* The keys of an open table, which are written to their file in the background. "kept" is emitted
 * after each write, and "failed" (const char *message) once for each run of failures. */

#include "cauri-keys.h"

G_BEGIN_DECLS

#define CAURI_TYPE_KEYRING (cauri_keyring_get_type ())
G_DECLARE_FINAL_TYPE (CauriKeyring, cauri_keyring, CAURI, KEYRING, GObject)

/* Has the keys in @path if they are those of @game_id, and else new ones. With a @path of NULL
 * nothing is kept. The caller must close it. */
CauriKeyring *cauri_keyring_open (const char *path, const char *game_id, GError **error);
/* Waits for the disk. With @forget, the file is then removed. */
void cauri_keyring_close (CauriKeyring *self, gboolean forget);

/* Whoever changes them calls one of the next two. */
CauriKeys *cauri_keyring_get_keys (CauriKeyring *self);
/* Tries again until it succeeds. */
void cauri_keyring_save (CauriKeyring *self);
/* Only before the first save in the background. */
gboolean cauri_keyring_save_now (CauriKeyring *self, GError **error);

/* Whether every change is on disk. */
gboolean cauri_keyring_is_kept (CauriKeyring *self);

G_END_DECLS
