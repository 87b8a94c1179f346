/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

/* Each side's winning chance through a game, as bands that add up to the whole height. Each band
 * bears its side's shape. It is also a slider: a click or a drag picks a moment. */

#include <gtk/gtk.h>

#include "review/cauri-review.h"

G_BEGIN_DECLS

#define CAURI_TYPE_REVIEW_GRAPH (cauri_review_graph_get_type ())
G_DECLARE_FINAL_TYPE (CauriReviewGraph, cauri_review_graph, CAURI, REVIEW_GRAPH, GtkWidget)

/* @review is borrowed for as long as the graph is shown. @position counts steps. */
void cauri_review_graph_set_review (CauriReviewGraph *self,
                                    const CauriReview *review,
                                    GtkAdjustment *position);
/* Flags the steps at these indices, an array of guint, above the bands. */
void cauri_review_graph_set_flags (CauriReviewGraph *self, GArray *indices);

G_END_DECLS
