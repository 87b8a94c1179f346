/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "ai/analysis/cauri-motive.h"

G_BEGIN_DECLS

/* One or two whole sentences in the player's language, as plain text. */
char *cauri_motive_dup_text (const CauriMotive *motive);

G_END_DECLS
