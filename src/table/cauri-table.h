/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

/* What one screen knows of a game: only what the host has sent it.
 *
 * A step's events are told one at a time, from the main loop. A listener that needs time to show
 * one holds the table, and the next event waits until it lets go. The signals:
 *
 *   stepped  a step is about to be told
 *   event    (const CauriEvent *) the told state has just taken this in
 *   shown    (const CauriEvent *) nobody holds the table for that event any longer
 *   reset    the game has jumped (new, load, undo, redo, skip): drop animations and draw afresh.
 *            "changed" follows.
 *   changed  what the getters return has changed; above all, a step has been told to its end and
 *            a person may be asked to act
 *   intent   (const CauriIntent *) for the host, which returns whether it has carried that out
 *
 * A listener may do anything to the game, and nothing that it knew of the table holds then. */

#include <gio/gio.h>

#include "cauri-messages.h"
#include "cauri-told.h"
#include "words/cauri-wording.h"

G_BEGIN_DECLS

#define CAURI_TYPE_TABLE (cauri_table_get_type ())
G_DECLARE_FINAL_TYPE (CauriTable, cauri_table, CAURI, TABLE, GObject)

/* The host's side. A new table is of no use until it has caught up with a jump. */

CauriTable *cauri_table_new (void);
/* Takes @update and emits nothing, so that all tables have it before any listener runs. */
void cauri_table_push (CauriTable *self, CauriUpdate *update);
/* Goes on with what has been pushed, as far as the telling allows. */
void cauri_table_catch_up (CauriTable *self);

/* The screen's side. All that is returned is borrowed until the next signal, and the rules until
 * the next "reset" has been emitted. */

const CauriTold *cauri_table_get_told (CauriTable *self);
/* The CauriEvents that were shown last, oldest first. */
GArray *cauri_table_get_recent (CauriTable *self);
const CauriRules *cauri_table_get_rules (CauriTable *self);
/* With the seats as they are played now, and without the seed. */
const CauriSetup *cauri_table_get_setup (CauriTable *self);
/* How to word things for this screen. Its only person, if it has just one, is "you". */
const CauriWording *cauri_table_get_wording (CauriTable *self);
/* A bit for each seat that plays at this screen. */
unsigned cauri_table_get_seats (CauriTable *self);
/* The same for the seats that play from devices of their own, and for those of them that are
 * connected. */
unsigned cauri_table_get_guests (CauriTable *self);
unsigned cauri_table_get_connected (CauriTable *self);
/* NULL until the game's end has been told, and they have been counted. */
const CauriFigures *cauri_table_get_figures (CauriTable *self);

/* These three are for making a decision, and not for drawing: they run ahead of what is told. */
const CauriView *cauri_table_get_view (CauriTable *self);
const CauriState *cauri_table_get_state (CauriTable *self);
/* None unless the seat to act plays at this screen, with its hand in sight. */
const CauriMoveList *cauri_table_get_moves (CauriTable *self);

/* Whether a step is still being told, or held. */
gboolean cauri_table_is_telling (CauriTable *self);
/* Whether all is told, and somebody at this screen must throw, give or move. */
gboolean cauri_table_is_asking (CauriTable *self);
/* Whether the game's end has been told. */
gboolean cauri_table_is_over (CauriTable *self);
/* Whether several people share this screen, and each must ask to see their hand. */
gboolean cauri_table_covers_hands (CauriTable *self);
/* Whether every throw is entered at this screen, a computer player's too. */
gboolean cauri_table_has_real_dice (CauriTable *self);
/* Whether the computers only play on for places, so that the rest can be played out untold. */
gboolean cauri_table_can_skip (CauriTable *self);

/* Each hold needs one release, also after a "reset". */
void cauri_table_hold (CauriTable *self);
void cauri_table_release (CauriTable *self);

/* Shows the pawns after the parts of a half-made move. Does nothing while a step is told. */
void cauri_table_show_draft (CauriTable *self, const CauriMove *draft);

/* Fills in the number of steps, and returns whether the host has carried the intent out. */
gboolean cauri_table_send (CauriTable *self, CauriIntent intent);
/* The same for the seat to act. Unless the table is asking, they do nothing. */
gboolean cauri_table_throw (CauriTable *self);
gboolean cauri_table_enter_throw (CauriTable *self, const CauriThrow *thrown);
gboolean cauri_table_play (CauriTable *self, const CauriMove *move);

G_END_DECLS
