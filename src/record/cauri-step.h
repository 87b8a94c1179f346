/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

/* A step as a line of a record, and the checks on steps that come from outside. */

#include "cauri-record.h"

G_BEGIN_DECLS

/* As in "throw 5" or "play 5: 0 walk 10 15 5". */
void cauri_step_append_text (const CauriStep *self, const CauriRules *rules, GString *text);
/* Reads the kind and what was thrown, dealt or played. Whether that is legal is not asked. */
gboolean
cauri_step_parse (CauriStep *self, const CauriRules *rules, const char *text, GError **error);

/* Whether @state awaits a step of this kind. */
gboolean cauri_step_check_phase (CauriStepKind kind, const CauriState *state, GError **error);
/* Whether @self could be the next step, whatever the dice say. Fills in the pawns of a move. */
gboolean cauri_step_check (CauriStep *self, const CauriState *state, GError **error);

gboolean cauri_hands_check_count (const CauriRules *rules, guint n_hands, GError **error);
gboolean
cauri_hand_add_named (CauriHand *hand, const CauriRules *rules, const char *name, GError **error);

G_END_DECLS
