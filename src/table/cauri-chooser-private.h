/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "cauri-chooser.h"

typedef struct
{
  int offer;
  CauriCard card;
} Pointer;

#define LAST_DIGIT 9

struct _CauriChooser
{
  GObject parent_instance;

  CauriTable *table;
  CauriAsk ask;
  CauriMove begun;
  GArray *ways;   /* CauriMove: begun, with each part that can follow */
  GArray *picked; /* CauriMove: those of the ways that a pawn or a click has left, or none */
  GArray *offers; /* CauriOffer */
  CauriThrow entered;
  char *interruption;
  Pointer pointed;
  Pointer focused;

  CauriSeat playing; /* only while a move is handed to the game: whose it is */
  CauriSeat mover;   /* the person whose move is being shown and who acts again, or CAURI_NO_SEAT */
  gboolean has_kept;
  CauriMove kept;                 /* with a uses of 0, a throw */
  CauriPart numbered[LAST_DIGIT]; /* the pawns that last had digits, in order */
  int n_numbered;
};

static const Pointer no_pointer = { -1, CAURI_CARD_NONE };

static inline const CauriPart *
last_part (const CauriMove *move)
{
  return &move->parts[move->n_parts - 1];
}

static inline gboolean
is_same_pawn (const CauriPart *a, const CauriPart *b)
{
  return a->colour == b->colour && a->from == b->from;
}

static inline const CauriMove *
way_at (GArray *ways, guint index)
{
  return &g_array_index (ways, CauriMove, index);
}

/* Asks anew, for the answers given so far. */
void cauri_chooser_update (CauriChooser *self);
/* Plays @move, or begins a seven with it. By value, since that clears the chooser's arrays. */
void cauri_chooser_go_on_with (CauriChooser *self, CauriMove move);
/* Appends the ways of the pawn of @part. */
void cauri_chooser_list_ways_of (CauriChooser *self, const CauriPart *part, GArray *ways);
/* Says why the pawn cannot move. */
void cauri_chooser_refuse_pawn (CauriChooser *self, CauriSeat colour, int pawn);
/* Keeps @move for the coming question, unless an earlier answer is kept. */
void cauri_chooser_keep (CauriChooser *self, const CauriMove *move);
/* Gives the answer that was kept, once there is a question. */
void cauri_chooser_give_kept (CauriChooser *self);
/* Whether the board must show nothing of the hand, since others see it and no card is picked. */
gboolean cauri_chooser_is_secret (CauriChooser *self);
/* Fills the ways and the offers, which are empty, for the answers given so far. */
CauriAsk cauri_chooser_find_question (CauriChooser *self);
/* Appends @move with each part that can follow. */
void cauri_chooser_add_ways (GArray *ways, const CauriState *state, CauriMove move);
/* A move by @card that has no parts yet. */
CauriMove cauri_chooser_begin_card (CauriChooser *self, CauriCard card);
