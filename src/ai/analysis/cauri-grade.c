/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "cauri-grade.h"

#include <glib/gi18n.h>

#include "ai/cauri-tuning.h"

/* Where each grade after CAURI_GRADE_FINE begins, in times the beginner's loss per decision, as the
 * benchmark "levels" prints it. */
static const double thresholds[CAURI_N_GRADES - 1] = { 1.4, 4.8, 9.0 };

const char *
cauri_rank_get_id (CauriRank rank)
{
  static const char *const ids[CAURI_N_RANKS] = { "beginner", "steady", "strong", "expert" };

  return ids[rank];
}

CauriRank
cauri_rank_from_rate (const CauriRules *rules, double rate)
{
  int rank = CAURI_RANK_BEGINNER;

  /* Each level loses some times less than the one below, so the middle is the geometric one. */
  while (rank < CAURI_RANK_EXPERT && rate * rate <= cauri_tuning_get_loss (rules, rank) *
                                                      cauri_tuning_get_loss (rules, rank + 1))
    rank++;

  return rank;
}

CauriGrade
cauri_grade_from_loss (const CauriRules *rules, double loss)
{
  double unit = cauri_tuning_get_loss (rules, CAURI_RANK_BEGINNER);
  int grade = CAURI_GRADE_FINE;

  while (grade < CAURI_GRADE_BLUNDER && loss >= thresholds[grade] * unit)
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
