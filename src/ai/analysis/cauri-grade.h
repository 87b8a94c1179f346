/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

/* How bad a move is, by the winning chance that it gives away. */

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

/* The computer's levels that a person's play is compared with. */
typedef enum
{
  CAURI_RANK_BEGINNER,
  CAURI_RANK_STEADY,
  CAURI_RANK_STRONG,
  CAURI_RANK_EXPERT,
  CAURI_N_RANKS,
} CauriRank;

/* The id of that computer player. */
const char *cauri_rank_get_id (CauriRank rank);
/* The one whose loss per real decision is nearest to @rate. */
CauriRank cauri_rank_from_rate (const CauriRules *rules, double rate);

/* @loss is a chance, from 0 to 1. docs/coach.md tells where the thresholds come from. */
CauriGrade cauri_grade_from_loss (const CauriRules *rules, double loss);
/* "blunder", never translated. */
const char *cauri_grade_get_id (CauriGrade grade);
/* "Blunder", in the player's language. */
const char *cauri_grade_get_name (CauriGrade grade);

G_END_DECLS
