/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

/* The wins of a sitting or a match, which each game's setup hands on to the next. @winners has a
 * bit for each seat that has won the game of that setup, or is 0 while it goes on. */

#include "cauri-setup.h"

G_BEGIN_DECLS

int cauri_score_get_wins (const CauriSetup *setup, unsigned winners, CauriSeat seat);
/* A bit for each seat that has won the match. None in single games. */
unsigned cauri_score_find_champions (const CauriSetup *setup, unsigned winners);
/* Gives @next the score, if the same people play on at the same game, wherever they now sit, and
 * to the same number of wins. Else, or if the match is over, all begin at 0. */
void cauri_score_carry (CauriSetup *next, const CauriSetup *played, unsigned winners);

G_END_DECLS
