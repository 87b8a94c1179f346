/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "cauri-game.h"

G_BEGIN_DECLS

/* Replays the last @n_steps, or as many as there are, for their events that have been told. Free
 * the array of CauriEvent with g_array_unref(). */
GArray *cauri_game_dup_told_events (CauriGame *self, guint n_steps);

/* Grows with every change to the record, from 1. */
guint64 cauri_game_get_revision (CauriGame *self);
/* Whether a person is the next to act, once the step is told and the game is kept. */
gboolean cauri_game_will_ask (CauriGame *self);
/* Nobody is asked to act in a position that is newer than @revision. At first that is
 * G_MAXUINT64. */
void cauri_game_set_kept_revision (CauriGame *self, guint64 revision);

G_END_DECLS
