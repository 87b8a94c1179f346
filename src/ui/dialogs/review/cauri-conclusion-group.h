/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

/* What a review comes to for one seat, with the way to practise its errors. A habit's row activates
 * the action "review.show" with the index of its costliest step. */

#include <adwaita.h>

#include "review/cauri-review.h"

G_BEGIN_DECLS

#define CAURI_TYPE_CONCLUSION_GROUP (cauri_conclusion_group_get_type ())
G_DECLARE_FINAL_TYPE (CauriConclusionGroup, cauri_conclusion_group, CAURI, CONCLUSION_GROUP, GtkBox)

/* @review is borrowed for as long as the group is shown. */
CauriConclusionGroup *cauri_conclusion_group_new (const CauriReview *review, CauriSeat seat);
/* Call it when more decisions have been judged. */
void cauri_conclusion_group_update (CauriConclusionGroup *self);

G_END_DECLS
