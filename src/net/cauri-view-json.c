/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "cauri-view-json.h"

#include <glib/gi18n.h>

#include "record/cauri-help.h"
#include "record/cauri-record-past.h"
#include "words/cauri-words.h"

json_t *
cauri_json_new_seats (CauriSeating *seating)
{
  CauriHost *host = cauri_seating_get_host (seating);
  const CauriSetup *setup = cauri_host_get_setup (host);
  json_t *seats = json_array ();

  for (CauriSeat seat = 0; seat < setup->n_seats; seat++)
    {
      g_autofree char *typed = cauri_agent_dup_name (&setup->seats[seat]);
      g_autofree char *usual = cauri_words_dup_seat (setup, cauri_host_get_rules (host), seat);

      json_array_append_new (
        seats, json_pack ("{s:s, s:b, s:b}", "name", typed[0] != '\0' ? typed : usual, "free",
                          cauri_seating_is_open (seating, seat), "named", typed[0] != '\0'));
    }

  return json_pack ("{s:b, s:o}", "ok", TRUE, "seats", seats);
}

/* What a guest should know to judge whether the game is fair. */
static json_t *
new_notices (CauriSeating *seating, const CauriRecord *record)
{
  CauriHelp help = cauri_help_from_marks (record) & ~CAURI_HELP_CHOSEN_SEED;
  GPtrArray *announcements = cauri_seating_get_announcements (seating);
  json_t *notices = json_array ();

  if (cauri_record_find_given_throw (record) >= 0)
    help |= CAURI_HELP_GIVEN;

  if (cauri_record_has_chosen_seed (record))
    json_array_append_new (
      notices,
      json_string (_ ("The host chose the seed, and so can know the dice and the cards.")));

  if (cauri_record_get_guests (record).late)
    json_array_append_new (
      notices,
      json_string (_ (
        "This game began before the invitation, so the host may have seen its cards or its seed.")));

  if (help != 0)
    {
      g_autofree char *words = cauri_help_dup_words (help);

      /* Translators: %s is a list such as "undo, hints". */
      json_array_append_new (notices,
                             json_sprintf (_ ("This game is marked as assisted: %s."), words));
    }

  for (guint i = 0; i < announcements->len; i++)
    json_array_append_new (notices, json_string (announcements->pdata[i]));

  return notices;
}

json_t *
cauri_json_new_view (CauriSeating *seating, CauriGuest *guest)
{
  CauriHost *host = cauri_seating_get_host (seating);
  const CauriRecord *record = cauri_host_get_record (host);
  json_t *view = cauri_guest_new_view (guest, cauri_seating_get_moment (seating));

  json_object_set_new (view, "revision", json_integer (cauri_seating_get_revision (seating)));
  json_object_set_new (view, "paused", json_boolean (cauri_host_is_paused (host)));
  json_object_set_new (view, "seed_chosen", json_boolean (cauri_record_has_chosen_seed (record)));
  json_object_set_new (view, "began_before", json_boolean (cauri_record_get_guests (record).late));
  json_object_set_new (view, "notices", new_notices (seating, record));
  json_object_set_new (view, "seed_sha256", json_string (cauri_record_get_seed_hash (record)));
  if (cauri_record_get_state (record)->phase == CAURI_PHASE_OVER)
    json_object_set_new (view, "seed", json_string (cauri_record_get_seed (record)));

  return view;
}
