/* SPDX-License-Identifier: GPL-3.0-or-later */

/* How long a game keeps its person waiting at normal speed. This adds up the time that is
 * scheduled, so the machine's load does not matter. */

#pragma once

#include <glib.h>

typedef struct
{
  double milliseconds;
  int count;
} Tally;

typedef struct
{
  Tally games;
  Tally rounds;   /* all the others' turns between two of the person's */
  Tally ordinary; /* a computer's turn of one throw or card and one move, with no moment */
  Tally idle;     /* a computer's turn with no move */
} Waiting;

/* Adds a whole game of a person, who takes the first move there is, against three computers. */
void waiting_add_game (Waiting *self, const char *game, const char *seed);

static inline double
tally_get_seconds (Tally tally)
{
  return tally.milliseconds / 1000 / MAX (tally.count, 1);
}
