/* SPDX-License-Identifier: GPL-3.0-or-later */

/* A count is judged by a bet against fairness: the ratio of its likelihood under a spread of loaded
 * dice, a beta prior about the fair chance, to that under a fair one. With fair dice the ratio is a
 * martingale that starts at 1, so by Ville's inequality it ever reaches 1/a with a chance of a at
 * most. The report's chance is shared out among its counts. */

#include "cauri-fairness.h"

#include <math.h>

#define DIE_FACES 6
/* The prior weighs as much as this many throws, so the ranges are tightest for a few games. */
#define PRIOR_THROWS 30.0

static double
get_chance (int n_shells, int face)
{
  double ways = 1;

  if (n_shells == 0)
    return 1.0 / DIE_FACES;

  for (int i = 0; i < face; i++)
    ways = ways * (n_shells - i) / (i + 1);

  return ldexp (ways, -n_shells);
}

static double
log_beta (double a, double b)
{
  int sign;

  return lgamma_r (a, &sign) + lgamma_r (b, &sign) - lgamma_r (a + b, &sign);
}

/* The logarithm of the ratio. It is convex in @count, and below 0 next to the expected count. */
static double
get_evidence (double chance, guint n_throws, guint count)
{
  double a = PRIOR_THROWS * chance;
  double b = PRIOR_THROWS - a;
  double rest = n_throws - count;

  return log_beta (a + count, b + rest) - log_beta (a, b) - count * log (chance) -
         rest * log1p (-chance);
}

/* The last count on the way from @inside to @outside whose evidence is below @limit. */
static guint
find_edge (double chance, guint n_throws, double limit, gint64 inside, gint64 outside)
{
  while (ABS (outside - inside) > 1)
    {
      gint64 middle = (inside + outside) / 2;

      if (get_evidence (chance, n_throws, (guint) middle) < limit)
        inside = middle;
      else
        outside = middle;
    }

  return (guint) inside;
}

void
cauri_thrower_judge (CauriThrower *self, int n_shells, const guint *counts, double share)
{
  double limit;
  double worst = 0;

  self->n_shells = n_shells;
  self->n_faces = n_shells > 0 ? n_shells + 1 : DIE_FACES;
  self->n_throws = 0;
  self->unusual_face = -1;
  limit = log (CAURI_FAIRNESS_ODDS * self->n_faces / share);

  for (int face = 0; face < self->n_faces; face++)
    self->n_throws += counts[face];

  for (int face = 0; face < self->n_faces; face++)
    {
      CauriFaceCount *count = &self->faces[face];
      double chance = get_chance (n_shells, face);
      double evidence = get_evidence (chance, self->n_throws, counts[face]);
      gint64 middle = llround (chance * self->n_throws);

      count->count = counts[face];
      count->expected = chance * self->n_throws;
      count->low = find_edge (chance, self->n_throws, limit, middle, -1);
      count->high = find_edge (chance, self->n_throws, limit, middle, (gint64) self->n_throws + 1);

      if (evidence >= limit && evidence > worst)
        {
          worst = evidence;
          self->unusual_face = face;
        }
    }
}

static gboolean
has_thrown (const guint *counts)
{
  static const guint none[CAURI_MAX_FACES];

  return memcmp (counts, none, sizeof none) != 0;
}

static CauriThrower
thrower_of (const CauriSeatSummary *seat, int n_shells)
{
  return (CauriThrower){ .who = { seat->player, seat->name, seat->key, seat->hue },
                         .n_shells = n_shells };
}

GArray *
cauri_fairness_of_game (const CauriSummary *game, CauriSource source)
{
  GArray *report = g_array_new (FALSE, FALSE, sizeof (CauriThrower));

  if (source == CAURI_SOURCE_DRAWN && game->help & CAURI_HELP_FORESIGHT)
    return report;

  for (CauriSeat seat = 0; seat < game->n_seats; seat++)
    {
      CauriThrower thrower = thrower_of (&game->seats[seat], game->n_shells);
      const guint *counts = game->seats[seat].faces[source];

      if (!has_thrown (counts))
        continue;

      cauri_thrower_judge (&thrower, game->n_shells, counts, 1.0 / game->n_seats);
      g_array_append_val (report, thrower);
    }

  return report;
}

static CauriThrower *
ensure_thrower (GArray *report, const CauriSeatSummary *seat, int n_shells)
{
  CauriThrower wanted = thrower_of (seat, n_shells);

  if (seat->player != NULL)
    wanted.who.name = wanted.who.key = g_intern_static_string ("");

  for (guint i = 0; i < report->len; i++)
    {
      CauriThrower *thrower = &g_array_index (report, CauriThrower, i);

      if (thrower->who.player == wanted.who.player && thrower->who.key == wanted.who.key &&
          thrower->n_shells == n_shells)
        return thrower;
    }

  g_array_append_val (report, wanted);

  return &g_array_index (report, CauriThrower, report->len - 1);
}

static void
add_game (GArray *report, const CauriSummary *game, CauriSource source)
{
  if (source == CAURI_SOURCE_DRAWN && game->help & (CAURI_HELP_CHOSEN_SEED | CAURI_HELP_FORESIGHT))
    return;

  for (CauriSeat seat = 0; seat < game->n_seats; seat++)
    {
      const guint *counts = game->seats[seat].faces[source];
      CauriThrower *thrower;

      if (!has_thrown (counts))
        continue;

      thrower = ensure_thrower (report, &game->seats[seat], game->n_shells);
      for (int face = 0; face < CAURI_MAX_FACES; face++)
        thrower->faces[face].count += counts[face];
    }
}

GArray *
cauri_fairness_of_all (const GArray *games, const CauriSummary *current, CauriSource source)
{
  GArray *report = g_array_new (FALSE, FALSE, sizeof (CauriThrower));
  gboolean has_current = FALSE;

  for (guint i = games->len; i > 0; i--)
    {
      const CauriSummary *game = &g_array_index (games, CauriSummary, i - 1);
      gboolean is_current = g_str_equal (game->line.game.text, current->line.game.text);

      if (!game->counts || (is_current && !game->line.finished))
        continue;

      has_current |= is_current;
      add_game (report, game, source);
    }

  if (!has_current)
    add_game (report, current, source);

  /* Nobody knows how many throwers are to come, so they take 1/2, 1/6, 1/12… as they appear. */
  for (guint i = 0; i < report->len; i++)
    {
      CauriThrower *thrower = &g_array_index (report, CauriThrower, i);
      guint counts[CAURI_MAX_FACES];

      for (int face = 0; face < CAURI_MAX_FACES; face++)
        counts[face] = thrower->faces[face].count;

      cauri_thrower_judge (thrower, thrower->n_shells, counts, 1 / ((i + 1.0) * (i + 2.0)));
    }

  return report;
}

const CauriThrower *
cauri_fairness_find_unusual (const GArray *report)
{
  for (guint i = 0; i < report->len; i++)
    if (g_array_index (report, CauriThrower, i).unusual_face >= 0)
      return &g_array_index (report, CauriThrower, i);

  return NULL;
}
