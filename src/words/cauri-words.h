/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

/* The engine's events and reasons in the player's language. All text is plain, never markup, and
 * the caller frees what is not const. */

#include "setup/cauri-setup.h"

G_BEGIN_DECLS

/* "Yellow". A name for a seat or a heading, never a part of a sentence. */
const char *cauri_words_get_hue (CauriHue hue);
/* The typed name, made harmless to the sentence that it goes into; or else a computer player's own,
 * unless somebody at the table has typed that; or else the colour. */
char *cauri_words_dup_seat (const CauriSetup *setup, const CauriRules *rules, CauriSeat seat);
/* The names of the seats whose bits are set in @seats: "Yellow, Red". */
char *cauri_words_dup_seats (const CauriSetup *setup, const CauriRules *rules, unsigned seats);
/* "Yellow: " and then @text: the way to say something of a seat without declining its name. */
char *cauri_words_dup_said_of (const char *name, const char *text);
/* "Cell 26", "Cell 5, exit", "Base", "Lane 3": a label, never a part of a sentence. */
char *cauri_words_dup_cell (const CauriRules *rules, CauriCell cell);
/* "Queen", and the index in a card's corner: "Q". */
char *cauri_words_dup_card (CauriCard card);
char *cauri_words_dup_card_index (CauriCard card);
/* "Ace, 7, Queen". */
char *cauri_words_dup_hand (const CauriHand *hand);
/* What the card does under these rules: "Enter a pawn, or move 1 forward". */
char *cauri_words_dup_card_effect (const CauriRules *rules, CauriCard card);

/* A whole sentence: "A block on 26 is in the way." NULL for CAURI_WHY_NONE. */
char *cauri_words_dup_reason (const CauriRules *rules, CauriReason reason);
/* A line for the log or for speech, saying who did what. NULL for an event that needs none. */
char *
cauri_words_dup_event (const CauriSetup *setup, const CauriRules *rules, const CauriEvent *event);
/* Whom that line is about, or CAURI_NO_SEAT for the whole table. */
CauriSeat cauri_words_get_subject (const CauriEvent *event);
/* A choice as it is offered: what the parts of @move from @first_part on would do, and whom they
 * would capture. "10 to 15 (captured: Red)", "Bring a pawn out", "Decline the bonus". */
char *cauri_words_dup_move (const CauriSetup *setup,
                            const CauriState *state,
                            const CauriMove *move,
                            int first_part);
/* Where every pawn stands, a line for each seat. */
char *cauri_words_dup_position (const CauriSetup *setup, const CauriState *state);

G_END_DECLS
