/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "cauri-chooser.h"

typedef struct
{
  int offer;
  CauriCard card;
} Pointer;

struct _CauriChooser
{
  GObject parent_instance;

  CauriGame *game;
  CauriAsk ask;
  CauriMove begun;
  gboolean has_pawn;
  CauriPart pawn; /* the one picked, if has_pawn: only its colour and from count */
  GArray *ways;   /* CauriMove: begun, with each part that can follow */
  GArray *offers; /* CauriOffer */
  CauriSeat uncovered;
  CauriThrow entered;
  char *interruption;
  Pointer pointed;
  Pointer focused;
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

/* Fills the ways and the offers, which are empty, for the answers given so far. */
CauriAsk cauri_chooser_find_question (CauriChooser *self);
/* Appends @move with each part that can follow. */
void cauri_chooser_add_ways (GArray *ways, const CauriState *state, CauriMove move);
/* A move by @card that has no parts yet. */
CauriMove cauri_chooser_begin_card (CauriChooser *self, CauriCard card);
