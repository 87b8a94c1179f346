/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "cauri-record-json.h"

#include "cauri-step.h"

static gboolean
has_every_option (const json_t *rules, CauriFamily family, int version)
{
  const CauriOption *option;

  for (int i = 0; (option = cauri_option_nth (family, i)) != NULL; i++)
    if (cauri_option_get_version (option) <= version && !cauri_json_has (rules, option->key))
      return FALSE;

  return TRUE;
}

gboolean
cauri_record_read_rules (const json_t *object, int version, CauriSetup *setup, GError **error)
{
  json_t *rules = cauri_json_to_object (json_object_get (object, "rules"), "rules", error);
  CauriFamily family = setup->preset->family;

  for (void *at = json_object_iter (rules); at != NULL; at = json_object_iter_next (rules, at))
    {
      const char *key = json_object_iter_key (at);
      const char *value;

      if (version > 0 && cauri_option_find (family, key) == NULL &&
          has_every_option (rules, family, version))
        continue;

      value = cauri_json_get_string (rules, key, error);
      if (value == NULL || !cauri_setup_set_rule (setup, key, value, error))
        return FALSE;
    }

  return rules != NULL;
}

static gboolean
read_hand (json_t *value, const CauriRules *rules, CauriHand *hand, GError **error)
{
  json_t *cards = cauri_json_to_array (value, "hands[]", error);

  if (cards == NULL)
    return FALSE;

  *hand = (CauriHand){ 0 };
  for (guint i = 0; i < json_array_size (cards); i++)
    {
      const char *name = cauri_json_to_string (json_array_get (cards, i), "hands[][]", error);

      if (name == NULL || !cauri_hand_add_named (hand, rules, name, error))
        return FALSE;
    }

  return TRUE;
}

gboolean
cauri_record_read_hands (const json_t *object,
                         const CauriRules *rules,
                         CauriHand *hands,
                         GError **error)
{
  json_t *array = cauri_json_get_array (object, "hands", error);

  if (array == NULL || !cauri_hands_check_count (rules, json_array_size (array), error))
    return FALSE;

  for (CauriSeat seat = 0; seat < rules->n_seats; seat++)
    if (!read_hand (json_array_get (array, seat), rules, &hands[seat], error))
      return FALSE;

  return TRUE;
}

CauriRecord *
cauri_record_read_start (const json_t *object, const CauriSetup *setup, GError **error)
{
  CauriHand hands[CAURI_MAX_SEATS] = { 0 };
  CauriStart start = { 0 };

  if (cauri_json_has (object, "turn") &&
      !cauri_json_get_int (object, "turn", 0, setup->n_seats - 1, &start.first, error))
    return NULL;

  if (cauri_json_has (object, "pawns"))
    {
      start.pawns = cauri_json_get_string (object, "pawns", error);
      if (start.pawns == NULL)
        return NULL;
    }

  if (cauri_json_has (object, "hands"))
    {
      CauriRules rules;

      cauri_rules_init (&rules, setup->preset, &setup->options, setup->n_seats);
      if (!cauri_record_read_hands (object, &rules, hands, error))
        return NULL;

      start.hands = hands;
    }

  return cauri_record_new_full (setup, &start, error);
}

json_t *
cauri_step_to_json (const CauriStep *self, const CauriRules *rules)
{
  g_autoptr (GString) text = g_string_new (NULL);

  cauri_step_append_text (self, rules, text);

  return json_stringn (text->str, text->len);
}
