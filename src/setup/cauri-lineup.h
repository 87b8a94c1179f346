/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

/* Who sits where, in what colour and with whom, and who starts. */

#include "cauri-setup.h"

G_BEGIN_DECLS

/* A player who moves takes along the name, a chosen colour and the right to start. */
void cauri_lineup_swap (CauriSetup *setup, CauriSeat a, CauriSeat b);
void cauri_lineup_shuffle (CauriSetup *setup);
/* Gives @seat to the person of that @name, which may be empty. If they have another seat, the two
 * are swapped. */
void cauri_lineup_seat_person (CauriSetup *setup, CauriSeat seat, const char *name);
/* The computer player comes under its own name. */
void cauri_lineup_seat_computer (CauriSetup *setup, CauriSeat seat, const CauriPlayer *player);
/* Whoever had chosen @hue gets the colour that @seat had. */
void cauri_lineup_choose_hue (CauriSetup *setup, CauriSeat seat, CauriHue hue);

/* Whether the game can be played both with and without partners. */
gboolean cauri_lineup_offers_pairs (const CauriSetup *setup);
/* Whether it can with this number of players. */
gboolean cauri_lineup_can_pair (const CauriSetup *setup);
void cauri_lineup_set_pairs (CauriSetup *setup, gboolean in_pairs);

/* Whether the game can begin with a throw for the start. */
gboolean cauri_lineup_offers_opening (const CauriSetup *setup);
/* The seat that plays first, drawn now if it is left to the lot. The lot owes nothing to the seed.
 * Where the players throw for the start, this is seat 0, who throws first. */
CauriSeat cauri_lineup_draw_starter (const CauriSetup *setup);
/* For another game like the one that @played is of: a fresh seed, the next seat starts, and
 * the score has the win of @winners, a bit for each seat. */
CauriSetup cauri_lineup_get_rematch (const CauriSetup *played, unsigned winners);

G_END_DECLS
