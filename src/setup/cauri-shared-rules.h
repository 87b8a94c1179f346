/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

/* Rules that several owners share, on any thread. Whoever keeps a state beyond a call keeps a
 * reference to its rules, so a state is copied by assignment and nothing is pointed anew. */

#include "cauri-setup.h"

G_BEGIN_DECLS

const CauriRules *cauri_rules_new (const CauriSetup *setup);

/* Only for rules from cauri_rules_new(), as those of every record and table are. */
const CauriRules *cauri_rules_ref (const CauriRules *self);
void cauri_rules_unref (const CauriRules *self);

/* A copy of @view on the heap, which keeps its rules alive. */
CauriView *cauri_view_copy (const CauriView *view);
void cauri_view_free (CauriView *self);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (CauriView, cauri_view_free)

G_END_DECLS
