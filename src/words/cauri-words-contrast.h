/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

/* The coach's reasons: whole sentences in the player's language, as plain text. Each is NULL where
 * there is nothing to say. */

#include "ai/analysis/cauri-contrast.h"
#include "cauri-wording.h"

G_BEGIN_DECLS

/* Of the better move: "Captures on 62. But it breaks a block." */
char *cauri_words_dup_merit (const CauriWording *wording, const CauriContrast *contrast);
/* Of the worse: "Passes up the capture on 62." */
char *cauri_words_dup_fault (const CauriWording *wording, const CauriContrast *contrast);
/* The same to someone who can still choose: "You can capture on 62." */
char *cauri_words_dup_tip (const CauriWording *wording, const CauriContrast *contrast);

G_END_DECLS
