/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "cauri-grade.h"

#include <glib/gi18n.h>
#include <math.h>

/* The least loss, in points, of a doubtful move, a mistake and a blunder. */
typedef struct
{
  const char *game;
  float duel[CAURI_N_GRADES - 1];  /* with two players */
  float table[CAURI_N_GRADES - 1]; /* with more */
} Scale;

/* As printed by the benchmark "grades". */
/* clang-format off */
static const Scale scales[] = {
  { "parchis", { 1.8F, 5.9F, 11.6F }, { 1.0F, 3.9F, 8.2F } },
  { "parchis-spanish", { 1.8F, 7.5F, 15.3F }, { 1.2F, 4.8F, 10.1F } },
  { "parchis-two-dice", { 3.0F, 8.3F, 20.5F }, { 1.5F, 4.7F, 12.2F } },
  { "ludo", { 2.4F, 4.8F, 9.3F }, { 0.8F, 2.2F, 4.5F } },
  { "ludo-stars", { 1.9F, 5.7F, 11.0F }, { 1.2F, 3.4F, 6.6F } },
  { "pachisi", { 1.3F, 3.0F, 13.7F }, { 0.5F, 0.9F, 2.8F } },
  { "shish-besh", { 2.0F, 5.2F, 11.0F }, { 0.7F, 2.5F, 7.0F } },
  { "keezbord", { 3.0F, 9.5F, 21.3F }, { 2.8F, 7.3F, 13.3F } },
  { "keezen", { 3.9F, 9.8F, 20.5F }, { 2.1F, 6.4F, 12.5F } },
  { "dog", { 4.8F, 13.8F, 28.4F }, { 2.8F, 6.8F, 13.9F } },
  { "partners", { 2.5F, 5.8F, 11.3F }, { 2.5F, 5.8F, 11.3F } },
};
/* clang-format on */

static const float *
get_thresholds (const CauriRules *rules)
{
  const Scale *scale = &scales[0];

  for (gsize i = 0; i < G_N_ELEMENTS (scales); i++)
    if (g_str_equal (scales[i].game, rules->preset->id))
      scale = &scales[i];

  return rules->n_seats == 2 ? scale->duel : scale->table;
}

CauriGrade
cauri_grade_from_loss (const CauriRules *rules, double loss)
{
  const float *thresholds = get_thresholds (rules);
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
