/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

/* How each person has done, over the history's array of CauriSummary. Only finished games count,
 * and each once. */

#include "cauri-summary.h"

G_BEGIN_DECLS

/* Who played a seat, the same from game to game. A plain value. */
typedef struct
{
  const CauriPlayer *player; /* a computer player goes by its level alone; NULL for a person */
  const char *name;          /* as in CauriSeatSummary */
  const char *key;
  int hue; /* of a person without a name who played with other people; else -1 */
} CauriPerson;

CauriPerson cauri_person_at (const CauriSummary *game, CauriSeat seat);
gboolean cauri_person_equal (const CauriPerson *a, const CauriPerson *b);
/* The name, the level or the colour; or "You", for one who played alone and gave no name. */
const char *cauri_person_get_label (const CauriPerson *self);

/* Which games to count. */
typedef struct
{
  const CauriPreset *preset;   /* or NULL for all */
  const CauriPlayer *opponent; /* the strongest computer player on another side, or NULL for any */
  gboolean with_assisted;
} CauriSelection;

typedef struct
{
  guint played;
  guint won;
  double par; /* the wins to expect if all sides were equal */
} CauriWins;

typedef struct
{
  CauriWins wins;
  CauriWins assisted; /* of the games that the selection leaves out just for their marks */
  guint captures;
  guint pawns_lost;
  guint n_rated;
  double luck; /* of the rated games together */
} CauriCareer;

/* What one person has had to do with another, or with a level. */
typedef struct
{
  CauriPerson other;
  CauriWins together; /* as partners */
  guint ahead;        /* the games that ended with the person in a better place than the other */
  guint behind;
} CauriRelation;

/* The CauriPerson of each who has played @preset, or with NULL any game. The keenest comes first,
 * and each has the name that they last typed. */
GArray *cauri_statistics_dup_people (const GArray *games, const CauriPreset *preset);
CauriCareer
cauri_statistics_sum (const GArray *games, const CauriPerson *person, CauriSelection selection);
/* An array of CauriRelation, with those who were met most often first. */
GArray *cauri_statistics_dup_relations (const GArray *games,
                                        const CauriPerson *person,
                                        CauriSelection selection);
/* The partner with whom most was won above par, or NULL if nothing was won with any. */
const CauriRelation *cauri_statistics_find_best_partner (const GArray *relations);

/* The CauriErrors of each rated game in which the person had a real decision, oldest first.
 * They are those that today's analysis found or, with @earlier, those that another did. */
GArray *cauri_statistics_dup_errors (const GArray *games,
                                     const CauriPerson *person,
                                     CauriSelection selection,
                                     gboolean earlier);
/* The chance lost per decision in the @length games of @errors before @end, or in as many as there
 * are. */
double cauri_statistics_get_rate (const GArray *errors, guint end, guint length);
/* How many games have yet to be rated. */
guint cauri_statistics_count_unrated (const GArray *games);

G_END_DECLS
