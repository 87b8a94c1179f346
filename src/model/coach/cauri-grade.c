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
    { { 1.8, 5.6, 11.0 }, { 1.0, 4.0, 8.2 }, { 0.5, 1.7, 3.4 }, { 0.4, 1.3, 2.4 } } },
  { "parchis-spanish",
    { { 1.8, 7.3, 14.2 }, { 1.2, 4.8, 10.1 }, { 0.6, 2.1, 4.3 }, { 0.5, 1.5, 2.9 } } },
  { "parchis-two-dice",
    { { 3.1, 8.8, 20.9 }, { 1.4, 4.6, 11.3 }, { 0.5, 1.0, 2.4 }, { 0.3, 0.6, 1.2 } } },
  { "ludo",
    { { 2.5, 4.9, 9.9 }, { 0.8, 2.2, 4.3 }, { 0.4, 1.3, 2.3 } } },
  { "ludo-stars",
    { { 1.9, 5.6, 10.8 }, { 1.2, 3.4, 6.1 }, { 0.5, 1.8, 3.5 } } },
  { "pachisi",
    { { 1.2, 3.1, 12.3 }, { 0.4, 0.8, 2.7 } } },
  { "shish-besh",
    { { 2.0, 5.0, 10.9 }, { 0.7, 2.4, 6.5 } } },
  { "keezbord",
    { { 2.9, 9.3, 21.0 }, { 3.0, 7.2, 13.0 }, { 2.5, 4.9, 11.9 }, { 2.2, 4.9, 11.2 } } },
  { "keezen",
    { { 4.0, 9.9, 20.4 }, { 2.2, 6.4, 13.4 }, { 2.2, 4.6, 9.5 }, { 1.9, 4.4, 11.1 } } },
  { "dog",
    { { 4.8, 14.1, 29.7 }, { 2.7, 7.1, 15.0 }, { 1.9, 4.5, 9.4 } } },
  { "partners",
    { { 2.6, 5.6, 11.0 }, { 2.6, 5.6, 11.0 } } },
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
  static const char *const names[CAURI_N_GRADES] = {
    NC_ ("grade of a move", "Fine"),
         NC_ ("grade of a move", "Doubtful"),
              NC_ ("grade of a move", "Mistake"),
                   NC_ ("grade of a move", "Blunder"),
              };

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
