/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

/* Only for the files of CauriGame itself. */

#include "cauri-game-private.h"

G_BEGIN_DECLS

struct _CauriGame
{
  GObject parent_instance;

  CauriRecord *record;
  CauriMoveList *moves;
  GPtrArray *undone; /* the record as it was before each undo */
  gboolean can_undo;

  CauriEvents events; /* of the last step */
  int n_told;
  CauriPawns told_pawns;
  gboolean telling;
  guint telling_signal; /* the one that is being emitted for an event, or 0 */
  guint n_holds;
  guint advance_id;

  GCancellable *work; /* of the computer player that thinks, or of a skip */
  int answer;
  gboolean skipping;

  gboolean auto_throw;
  gboolean auto_move;
  gboolean real_dice;
  gboolean autos_paused; /* by an undo, which they would else take back */

  guint64 revision;
  guint64 position_revision;
  guint64 kept_revision;
  gboolean said_can_undo;
  gboolean said_can_redo;
};

/* Emits @signal, unless it is NULL, and then "changed". Listeners may do anything to the game, so
 * it must be whole before this is called, and nothing that was known of it holds afterwards. */
void cauri_game_announce (CauriGame *self, const char *signal);
void cauri_game_stop_work (CauriGame *self);
/* To be called whenever the position, or who plays it, has changed. */
void cauri_game_begin_position (CauriGame *self);

G_END_DECLS
