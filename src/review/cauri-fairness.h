/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

/* Each player's throws against what fair dice or cowries give.
 *
 * Fair throws put any count of a report outside its range with a chance below 1 in
 * CAURI_FAIRNESS_ODDS. That holds for all players and faces together, and for all time: it does
 * not grow if the report is looked at after every throw. */

#include "cauri-summary.h"

G_BEGIN_DECLS

#define CAURI_FAIRNESS_ODDS 100

typedef struct
{
  guint count;
  double expected;
  guint low; /* the range includes both ends */
  guint high;
} CauriFaceCount;

typedef struct
{
  CauriSeatSummary who; /* without its faces */
  int n_shells;         /* 0 for dice */
  int n_faces;
  guint n_throws; /* of single dice, or of all the cowries at once */
  CauriFaceCount faces[CAURI_MAX_FACES];
  int unusual_face; /* the one that is furthest outside its range, or -1 */
} CauriThrower;

/* Works out all but @who from @counts, one for each face. @share is the part of the chance of a
 * false alarm that this thrower may take: the shares in a report add up to 1 at most. */
void cauri_thrower_judge (CauriThrower *self, int n_shells, const guint *counts, double share);

/* A report is an array of CauriThrower, one for each who has thrown. The draws of a game with
 * CAURI_HELP_FORESIGHT are left out. To leave out only those that were foreseen would bend the
 * rest, since people undo after a bad throw. */

/* By seat. */
GArray *cauri_fairness_of_game (const CauriSummary *game, CauriSource source);
/* Of the history's @games and the one in play, each game once: people by name, computer players by
 * level. Draws from a chosen seed are left out too, since a seed that is typed
 * twice gives the same throws twice. */
GArray *
cauri_fairness_of_all (const GArray *games, const CauriSummary *current, CauriSource source);
/* The first thrower of @report with a count outside its range, or NULL. */
const CauriThrower *cauri_fairness_find_unusual (const GArray *report);

G_END_DECLS
