/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "game-test-util.h"

/* A game of Ludo with no mark. Its seed looks fresh, and is the next of a fixed series. */
CauriRecord *fresh_record (const char *seats);
/* Plays @record on at random, to its end or for @n_steps, and returns it. The same @way gives the
 * same moves. */
CauriRecord *played (CauriRecord *record, guint n_steps, guint32 way);
#define TO_THE_END 100000
