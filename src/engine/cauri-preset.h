/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "cauri-options.h"

/* A game as it is offered: a family of rules and a value for each of its options. */
typedef struct
{
  const char *id;
  const char *name;     /* a message id */
  const char *duo_name; /* a message id for the game of two, or NULL if it has no name of its own */
  CauriFamily family;
  int min_seats;
  int max_seats;
  CauriOptions options;
} CauriPreset;

/* NULL once @index is past the last. The first is the default game. */
const CauriPreset *cauri_preset_nth (int index);
/* NULL if there is no such game. */
const CauriPreset *cauri_preset_find (const char *id);
/* The message id of the game's name at a table of @n_seats. */
const char *cauri_preset_get_name (const CauriPreset *preset, int n_seats);
