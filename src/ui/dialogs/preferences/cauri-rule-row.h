/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <adwaita.h>

#include "setup/cauri-draft.h"

G_BEGIN_DECLS

/* One house rule: a switch, or a choice of several values. */
#define CAURI_TYPE_RULE_ROW (cauri_rule_row_get_type ())
G_DECLARE_FINAL_TYPE (CauriRuleRow, cauri_rule_row, CAURI, RULE_ROW, GtkListBoxRow)

GtkWidget *cauri_rule_row_new (CauriDraft *draft, const CauriOption *option);
/* Whether each word of @search begins a word of the rule, its values or its topic. */
gboolean cauri_rule_row_matches (CauriRuleRow *self, const char *search);
/* For a click anywhere on the row. Only the row of a switch is activatable. */
void cauri_rule_row_flip (CauriRuleRow *self);

G_END_DECLS
