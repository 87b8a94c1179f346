/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

/* Who holds which of the guests' seats. It follows the host from game to game. The signals:
 *
 *   changed    the revision has grown, or something more is on disk
 *   leaving    (int seat) that seat's guest is about to be freed, having lost or changed their seat
 *   announced  (const char *text) a seat has changed hands in mid-game
 *   deserted   the host has opened a game in which no guest has a seat, so the table must close */

#include "cauri-guest.h"
#include "cauri-keyring.h"
#include "host/cauri-host.h"

G_BEGIN_DECLS

#define CAURI_TYPE_SEATING (cauri_seating_get_type ())
G_DECLARE_FINAL_TYPE (CauriSeating, cauri_seating, CAURI, SEATING, GObject)

/* Seats those whose secrets are on @keyring, and changes its keys without saving them. The caller
 * must close it. */
CauriSeating *cauri_seating_new (CauriHost *host, CauriKeyring *keyring);
/* The seats stay the guests', and their secrets stay on the keyring. */
void cauri_seating_close (CauriSeating *self);

CauriHost *cauri_seating_get_host (CauriSeating *self);
CauriNow cauri_seating_get_now (CauriSeating *self);
/* Grows with every change to a view, and never falls, also over a restart. */
gint64 cauri_seating_get_revision (CauriSeating *self);
/* What has been announced in this game, as strings, oldest first. */
GPtrArray *cauri_seating_get_announcements (CauriSeating *self);
/* Whether the keys are on disk, and the game as of the host's @revision. */
gboolean cauri_seating_is_kept (CauriSeating *self, guint64 revision);

gboolean cauri_seating_is_key (CauriSeating *self, const char *shown);
/* The one whose secret is @shown, or NULL. */
CauriGuest *cauri_seating_find_guest (CauriSeating *self, const char *shown);
/* NULL if nobody holds it. */
CauriGuest *cauri_seating_get_guest (CauriSeating *self, CauriSeat seat);
/* A bit for each seat that a guest holds. */
unsigned cauri_seating_get_held (CauriSeating *self);
/* Whether it is for a guest, and nobody holds it. */
gboolean cauri_seating_is_open (CauriSeating *self, CauriSeat seat);
/* Whether somebody has played there, or seen its cards, in this game. */
gboolean cauri_seating_was_held (CauriSeating *self, CauriSeat seat);

/* Gives an open seat away, and lends its secret. An empty @name leaves the seat's as it is. */
const char *cauri_seating_admit (CauriSeating *self, CauriSeat seat, const char *name);
/* Voids the secret. The seat is open again. */
void cauri_seating_free_seat (CauriSeating *self, CauriSeat seat);
/* To be called after whatever @guest has done, which may have been to pick a gift. */
void cauri_seating_note_gift (CauriSeating *self, CauriGuest *guest);

G_END_DECLS
