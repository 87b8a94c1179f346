/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

/* The game in progress.
 *
 * An intent becomes a step of the record at once. The step's events are then told one at a time,
 * each by a signal with a `const CauriEvent *`:
 *
 *   thrown        THROWN
 *   dealt         SHUFFLED, DEALT, REDRAWN
 *   played        GAVE, EXCHANGED, PLAYED, DISCARDED, FOLDED
 *   moved         MOVED
 *   captured      CAPTURED, SENT_BACK
 *   lapsed        LAPSED, DECLINED
 *   earned        BONUS, AGAIN
 *   finished      FINISHED, PLACED
 *   turn-changed  TURN
 *   over          OVER
 *   event         all of them, just before their own signal
 *
 * A listener that needs time to show an event holds the game, and the next one waits until it lets
 * go. Six more signals have no argument:
 *
 *   stepped  the record has a new step, whose events are about to be told
 *   changed  something that the getters return has changed; above all, a step has been told to its
 *            end and a person may be asked to act
 *   reset    the game has jumped (new, load, undo, redo, skip): drop animations and draw afresh.
 *            "changed" follows.
 *   marked   the record has a new mark, and nothing else has changed
 *   undoing  cauri_game_undo() is about to leave the end of the line. Listeners may only look.
 *   leaving  cauri_game_replace() is about to drop the game. Listeners may only look at it.
 *
 * Computer players, deals and automatic steps go on from the main loop, at a priority below
 * drawing and input. */

#include <gio/gio.h>

#include "cauri-record.h"
#include "cauri-setup.h"

G_BEGIN_DECLS

#define CAURI_TYPE_GAME (cauri_game_get_type ())
G_DECLARE_FINAL_TYPE (CauriGame, cauri_game, CAURI, GAME, GObject)

/* Takes @record. The properties are "auto-throw" and "auto-move" (a person's only move plays
 * itself), both off at first, and the read-only "can-undo" and "can-redo". */
CauriGame *cauri_game_new (CauriRecord *record);
/* Takes @record and drops the game in progress, with whatever was being told or thought. */
void cauri_game_replace (CauriGame *self, CauriRecord *record);

/* All of these are borrowed until the next "reset". */
const CauriRecord *cauri_game_get_record (CauriGame *self);
/* With the seats as they are played now, and the seed. */
const CauriSetup *cauri_game_get_setup (CauriGame *self);
const CauriRules *cauri_game_get_rules (CauriGame *self);
/* After the last step, even while that is being told. */
const CauriState *cauri_game_get_state (CauriGame *self);
/* Where the pawns stand as far as the events have been told, the one being told included. */
const CauriPawns *cauri_game_get_told_pawns (CauriGame *self);
/* The legal moves in the state. */
const CauriMoveList *cauri_game_get_moves (CauriGame *self);

/* Whether a step is still being told, or held. */
gboolean cauri_game_is_telling (CauriGame *self);
/* Whether the seat to act is a person's and must now throw, give or move: nothing is being told,
 * and no automatic step is coming. */
gboolean cauri_game_is_asking (CauriGame *self);

/* A person's intents. Unless the game is asking for just that, they do nothing and return FALSE.
 * @move may be any legal one, listed or built part by part. */
gboolean cauri_game_throw (CauriGame *self);
gboolean cauri_game_play (CauriGame *self, const CauriMove *move);

/* With the property "real-dice", the game asks for every throw, a computer player's too, and takes
 * it only as entered. Undo then also stops at each of those, so that a slip can be mended. */
gboolean cauri_game_wants_real_dice (CauriGame *self);
gboolean cauri_game_enter_throw (CauriGame *self, const CauriThrow *thrown);

/* Each hold needs one release, also after a "reset". Play goes on from the main loop, and "changed"
 * says when a person is asked again. */
void cauri_game_hold (CauriGame *self);
void cauri_game_release (CauriGame *self);

/* Undo goes back to a person's last real decision, and marks the game as assisted. Redo plays it
 * again, with all that followed up to where undo was asked. After an undo nothing is automatic
 * until the person has acted. Listeners may call these, and cauri_game_replace(), at any time. */
gboolean cauri_game_can_undo (CauriGame *self);
gboolean cauri_game_can_redo (CauriGame *self);
void cauri_game_undo (CauriGame *self);
void cauri_game_redo (CauriGame *self);

/* Notes some other help that a person took, such as CAURI_MARK_HINT. */
void cauri_game_add_mark (CauriGame *self, const char *mark);

/* Hands a seat to a computer player, or with NULL to a person. */
void cauri_game_set_player (CauriGame *self, CauriSeat seat, const CauriPlayer *player);

/* Once every person's side has finished and the computers play on for places, the rest can be
 * played out untold. That goes on in the background and ends with "reset". */
gboolean cauri_game_can_skip (CauriGame *self);
void cauri_game_skip (CauriGame *self);

/* The events, oldest first, by which others moved pawns since a person last had the turn.
 * Free the array of CauriEvent with g_array_unref(). */
GArray *cauri_game_dup_recent_moves (CauriGame *self);

G_END_DECLS
