/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

/* How people have done, over the history's array of CauriSummary. Each game counts once. */

#include "cauri-summary.h"

G_BEGIN_DECLS

/* Of finished games that people played against computer players. */
typedef struct
{
  guint played;
  guint won;
  guint marked; /* of those played */
  double par;   /* the wins to expect if all sides were equal */
} CauriWins;

/* Only games of @preset, and whose strongest opponent was @opponent. Either may be NULL for all. */
CauriWins cauri_statistics_count_wins (const GArray *games,
                                       const CauriPreset *preset,
                                       const CauriPlayer *opponent);
/* The CauriErrors of each rated game that had a real decision, oldest first. @preset may be NULL.
 */
GArray *cauri_statistics_dup_errors (const GArray *games, const CauriPreset *preset);
/* The chance lost per decision in the @length games of @errors before @end, or in as many as there
 * are. */
double cauri_statistics_get_rate (const GArray *errors, guint end, guint length);
/* How many games have yet to get their error rate. */
guint cauri_statistics_count_unrated (const GArray *games);

G_END_DECLS
