/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "cauri-words-chance.h"

#include <glib/gi18n.h>
#include <math.h>

static char *
dup_percentage (double chance, int decimals)
{
  double unit = pow (10, -decimals);
  double percent = 100 * CLAMP (chance, 0, 1);
  double shown = percent > 0 && percent < 100 ? CLAMP (percent, unit, 100 - unit) : percent;
  const char *bound = percent < shown - unit / 2 ? "<" : percent > shown + unit / 2 ? ">" : "";
  g_autofree char *number = g_strdup_printf ("%s%.*f", bound, decimals, shown);

  /* Translators: a percentage. %s is the number and %% is the percent sign. */
  return g_strdup_printf (C_ ("percentage", "%s%%"), number);
}

char *
cauri_chance_dup_text (double chance)
{
  return dup_percentage (chance, 0);
}

char *
cauri_chance_dup_fine_text (double chance)
{
  return dup_percentage (chance, 1);
}

char *
cauri_chance_dup_points (double difference, gboolean with_sign)
{
  double points = round (1000 * difference) / 10;
  const char *sign = points < 0 ? "−" : with_sign && points > 0 ? "+" : "";

  return g_strdup_printf ("%s%.1f", sign, fabs (points));
}
