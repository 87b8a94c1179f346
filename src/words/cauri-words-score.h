/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

/* The score of a sitting or a match. @winners is as in cauri-score.h. The caller frees the text. */

#include "cauri-wording.h"

G_BEGIN_DECLS

/* "First to 3 wins", or "A single game". */
char *cauri_words_dup_match (int wins);
/* "Wins so far", "First to 3 wins" or "Ana wins the match!" */
char *cauri_words_dup_score_title (const CauriWording *wording, unsigned winners);
/* "Ana 2 · Bruno 1", with the leader first. Partners with the same score stand together. */
char *cauri_words_dup_score (const CauriWording *wording, unsigned winners);

G_END_DECLS
