/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "cauri-grade.h"

#include <glib/gi18n.h>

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
    { { 1.9, 5.9, 11.3 }, { 0.9, 3.7, 7.6 }, { 0.4, 1.3, 2.7 }, { 0.2, 0.7, 1.3 } } },
  { "parchis-spanish",
    { { 2.1, 7.5, 14.0 }, { 1.2, 4.8, 9.9 }, { 0.7, 2.2, 4.5 }, { 0.4, 1.2, 2.4 } } },
  { "parchis-two-dice",
    { { 3.4, 9.2, 21.1 }, { 1.6, 4.9, 12.2 }, { 0.6, 1.7, 3.9 }, { 0.4, 0.8, 1.8 } } },
  { "ludo",
    { { 3.9, 5.5, 10.8 }, { 0.8, 2.2, 4.1 }, { 0.4, 0.9, 1.9 } } },
  { "ludo-stars",
    { { 2.1, 6.5, 11.4 }, { 0.9, 3.8, 6.2 }, { 0.5, 1.5, 2.9 } } },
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
  for (gsize i = 0; i < G_N_ELEMENTS (scales); i++)
    if (g_str_equal (scales[i].game, rules->preset->id))
      return scales[i].points[(rules->n_seats - 1) / 2];

  g_error ("The game “%s” has no scale of grades", rules->preset->id);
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
