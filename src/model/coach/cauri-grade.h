/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

/* How bad a move is, by the winning chance that it gives away, and chances in words. */

#include <glib.h>

#include "engine/cauri-engine.h"

G_BEGIN_DECLS

/* The tutor stops a move from CAURI_GRADE_MISTAKE on. */
typedef enum
{
  CAURI_GRADE_FINE,
  CAURI_GRADE_DOUBTFUL,
  CAURI_GRADE_MISTAKE,
  CAURI_GRADE_BLUNDER,
  CAURI_N_GRADES,
} CauriGrade;

/* @loss is a chance, from 0 to 1. docs/coach.md tells where the thresholds come from. */
CauriGrade cauri_grade_from_loss (const CauriRules *rules, double loss);
/* "blunder", never translated. */
const char *cauri_grade_get_id (CauriGrade grade);
/* "Blunder", in the player's language. */
const char *cauri_grade_get_name (CauriGrade grade);

/* "31%", in the player's language. What would only round to 0% or 100% reads "<1%" or ">99%". */
char *cauri_chance_dup_text (double chance);
/* "31.4%": for telling moves apart. */
char *cauri_chance_dup_fine_text (double chance);
/* A difference between chances, in points: "3.1" or, with its sign, "+3.1". */
char *cauri_chance_dup_points (double difference, gboolean with_sign);

G_END_DECLS
