/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

/* A whole game: how it was set up, every step since, and the state that they lead to.
 * docs/records.md describes its file. */

#include <gio/gio.h>

#include "cauri-dice.h"
#include "setup/cauri-shared-rules.h"
#include "text/cauri-error.h"

G_BEGIN_DECLS

#define CAURI_RECORD_VERSION 2 /* the newest; each game is written in the lowest that holds it */
#define CAURI_RECORD_SUFFIX ".cauri"
#define CAURI_MAX_RECORD_BYTES (64 << 20)
#define CAURI_MAX_HEAD_BYTES (256 << 10) /* all of a record but its steps */
#define CAURI_MAX_STEPS 2000000
#define CAURI_MAX_MARKS 64
#define CAURI_GAME_ID_DIGITS 16

/* Marks of assistance. Any other short word will do, and unknown ones in a file are kept. */
#define CAURI_MARK_TAKEOVER "takeover" /* a person took a seat from a computer */
#define CAURI_MARK_HANDOVER "handover" /* a computer took a seat from anybody */
#define CAURI_MARK_UNDO "undo"
#define CAURI_MARK_HINT "hint"
#define CAURI_MARK_DANGER "danger"
#define CAURI_MARK_TUTOR "tutor"
#define CAURI_MARK_REVIEW "review" /* reviewed before its end, or played on from a review */
#define CAURI_MARK_CHOSEN_SEED "chosen-seed"
#define CAURI_MARK_REVEALED_SEED "revealed-seed"

typedef enum
{
  CAURI_STEP_THROW,
  CAURI_STEP_DEAL,
  CAURI_STEP_MOVE,
} CauriStepKind;

typedef struct
{
  guint8 kind;    /* a CauriStepKind */
  guint8 seat;    /* who threw or moved, or leads the deal */
  bool given;     /* a throw or deal that was not drawn, and so cannot be verified */
  bool by_person; /* a throw or move made while a person held the seat */
  union
  {
    CauriThrow thrown;
    CauriHand hands[CAURI_MAX_SEATS];
    CauriMove move;
  };
} CauriStep;

/* How a game begins, if not in the usual way. */
typedef struct
{
  CauriSeat first;
  const char *pawns;      /* a position, or NULL */
  const CauriHand *hands; /* one for each seat, as for cauri_start_with_hands(), or NULL */
} CauriStart;

/* Who plays from a device of their own. */
typedef struct
{
  bool invited;   /* anybody has been, in this game */
  bool late;      /* the game began before that, so its host may know the seed */
  unsigned seats; /* a bit for each seat that is a guest's, or open to one */
} CauriGuests;

typedef struct _CauriRecord CauriRecord;

/* A new game, with an id of its own. Its starter is drawn now, if that is left to the lot, and an
 * empty seed is replaced by a fresh one. */
CauriRecord *cauri_record_new (const CauriSetup *setup);
/* The same for a setup that a person typed: if it has a seed, the game is marked as chosen, and
 * seat 0 starts in place of the lot. */
CauriRecord *cauri_record_new_typed (const CauriSetup *setup);
/* Refuses a start that cannot be. */
CauriRecord *
cauri_record_new_full (const CauriSetup *setup, const CauriStart *start, GError **error);
/* Cheap however long the game, since the two share their past. The copy may go to another thread.
 */
CauriRecord *cauri_record_copy (const CauriRecord *self);
void cauri_record_free (CauriRecord *self);

/* Loading replays the game through the rules and its own dice. @text is UTF-8, and a file may
 * also be UTF-16. The errors of a file name it. */
CauriRecord *cauri_record_parse (const char *text, gsize length, GError **error);
CauriRecord *cauri_record_load (GFile *file, GError **error);
GBytes *cauri_record_to_bytes (const CauriRecord *self);
/* The same for a file: a game that could not be opened again, being past a limit, is refused. */
GBytes *cauri_record_dup_contents (const CauriRecord *self, GError **error);
/* Replaces the file whole or not at all. */
gboolean cauri_record_save (const CauriRecord *self, GFile *file, GError **error);

/* The same on a worker thread. What is saved is the record as it is at the call. */
void cauri_record_load_async (GFile *file,
                              GCancellable *cancellable,
                              GAsyncReadyCallback callback,
                              gpointer user_data);
