/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

/* How anyone can work out a throw or a deal from the seed, with sha256sum. */

#include "cauri-record.h"

G_BEGIN_DECLS

typedef struct
{
  guint64 index;  /* the k of "SEED:k" */
  guint64 number; /* the first 16 hex digits of its SHA-256 */
  guint n;
  guint remainder; /* of @number by @n */
  CauriCard card;  /* in a deal, the one at that place in the stock */
} CauriDraw;

typedef struct
{
  CauriStep step;
  guint8 stock[CAURI_N_CARDS]; /* before the deal */
  int n_draws;                 /* all of a throw; of a deal, those of the first hand */
  CauriDraw draws[MAX (CAURI_MAX_HAND, 8)];
} CauriProof;

/* Whether the seed may be shown: the game is over, or its seed was chosen or revealed. */
gboolean cauri_proof_is_open (const CauriRecord *record);
/* How many throws and deals were drawn from the seed. */
guint cauri_proof_count (const CauriRecord *record);
/* For one of those, counted from 0. */
void cauri_proof_init (CauriProof *self, const CauriRecord *record, guint index);

/* Commands for any shell, whatever the seed holds. They show no control character. */
char *cauri_proof_dup_seed_command (const char *seed);
/* A line for each draw. */
char *cauri_proof_dup_command (const CauriProof *self, const char *seed);

G_END_DECLS
