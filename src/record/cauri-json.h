/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

/* Strict reading, and writing, of the JSON that records and the protocol share. */

#include <json-glib/json-glib.h>

#include "cauri-json-check.h"
#include "cauri-record.h"

G_BEGIN_DECLS

/* @text must be one object. Its tree may take a hundred times its length, so limit that first. */
JsonObject *cauri_json_parse (const char *text, gsize length, GError **error);

/* Each refuses a @node that is NULL or of another type, calling it @name. The results are
 * borrowed. */
const char *cauri_json_to_string (JsonNode *node, const char *name, GError **error);
JsonObject *cauri_json_to_object (JsonNode *node, const char *name, GError **error);
gboolean
cauri_json_to_int (JsonNode *node, const char *name, int min, int max, int *value, GError **error);

/* The same for a member, which must be there. */
const char *cauri_json_get_string (JsonObject *object, const char *key, GError **error);
JsonArray *cauri_json_get_array (JsonObject *object, const char *key, GError **error);
gboolean cauri_json_get_int (
  JsonObject *object, const char *key, int min, int max, int *value, GError **error);

/* Sets the house rules that the member "rules" names. In a record, whose format is @version, an
 * unknown key is passed over unless it could be a missing one misspelt. Elsewhere @version is 0. */
gboolean cauri_json_get_rules (JsonObject *object, int version, CauriSetup *setup, GError **error);
/* Reads the member "hands": an array of cards for each seat. */
gboolean cauri_json_get_hands (JsonObject *object,
                               const CauriRules *rules,
                               CauriHand *hands,
                               GError **error);
/* A game of @setup that begins as the members "turn", "pawns" and "hands" say, if they are there.
 */
CauriRecord *cauri_json_start_record (JsonObject *object, const CauriSetup *setup, GError **error);

/* @text is UTF-8. */
void cauri_json_append_string (GString *json, const char *text);
/* A chance, or a difference of chances, to six decimals. */
void cauri_json_append_chance (GString *json, double chance);
/* The member @key, after a comma: an array of @count of those. */
void cauri_json_append_chances (GString *json, const char *key, const float *chances, int count);
void cauri_json_append_hands (GString *json, const CauriHand *hands, int n_seats);

G_END_DECLS
