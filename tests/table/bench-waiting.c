/* SPDX-License-Identifier: GPL-3.0-or-later */

/* The time for which a person waits on three computers at normal speed. */

#include "waiting.h"

#define N_GAMES 10

int
main (void)
{
  static const char *const games[] = { "parchis-spanish", "ludo", "pachisi", "keezbord" };

  g_print ("%-16s %12s %9s %16s %14s\n", "", "whole game", "a round", "3 ordinary turns",
           "turn, no move");

  for (gsize i = 0; i < G_N_ELEMENTS (games); i++)
    {
      Waiting waiting = { 0 };

      for (char seed[] = "a"; seed[0] < 'a' + N_GAMES; seed[0]++)
        waiting_add_game (&waiting, games[i], seed);

      g_print ("%-16s %10.0f s %7.1f s %14.1f s %12.1f s\n", games[i],
               tally_get_seconds (waiting.games), tally_get_seconds (waiting.rounds),
               3 * tally_get_seconds (waiting.ordinary), tally_get_seconds (waiting.idle));
    }

  return 0;
}
