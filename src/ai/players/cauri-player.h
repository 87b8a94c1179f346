/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

/* Computer players. They are given one seat's view and a seed of their own, and nothing else. */

#include <gio/gio.h>

#include "engine/cauri-engine.h"

G_BEGIN_DECLS

typedef struct _CauriPlayer CauriPlayer;

/* NULL once @index is past the last. Weakest first. */
const CauriPlayer *cauri_player_nth (int index);
/* NULL if there is no such player. */
const CauriPlayer *cauri_player_find (const char *id);

const char *cauri_player_get_id (const CauriPlayer *player);
/* Translated. */
const char *cauri_player_get_label (const CauriPlayer *player);
/* Whether the window offers it. */
gboolean cauri_player_is_offered (const CauriPlayer *player);

/* The index in @moves, the legal moves of @view's seat, of the one to play. The same view and
 * @seed give the same answer. Safe on any thread. If @cancellable, which may be NULL, is cancelled,
 * it returns soon with some legal index. */
int cauri_player_choose (const CauriPlayer *player,
                         const CauriView *view,
                         const CauriMoveList *moves,
                         guint64 seed,
                         GCancellable *cancellable);
/* The same answer, found on at most @n_threads threads rather than on one for each core. */
int cauri_player_choose_on_threads (const CauriPlayer *player,
                                    const CauriView *view,
                                    const CauriMoveList *moves,
                                    guint64 seed,
                                    int n_threads,
                                    GCancellable *cancellable);

G_END_DECLS
