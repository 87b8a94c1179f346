/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

/* The numbered choices that a person gets in the terminal. */

#include "model/cauri-game.h"

G_BEGIN_DECLS

typedef struct
{
  char *label;
  CauriMove move;
  gboolean whole; /* else @move is the draft for a further menu */
} CauriMenuItem;

/* An array of CauriMenuItem. With a @draft that uses nothing yet, it offers every die and card. A
 * card with too many moves to list is one item, and is then built part by part. */
GArray *cauri_menu_new (CauriGame *game, const CauriMove *draft);

G_END_DECLS
