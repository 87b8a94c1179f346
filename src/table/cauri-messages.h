/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

/* All that passes between the host and a table: updates one way, and intents the other. */

#include "setup/cauri-shared-rules.h"

G_BEGIN_DECLS

/* A jump comes with the events of this many steps before it, which is as far as a table looks
 * back. That is more than a deal or a round has, and fills the log. */
#define CAURI_RECENT_STEPS 300

typedef struct
{
  guint cells_walked;
  guint captures;
  guint pawns_lost;
} CauriSeatFigures;

/* What is told of a game that is over. */
typedef struct
{
  CauriSeatFigures seats[CAURI_MAX_SEATS];
  char help[1024]; /* the help that was taken, in words; empty if none was */
} CauriFigures;

typedef enum
{
  CAURI_UPDATE_JUMP,   /* to another game or moment; the events are past, and are not told */
  CAURI_UPDATE_STEP,   /* the events are those of one step */
  CAURI_UPDATE_STATUS, /* the position is the same, and there are no events */
} CauriUpdateKind;

typedef struct
{
  CauriUpdateKind kind;
  GArray *events; /* CauriEvent, or NULL */

  /* How things stand after the events. */
  guint n_steps;
  CauriSetup setup;      /* without its seed */
  CauriView *view;       /* its seat is CAURI_NO_SEAT if this screen may show no hand */
  unsigned seats;        /* a bit for each seat that plays at this screen */
  unsigned guests;       /* for each that plays from a device of its own, */
  unsigned connected;    /* and for each of those that is heard from */
  gboolean asks;         /* the host waits for this screen to throw, give or move */
  gboolean covers_hands; /* a hand is shown only when its owner asks */
  gboolean real_dice;
  gboolean can_skip;
  gboolean has_figures;
  CauriFigures figures;
} CauriUpdate;

void cauri_update_free (CauriUpdate *self);

typedef enum
{
  CAURI_INTENT_THROW,
  CAURI_INTENT_ENTER_THROW, /* @thrown, as real dice fell */
  CAURI_INTENT_PLAY,        /* @move, listed or built part by part */
  CAURI_INTENT_UNCOVER,
  CAURI_INTENT_COVER,
  /* Help has been shown, which marks the game. */
  CAURI_INTENT_NOTE_HINT,
  CAURI_INTENT_NOTE_DANGER,
  CAURI_INTENT_NOTE_TUTOR,
  /* Only from the host's own table. */
  CAURI_INTENT_SKIP,
  CAURI_INTENT_SET_PLAYER, /* of @seat, to @player or with NULL to a person */
} CauriIntentKind;

typedef struct
{
  CauriIntentKind kind;
  guint
    n_steps; /* that the table knew of, so that an intent which comes late or twice is dropped */
  CauriSeat seat;
  CauriThrow thrown;
  CauriMove move;
  const CauriPlayer *player;
} CauriIntent;

G_DEFINE_AUTOPTR_CLEANUP_FUNC (CauriUpdate, cauri_update_free)

G_END_DECLS
