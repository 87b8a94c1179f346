/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "setup/cauri-setup.h"

G_BEGIN_DECLS

/* Whom sentences are for, and what they can see. A plain value that borrows its pointers. */
typedef struct
{
  const CauriSetup *setup;
  const CauriRules *rules;
  CauriSeat you;       /* the seat that is spoken to, or CAURI_NO_SEAT */
  gboolean spells_out; /* there is no board or picture, so dice, cards and cells are all named */
  bool numbered[CAURI_MAX_TRACK + 1]; /* the cells whose numbers the board shows */
} CauriWording;

/* The same for speech or a terminal. */
static inline CauriWording
cauri_wording_spell_out (CauriWording wording)
{
  wording.spells_out = TRUE;

  return wording;
}

G_END_DECLS
