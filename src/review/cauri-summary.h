/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

/* What the history and the statistics know of a game without opening it. */

#include "ai/analysis/cauri-analysis.h"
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
  const char *key;           /* interned, and the same for every spelling of the name */
  CauriHue hue;
  guint faces[CAURI_N_SOURCES][CAURI_MAX_FACES];

  int side;
  int place;        /* from 1 */
  int cells_walked; /* in either direction, by whichever pawns the seat moved */
  int captures;     /* of other sides' pawns */
  int pawns_lost;   /* of the seat's colours: captured, or sent back to the base */

  CauriErrors errors; /* of a person's decisions in the seat */
  double luck;        /* as in CauriReviewSeat */
} CauriSeatSummary;

/* Sets its key too. */
void cauri_seat_summary_set_name (CauriSeatSummary *self, const char *name);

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
  CauriHelp help;
  CauriSeatSummary seats[CAURI_MAX_SEATS];
  gboolean rated; /* its seats have their luck */
  int analyser;   /* the CAURI_ANALYSIS_VERSION that found their errors, or 0 if none has */
} CauriSummary;

/* Takes time in step with the game's length. It is not rated, and has no time. */
void cauri_summary_init (CauriSummary *self, const CauriRecord *record);
/* Whether it counts, is finished and was played by a person: such games get an error rate. */
gboolean cauri_summary_is_ratable (const CauriSummary *self);
/* Takes the luck, and the errors if those of people have been judged. */
void cauri_summary_rate (CauriSummary *self, const CauriReview *review);
/* Takes the errors and luck of @rated, which is of the same game. */
void cauri_summary_copy_rating (CauriSummary *self, const CauriSummary *rated);
/* A bit for each seat that a person played. */
unsigned cauri_summary_get_people (const CauriSummary *self);
/* The strongest computer player at @seats, a bit for each, or NULL if there is none. */
const CauriPlayer *cauri_summary_find_strongest (const CauriSummary *self, unsigned seats);

G_END_DECLS
