/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

/* Chance that anyone can check: every number follows from the game's seed by SHA-256. */

#include <glib.h>

G_BEGIN_DECLS

typedef struct
{
  const char *seed; /* borrowed */
  guint64 n_draws;  /* made so far, and so the number of the next */
} CauriDice;

/* A CauriDrawFunc, for a CauriDice. Draw k is the first 8 bytes of SHA-256("SEED:k"), read
 * big-endian, modulo @n. */
unsigned cauri_dice_draw (unsigned n, void *dice);
/* The 8 bytes of the next draw, which is not made. */
guint64 cauri_dice_peek (const CauriDice *self);

/* What a computer player is given for the decision after @step steps: the first 8 bytes of
 * SHA-256("SEED:ai:step"). It tells nothing of the draws. */
guint64 cauri_dice_get_player_seed (const char *seed, guint step);

/* 32 hex digits from the operating system. */
char *cauri_dice_dup_fresh_seed (void);

G_END_DECLS
