/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "cauri-json.h"

#include <glib/gi18n.h>

#include "cauri-step.h"
#include "text/cauri-text.h"

JsonObject *
cauri_json_parse (const char *text, gsize length, GError **error)
{
  g_autoptr (JsonParser) parser = json_parser_new ();
  JsonNode *root;

  if (!cauri_json_check (text, length, NULL, error) ||
      !json_parser_load_from_data (parser, text, (gssize) length, error))
    return NULL;

  root = json_parser_get_root (parser);
  if (root == NULL || !JSON_NODE_HOLDS_OBJECT (root))
    {
      cauri_refuse (error, _ ("A JSON object was expected"));
      return NULL;
    }

  return json_node_dup_object (root);
}

static gboolean
check_type (JsonNode *node, const char *name, GType type, GError **error)
{
  CauriExcerpt quoted;

  if (node != NULL && json_node_get_value_type (node) == type)
    return TRUE;

  quoted = cauri_text_excerpt (name);
  if (node == NULL)
    return cauri_refuse (error, _ ("“%s” is missing"), quoted.text);

  if (type == G_TYPE_STRING)
    return cauri_refuse (error, _ ("“%s” must be a string"), quoted.text);

  if (type == G_TYPE_INT64)
    return cauri_refuse (error, _ ("“%s” must be a whole number"), quoted.text);

  if (type == JSON_TYPE_ARRAY)
    return cauri_refuse (error, _ ("“%s” must be an array"), quoted.text);

  return cauri_refuse (error, _ ("“%s” must be an object"), quoted.text);
}

const char *
cauri_json_to_string (JsonNode *node, const char *name, GError **error)
{
  return check_type (node, name, G_TYPE_STRING, error) ? json_node_get_string (node) : NULL;
}

static JsonArray *
to_array (JsonNode *node, const char *name, GError **error)
{
  return check_type (node, name, JSON_TYPE_ARRAY, error) ? json_node_get_array (node) : NULL;
}

JsonObject *
cauri_json_to_object (JsonNode *node, const char *name, GError **error)
{
  return check_type (node, name, JSON_TYPE_OBJECT, error) ? json_node_get_object (node) : NULL;
}

gboolean
cauri_json_to_int (JsonNode *node, const char *name, int min, int max, int *value, GError **error)
{
  long long number;

  if (!check_type (node, name, G_TYPE_INT64, error))
    return FALSE;

  number = json_node_get_int (node);
  if (number < min || number > max)
    {
      /* Translators: a key, its least and greatest value, and the value that was given. */
      cauri_refuse (error, _ ("“%s” must be from %d to %d, not %lld"), name, min, max, number);
      return FALSE;
    }

  *value = (int) number;

  return TRUE;
}

const char *
cauri_json_get_string (JsonObject *object, const char *key, GError **error)
{
  return cauri_json_to_string (json_object_get_member (object, key), key, error);
}

JsonArray *
cauri_json_get_array (JsonObject *object, const char *key, GError **error)
{
  return to_array (json_object_get_member (object, key), key, error);
}

static JsonObject *
get_object (JsonObject *object, const char *key, GError **error)
{
  return cauri_json_to_object (json_object_get_member (object, key), key, error);
}

gboolean
cauri_json_get_int (
  JsonObject *object, const char *key, int min, int max, int *value, GError **error)
{
  return cauri_json_to_int (json_object_get_member (object, key), key, min, max, value, error);
}

static gboolean
has_every_option (JsonObject *rules, CauriFamily family, int version)
{
  const CauriOption *option;

  for (int i = 0; (option = cauri_option_nth (family, i)) != NULL; i++)
    if (cauri_option_get_version (option) <= version &&
        !json_object_has_member (rules, option->key))
      return FALSE;

  return TRUE;
}

