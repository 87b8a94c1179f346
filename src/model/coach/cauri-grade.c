/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "cauri-grade.h"

#include <glib/gi18n.h>
#include <math.h>

/* The least loss, in points, of a doubtful move, a mistake and a blunder. */
typedef struct
{
  const char *game;
  double points[CAURI_MAX_SEATS / 2][CAURI_N_GRADES - 1]; /* for up to 2, 4, 6 and 8 players */
} Scale;

/* As printed by the benchmark "grades". */
/* clang-format off */
static const Scale scales[] = {
  { "parchis",
    { { 1.8, 5.8, 11.2 }, { 0.9, 3.7, 7.4 }, { 0.4, 1.3, 2.6 }, { 0.2, 0.7, 1.3 } } },
  { "parchis-spanish",
    { { 1.9, 6.7, 14.5 }, { 1.1, 4.5, 9.9 }, { 0.6, 2.0, 4.0 }, { 0.4, 1.1, 2.1 } } },
  { "parchis-two-dice",
    { { 3.4, 9.2, 21.1 }, { 1.6, 4.9, 12.2 }, { 0.6, 1.7, 3.9 }, { 0.4, 0.8, 1.8 } } },
  { "ludo",
    { { 3.3, 5.3, 10.1 }, { 0.8, 2.2, 4.2 }, { 0.4, 0.9, 1.8 } } },
  { "ludo-stars",
    { { 2.1, 6.8, 11.8 }, { 1.0, 3.7, 6.3 }, { 0.5, 1.7, 3.1 } } },
  { "pachisi",
    { { 2.1, 7.2, 20.8 }, { 1.4, 4.0, 8.5 } } },
  { "shish-besh",
    { { 1.7, 5.1, 10.5 }, { 1.3, 4.0, 7.6 } } },
  { "keezbord",
    { { 2.6, 9.8, 20.8 }, { 2.0, 6.1, 12.2 }, { 1.8, 4.3, 10.3 }, { 1.6, 4.0, 9.9 } } },
  { "keezen",
    { { 3.3, 9.7, 20.7 }, { 2.2, 6.7, 14.2 }, { 1.7, 4.4, 9.6 }, { 1.6, 4.1, 10.3 } } },
  { "dog",
    { { 4.9, 14.2, 32.8 }, { 2.5, 7.0, 14.9 }, { 2.0, 4.6, 9.7 } } },
  { "partners",
    { { 2.5, 5.2, 10.9 }, { 2.5, 5.2, 10.9 } } },
};
/* clang-format on */

static const double *
get_thresholds (const CauriRules *rules)
{
  const Scale *scale = &scales[0];

  for (gsize i = 0; i < G_N_ELEMENTS (scales); i++)
    if (g_str_equal (scales[i].game, rules->preset->id))
      scale = &scales[i];

  return scale->points[(rules->n_seats - 1) / 2];
}

CauriGrade
cauri_grade_from_loss (const CauriRules *rules, double loss)
{
  const double *thresholds = get_thresholds (rules);
  int grade = CAURI_GRADE_FINE;

  while (grade < CAURI_GRADE_BLUNDER && 100 * loss >= thresholds[grade])
    grade++;

  return grade;
}

const char *
cauri_grade_get_id (CauriGrade grade)
{
  static const char *const ids[CAURI_N_GRADES] = { "fine", "doubtful", "mistake", "blunder" };

  return ids[grade];
}

const char *
cauri_grade_get_name (CauriGrade grade)
{
  /* clang-format off */
  static const char *const names[CAURI_N_GRADES] = {
    NC_("grade of a move", "Fine"),
    NC_("grade of a move", "Doubtful"),
    NC_("grade of a move", "Mistake"),
    NC_("grade of a move", "Blunder"),
  };
  /* clang-format on */

  return g_dpgettext2 (NULL, "grade of a move", names[grade]);
}

static char *
dup_percentage (double chance, int decimals)
{
  double unit = pow (10, -decimals);
  double percent = 100 * CLAMP (chance, 0, 1);
  double shown = percent > 0 && percent < 100 ? CLAMP (percent, unit, 100 - unit) : percent;
  const char *bound = percent < shown - unit / 2 ? "<" : percent > shown + unit / 2 ? ">" : "";
  g_autofree char *number = g_strdup_printf ("%s%.*f", bound, decimals, shown);

  /* Translators: a percentage. %s is the number and %% is the percent sign. */
  return g_strdup_printf (C_("percentage", "%s%%"), number);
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
