/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "cauri-grade.h"

#include <glib/gi18n.h>

#include "ai/cauri-tuning.h"

CauriGrade
cauri_grade_from_loss (const CauriRules *rules, double loss)
{
  const double *thresholds = cauri_tuning_get_grades (rules);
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
