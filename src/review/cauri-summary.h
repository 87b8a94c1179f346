/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

/* What the history and the statistics know of a game without opening it. */

#include "cauri-review.h"
#include "record/cauri-help.h"
#include "record/cauri-line.h"

G_BEGIN_DECLS

/* A die's faces are counted from 0 for the 1; cowries by the number of mouths up. */
#define CAURI_MAX_FACES 8

typedef enum
{
  CAURI_SOURCE_DRAWN,
  CAURI_SOURCE_GIVEN,
  CAURI_N_SOURCES,
} CauriSource;

typedef struct
{
  const CauriPlayer *player; /* whoever made most of its steps; NULL for a person */
  const char *name;          /* interned; printable, and empty if none was typed */
  CauriHue hue;
  guint faces[CAURI_N_SOURCES][CAURI_MAX_FACES];
} CauriSeatSummary;

/* A plain value, copied by assignment. */
typedef struct
{
  CauriLine line;
  gint64 time;     /* when it was put in the history, in seconds since 1970 */
  gboolean counts; /* the one line that stands for its game: the first to finish, or the longest */

  const CauriPreset *preset;
  int n_seats;
  int n_shells;     /* 0 for dice and for cards */
  unsigned winners; /* a bit for each seat */
  unsigned allies;  /* a bit for each seat whose side has a person */
  CauriHelp help;
  CauriSeatSummary seats[CAURI_MAX_SEATS];

  gboolean rated;
  CauriErrors errors; /* of all people together, once it is rated */
} CauriSummary;

/* Takes time in step with the game's length. It is not rated, and has no time. */
void cauri_summary_init (CauriSummary *self, const CauriRecord *record);
/* Whether it counts, is finished and was played by a person: such games get an error rate. */
gboolean cauri_summary_is_ratable (const CauriSummary *self);
/* The strongest computer player on a side without people, or NULL if there is none. */
const CauriPlayer *cauri_summary_get_opponent (const CauriSummary *self);

G_END_DECLS
