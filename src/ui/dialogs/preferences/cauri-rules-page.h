/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <adwaita.h>

#include "setup/cauri-draft.h"

G_BEGIN_DECLS

/* The house rules of the chosen game, by topic, with a search. */
#define CAURI_TYPE_RULES_PAGE (cauri_rules_page_get_type ())
G_DECLARE_FINAL_TYPE (CauriRulesPage, cauri_rules_page, CAURI, RULES_PAGE, AdwPreferencesPage)

AdwPreferencesPage *cauri_rules_page_new (CauriDraft *draft);

G_END_DECLS
