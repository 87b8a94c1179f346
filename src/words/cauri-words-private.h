/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "cauri-words.h"

G_BEGIN_DECLS

/* "26", "Base", "Lane 3": for lists and choices. */
char *cauri_words_dup_short_cell (CauriCell cell);

G_END_DECLS