gboolean
cauri_json_get_rules (JsonObject *object, int version, CauriSetup *setup, GError **error)
{
  JsonObject *rules = get_object (object, "rules", error);
  CauriFamily family = setup->preset->family;
  g_autoptr (GList) keys = rules != NULL ? json_object_get_members (rules) : NULL;

  for (GList *key = keys; key != NULL; key = key->next)
    {
      const char *value;

      if (version > 0 && cauri_option_find (family, key->data) == NULL &&
          has_every_option (rules, family, version))
        continue;

      value = cauri_json_get_string (rules, key->data, error);
      if (value == NULL || !cauri_setup_set_rule (setup, key->data, value, error))
        return FALSE;
    }

  return rules != NULL;
}

static gboolean
read_hand (JsonNode *node, const CauriRules *rules, CauriHand *hand, GError **error)
{
  JsonArray *cards = to_array (node, "hands[]", error);

  if (cards == NULL)
    return FALSE;

  *hand = (CauriHand){ 0 };
  for (guint i = 0; i < json_array_get_length (cards); i++)
    {
      const char *name =
        cauri_json_to_string (json_array_get_element (cards, i), "hands[][]", error);

      if (name == NULL || !cauri_hand_add_named (hand, rules, name, error))
        return FALSE;
    }

  return TRUE;
}

gboolean
cauri_json_get_hands (JsonObject *object, const CauriRules *rules, CauriHand *hands, GError **error)
{
  JsonArray *array = cauri_json_get_array (object, "hands", error);

  if (array == NULL || !cauri_hands_check_count (rules, json_array_get_length (array), error))
    return FALSE;

  for (CauriSeat seat = 0; seat < rules->n_seats; seat++)
    if (!read_hand (json_array_get_element (array, seat), rules, &hands[seat], error))
      return FALSE;

  return TRUE;
}

CauriRecord *
cauri_json_start_record (JsonObject *object, const CauriSetup *setup, GError **error)
{
  CauriHand hands[CAURI_MAX_SEATS] = { 0 };
  CauriStart start = { 0 };

  if (json_object_has_member (object, "turn") &&
      !cauri_json_get_int (object, "turn", 0, setup->n_seats - 1, &start.first, error))
    return NULL;

  if (json_object_has_member (object, "pawns"))
    {
      start.pawns = cauri_json_get_string (object, "pawns", error);
      if (start.pawns == NULL)
        return NULL;
    }

  if (json_object_has_member (object, "hands"))
    {
      CauriRules rules;

      cauri_rules_init (&rules, setup->preset, &setup->options, setup->n_seats);
      if (!cauri_json_get_hands (object, &rules, hands, error))
        return NULL;

      start.hands = hands;
    }

  return cauri_record_new_full (setup, &start, error);
}

void
cauri_json_append_string (GString *json, const char *text)
{
  g_string_append_c (json, '"');
  for (const char *p = text; *p != '\0'; p = g_utf8_next_char (p))
    {
      gunichar c = g_utf8_get_char (p);

      if (c == '"' || c == '\\')
        g_string_append_printf (json, "\\%c", *p);
      else if (c < ' ' || (c >= 0x7f && c < 0xa0))
        g_string_append_printf (json, "\\u%04x", c);
      else
        g_string_append_unichar (json, c);
    }
  g_string_append_c (json, '"');
}

void
cauri_json_append_chance (GString *json, double chance)
{
  char text[G_ASCII_DTOSTR_BUF_SIZE];

  g_string_append (json, g_ascii_formatd (text, sizeof text, "%.6f", chance));
}

void
cauri_json_append_chances (GString *json, const char *key, const float *chances, int count)
{
  g_string_append_printf (json, ",\"%s\":[", key);
  for (int i = 0; i < count; i++)
    cauri_json_append_chance (g_string_append (json, i > 0 ? "," : ""), chances[i]);

  g_string_append_c (json, ']');
}

void
cauri_json_append_hands (GString *json, const CauriHand *hands, int n_seats)
{
  g_string_append_c (json, '[');
  for (CauriSeat seat = 0; seat < n_seats; seat++)
    {
      g_string_append (json, seat > 0 ? ",[" : "[");
      for (int i = 0; i < hands[seat].n_cards; i++)
        {
          g_string_append (json, i > 0 ? "," : "");
          cauri_json_append_string (json, cauri_card_get_name (hands[seat].cards[i]).text);
        }
      g_string_append_c (json, ']');
    }
  g_string_append_c (json, ']');
}
