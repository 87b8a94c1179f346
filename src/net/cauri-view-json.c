/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "cauri-view-json.h"

#include <glib/gi18n.h>

#include "art/cauri-piece-art.h"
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

/* Whom a guest would play with there, or why the seat cannot be had. */
static json_t *
new_seat_note (CauriSeating *seating, CauriSeat seat)
{
  CauriHost *host = cauri_seating_get_host (seating);
  const CauriSetup *setup = cauri_host_get_setup (host);
  unsigned partners = cauri_host_get_rules (host)->side_seats[seat] & ~(1U << seat);
  g_autofree char *names = cauri_words_dup_seats (setup, cauri_host_get_rules (host), partners);

  if (!cauri_seating_is_open (seating, seat))
    return json_string (setup->seats[seat].player != NULL ? _ ("The computer plays")
                                                          : C_ ("seat", "Taken"));

  /* Translators: a seat that nobody has taken. %s is a name or a colour, or several. */
  return partners != 0 ? json_sprintf (_ ("Free. In a team with: %s"), names)
                       : json_string (C_ ("seat", "Free"));
}

json_t *
cauri_json_new_lobby (CauriSeating *seating, CauriStyle style)
{
  const CauriRules *rules = cauri_host_get_rules (cauri_seating_get_host (seating));
  json_t *lobby = cauri_json_new_seats (seating);

  json_object_set_new (lobby, "game",
                       json_string (_ (cauri_preset_get_name (rules->preset, rules->n_seats))));
  for (CauriSeat seat = 0; seat < rules->n_seats; seat++)
    {
      g_autofree char *badge = cauri_piece_art_dup_badge (cauri_rules_get_hue (rules, seat), style);

      json_object_update_new (
        json_array_get (json_object_get (lobby, "seats"), seat),
        json_pack ("{s:o, s:s}", "note", new_seat_note (seating, seat), "badge", badge));
    }

  return lobby;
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
  json_t *view = cauri_guest_new_view (guest, cauri_seating_get_now (seating));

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
