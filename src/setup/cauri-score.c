/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "cauri-score.h"

#include "text/cauri-text.h"

int
cauri_score_get_wins (const CauriSetup *setup, unsigned winners, CauriSeat seat)
{
  return setup->seats[seat].wins + (int) (winners >> seat & 1);
}

unsigned
cauri_score_find_champions (const CauriSetup *setup, unsigned winners)
{
  unsigned champions = 0;

  for (CauriSeat seat = 0; seat < setup->n_seats && setup->match_wins > 1; seat++)
    if (cauri_score_get_wins (setup, winners, seat) >= setup->match_wins)
      champions |= 1U << seat;

  return champions;
}

static char *
dup_key (const CauriAgent *agent)
{
  g_autofree char *name = cauri_agent_dup_name (agent);

  return cauri_text_dup_name_key (name);
}

/* The first seat of @played, outside @taken, that @agent had. */
static CauriSeat
find_former_seat (const CauriSetup *played, const CauriAgent *agent, unsigned taken)
{
  g_autofree char *key = dup_key (agent);

  for (CauriSeat seat = 0; seat < played->n_seats; seat++)
    {
      g_autofree char *former = dup_key (&played->seats[seat]);

      if (!(taken & 1U << seat) && played->seats[seat].player == agent->player &&
          g_str_equal (former, key))
        return seat;
    }

  return CAURI_NO_SEAT;
}

void
cauri_score_carry (CauriSetup *next, const CauriSetup *played, unsigned winners)
{
  gboolean goes_on = next->preset == played->preset && next->n_seats == played->n_seats &&
                     next->match_wins == played->match_wins &&
                     cauri_score_find_champions (played, winners) == 0;
  int wins[CAURI_MAX_SEATS] = { 0 };
  unsigned taken = 0;

  for (CauriSeat seat = 0; seat < next->n_seats && goes_on; seat++)
    {
      CauriSeat former = find_former_seat (played, &next->seats[seat], taken);

      goes_on = former != CAURI_NO_SEAT;
      if (goes_on)
        {
          taken |= 1U << former;
          wins[seat] = cauri_score_get_wins (played, winners, former);
        }
    }

  for (CauriSeat seat = 0; seat < CAURI_MAX_SEATS; seat++)
    next->seats[seat].wins = goes_on ? wins[seat] : 0;
}
