/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

/* A turn as someone at the table would tell it. A deal, the passing of cards, and a result are
 * each told as a turn too. All take an array of CauriEvent. */

#include "cauri-wording.h"

G_BEGIN_DECLS

/* Whether @next belongs to the turn that has had @events so far, and begins no other. */
gboolean cauri_turn_goes_on (GArray *events, const CauriEvent *next);
/* Whom the turn is about, or CAURI_NO_SEAT for the whole table. */
CauriSeat cauri_turn_get_subject (GArray *events);
/* Whole sentences on one line, for the events from @first on, or NULL if these need none. Unless
 * @wording spells out, a throw or card is left to its picture once something has come of it. */
char *cauri_turn_dup_text (const CauriWording *wording, GArray *events, guint first);
/* The same for one event by itself, such as a lapse or a win. */
char *cauri_words_dup_event (const CauriWording *wording, const CauriEvent *event);

G_END_DECLS
