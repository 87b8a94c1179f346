/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "cauri-settings.h"

G_BEGIN_DECLS

/* The next game, as the pages of the preferences share it. It is one's own setup or a copy of a
 * saved table, and a change to the one leaves the other alone. "changed" is emitted at each. */
#define CAURI_TYPE_DRAFT (cauri_draft_get_type ())
G_DECLARE_FINAL_TYPE (CauriDraft, cauri_draft, CAURI, DRAFT, GObject)

CauriDraft *cauri_draft_new (GSettings *settings);

GSettings *cauri_draft_get_settings (CauriDraft *self);
const CauriSetup *cauri_draft_get_setup (CauriDraft *self);
const CauriRules *cauri_draft_get_rules (CauriDraft *self);
gboolean cauri_draft_is_at_table (CauriDraft *self);
/* One's own seats, with one's house rules for @preset. Their number may not suit it. */
CauriSetup cauri_draft_get_own_setup (CauriDraft *self, const CauriPreset *preset);

/* Goes over to a table or to one's own setup, and stores it. */
void cauri_draft_choose (CauriDraft *self, const CauriSetup *setup, gboolean is_table);
/* Changes and stores whichever was chosen. */
void cauri_draft_set_setup (CauriDraft *self, const CauriSetup *setup);
/* The same for what is being typed: it is stored with the next change, or when it is applied. */
void cauri_draft_set_setup_delayed (CauriDraft *self, const CauriSetup *setup);
void cauri_draft_apply (CauriDraft *self);

/* Calls @refresh with @object and @self, now and after each change, for as long as @object lives.
 */
void cauri_draft_follow (CauriDraft *self, GCallback refresh, gpointer object);

/* How many options differ from the preset. */
int cauri_draft_count_changes (CauriDraft *self);
/* Why the teams that were asked for cannot be had, or NULL. Translated. */
const char *cauri_draft_get_teams_note (CauriDraft *self);
/* Whether this mix of rules is known to make games that all but never end. */
gboolean cauri_draft_is_very_slow (CauriDraft *self);

G_END_DECLS