CauriRecord *cauri_record_load_finish (GAsyncResult *result, GError **error);
void cauri_record_save_async (const CauriRecord *self,
                              GFile *file,
                              GAsyncReadyCallback callback,
                              gpointer user_data);
gboolean cauri_record_save_finish (GAsyncResult *result, GError **error);

/* Hex digits that stay with the game through undo, saving and loading. */
const char *cauri_record_get_id (const CauriRecord *self);
/* With the seats as they are played now, the seat that started, and the seed. */
const CauriSetup *cauri_record_get_setup (const CauriRecord *self);
const CauriRules *cauri_record_get_rules (const CauriRecord *self);
const CauriState *cauri_record_get_state (const CauriRecord *self);
const char *cauri_record_get_seed (const CauriRecord *self);
/* Whether the seed is marked as chosen, or is plainly not one from the operating system. */
gboolean cauri_record_has_chosen_seed (const CauriRecord *self);
/* The seed's SHA-256, as 64 hex digits. */
const char *cauri_record_get_seed_hash (const CauriRecord *self);
/* The seed for a computer player's decision in the present state. */
guint64 cauri_record_get_player_seed (const CauriRecord *self);

guint cauri_record_get_n_steps (const CauriRecord *self);
/* Borrowed until the record changes. */
const CauriStep *cauri_record_get_step (const CauriRecord *self, guint index);
/* How many throws and deals were given, counting hands given at the start. */
guint cauri_record_count_given (const CauriRecord *self);

/* Does nothing if the record has that mark, or CAURI_MAX_MARKS others. */
void cauri_record_add_mark (CauriRecord *self, const char *mark);
/* Adds all that @other has, and returns whether any was new. If @other is still being played with
 * guests, they come too. */
gboolean cauri_record_add_marks_of (CauriRecord *self, const CauriRecord *other);
/* In the order that they were added, ending with NULL. */
const char *const *cauri_record_get_marks (const CauriRecord *self);
gboolean cauri_record_has_mark (const CauriRecord *self, const char *mark);
/* Whether it has any mark. */
gboolean cauri_record_is_assisted (const CauriRecord *self);

/* Hands a seat to a computer player, or with NULL to a person, from the next step on. */
void cauri_record_set_player (CauriRecord *self, CauriSeat seat, const CauriPlayer *player);

/* @name has been through cauri_setup_set_name(). */
void cauri_record_set_name (CauriRecord *self, CauriSeat seat, const char *name);

/* Only people's seats can be guests'. A rewound game has none. */
CauriGuests cauri_record_get_guests (const CauriRecord *self);
void cauri_record_set_guests (CauriRecord *self, CauriGuests guests);

/* Each step must come in its phase and be legal. With NULL for @thrown or @hands, the game draws
 * them. @events may be NULL. */
void cauri_record_throw (CauriRecord *self, const CauriThrow *thrown, CauriEvents *events);
void cauri_record_deal (CauriRecord *self, const CauriHand *hands, CauriEvents *events);
void cauri_record_play (CauriRecord *self, const CauriMove *move, CauriEvents *events);

/* Keeps the first @n_steps, winds the draws back with them and adds CAURI_MARK_UNDO. Seats stay
 * with those who play them now. The cost does not grow with the game. */
void cauri_record_rewind (CauriRecord *self, guint n_steps);
/* Rewinds by one step. FALSE if there is none. */
gboolean cauri_record_undo (CauriRecord *self);

/* A walk through a record, which must not change meanwhile. It needs no freeing. */
typedef struct
{
  const CauriRecord *record;
  guint n_steps; /* made so far */
  CauriState state;
  CauriDice dice;
} CauriReplay;

/* Goes to the moment after @n_steps steps. The cost does not grow with the game. */
void cauri_replay_init (CauriReplay *self, const CauriRecord *record, guint n_steps);
/* Makes the next step and returns it, or NULL at the end. @events may be NULL. */
const CauriStep *cauri_replay_next (CauriReplay *self, CauriEvents *events);

/* How a dialog hands a game to the window. */
typedef void (*CauriPlayFunc) (CauriRecord *owned, gpointer data);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (CauriRecord, cauri_record_free)

G_END_DECLS
