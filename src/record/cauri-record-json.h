/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

/* The members that a saved game shares with the protocol's requests. */

#include "cauri-record.h"
#include "json/cauri-json.h"

G_BEGIN_DECLS

/* Sets the house rules that the member "rules" names. In a record, whose format is @version, an
 * unknown key is passed over unless it could be a missing one misspelt. Elsewhere @version is 0. */
gboolean
cauri_record_read_rules (const json_t *object, int version, CauriSetup *setup, GError **error);
/* Reads the member "hands": an array of cards for each seat. */
gboolean cauri_record_read_hands (const json_t *object,
                                  const CauriRules *rules,
                                  CauriHand *hands,
                                  GError **error);
/* A new game of @setup that begins as the optional members "turn", "pawns" and "hands" say. */
CauriRecord *
cauri_record_read_start (const json_t *object, const CauriSetup *setup, GError **error);

/* As a string, in the notation of saved games. */
json_t *cauri_step_to_json (const CauriStep *self, const CauriRules *rules);

G_END_DECLS
