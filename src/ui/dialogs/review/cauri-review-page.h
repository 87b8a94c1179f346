/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

/* A review to browse: the board, the graph, the costliest decisions and the players. */

#include <gtk/gtk.h>

#include "review/cauri-review.h"

G_BEGIN_DECLS

/* Its signal "play-on" asks for the game to go on from the moment on show. */
#define CAURI_TYPE_REVIEW_PAGE (cauri_review_page_get_type ())
G_DECLARE_FINAL_TYPE (CauriReviewPage, cauri_review_page, CAURI, REVIEW_PAGE, GtkWidget)

/* Takes @review. */
GtkWidget *cauri_review_page_new (CauriReview *review);
/* Call it when more decisions have been judged. */
void cauri_review_page_update (CauriReviewPage *self);
/* Call it when the page comes into sight. It takes the focus. */
void cauri_review_page_enter (CauriReviewPage *self);
/* A new game that goes on from the moment on show. */
CauriRecord *cauri_review_page_dup_branch (CauriReviewPage *self);

G_END_DECLS
