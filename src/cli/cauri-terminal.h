/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

/* A game played by lines of standard input and output. */

#include "cauri-saver.h"

G_BEGIN_DECLS

/* Returns when the game is over, a person quits or interrupts, or the input ends. */
void cauri_terminal_play (CauriHost *host, CauriSaver *saver);

G_END_DECLS
