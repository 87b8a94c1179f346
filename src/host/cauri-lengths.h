/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

/* How long a game usually lasts, found by playing it: with its very rules, number of players and
 * seats of people. docs/playing.md gives the method. */

#include "setup/cauri-setup.h"

G_BEGIN_DECLS

enum
{
  CAURI_LENGTH_UNKNOWN = 0,
  CAURI_LENGTH_ENDLESS = 10 * 60, /* or any longer */
};

/* In minutes at normal speed, rounded as a person would, and the same each time. Safe on any
 * thread. */
int cauri_length_measure (const CauriSetup *setup);

/* Remembers lengths, and measures one at a time on a worker. "measured" is emitted after each. */
#define CAURI_TYPE_LENGTHS (cauri_lengths_get_type ())
G_DECLARE_FINAL_TYPE (CauriLengths, cauri_lengths, CAURI, LENGTHS, GObject)

CauriLengths *cauri_lengths_new (void);
/* If this gives CAURI_LENGTH_UNKNOWN, ask again at each "measured". */
int cauri_lengths_get (CauriLengths *self, const CauriSetup *setup);

/* "About 35 min", or NULL for CAURI_LENGTH_UNKNOWN. */
char *cauri_length_dup_text (int minutes);

G_END_DECLS
