/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "cauri-layout.h"
#include "cauri-style.h"

G_BEGIN_DECLS

/* The empty board as a standalone SVG document, CAURI_BOARD_SIZE square. It has no words, fonts or
 * filters. Free it with g_free(). */
char *cauri_board_art_dup_svg (const CauriLayout *layout, CauriStyle style);

G_END_DECLS
