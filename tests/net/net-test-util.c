/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "net-test-util.h"

Room *
room_new (CauriRecord *record, unsigned seats, const char *keys_path)
{
  g_autoptr (GInetAddress) loopback = g_inet_address_new_loopback (G_SOCKET_FAMILY_IPV4);
  g_autoptr (GError) error = NULL;
  Room *self = g_new0 (Room, 1);

  cauri_record_set_guests (record, (CauriGuests){ true, false, seats });
  self->host = cauri_host_new (record);
  self->party = cauri_party_open (
    self->host, &(CauriVenue){ loopback, .keys_path = keys_path, .asks_host = TRUE }, &error);
  g_assert_no_error (error);
  self->api = cauri_party_get_api (self->party);
  self->seating = cauri_party_get_seating (self->party);
  self->key = cauri_keyring_get_keys (cauri_party_get_keyring (self->party))->key;

  return self;
}

void
room_free (Room *self)
{
  cauri_party_close (self->party, FALSE);
  g_object_unref (self->host);
  g_free (self);
  await_workers ();
}

CauriRequest *
room_send (Room *self, const char *token, const char *target, const char *body)
{
  g_auto (GStrv) parts = g_strsplit_set (target, "?&", -1);
  g_autofree char *authorization = g_strconcat ("Bearer ", token, NULL);
  CauriRequest *request = cauri_request_new (
    body != NULL ? "POST" : "GET", parts[0] != NULL ? parts[0] : "", authorization, "127.0.0.1");

  for (guint i = 1; i < g_strv_length (parts); i++)
    {
      const char *value = strchr (parts[i], '=');

      g_hash_table_insert (request->query, g_strndup (parts[i], strcspn (parts[i], "=")),
                           g_strdup (value != NULL ? value + 1 : ""));
    }

  g_string_assign (request->body, body != NULL ? body : "");
  cauri_api_handle (self->api, request);

  return request;
}

CauriStatus
await_status (CauriRequest *request)
{
  while (request->status == 0)
    g_main_context_iteration (NULL, TRUE);

  return request->status;
}

json_t *
await_json (CauriRequest *request)
{
  g_assert_cmpint (await_status (request), ==, CAURI_STATUS_OK);

  return json_loadb (g_bytes_get_data (request->answer, NULL), g_bytes_get_size (request->answer),
                     0, NULL);
}

CauriStatus
room_try (Room *self, const char *token, const char *target, const char *body)
{
  g_autoptr (CauriRequest) request = room_send (self, token, target, body);

  return await_status (request);
}

char *
room_dup_text (Room *self, const char *token, const char *target, const char *body)
{
  g_autoptr (CauriRequest) request = room_send (self, token, target, body);

  await_status (request);

  return g_strndup (g_bytes_get_data (request->answer, NULL), g_bytes_get_size (request->answer));
}

void
room_join (Room *self, CauriSeat seat, const char *name)
{
  g_autofree char *body = g_strdup_printf ("{\"seat\":%d,\"name\":\"%s\"}", seat, name);
  g_autoptr (CauriRequest) request = room_send (self, self->key.text, "api/join", body);
  g_autoptr (json_t) answer = NULL;

  drain ();
  cauri_api_answer_claim (self->api, seat, TRUE);
  answer = await_json (request);
  g_strlcpy (self->secrets[seat].text, cauri_json_get_string (answer, "secret", NULL),
             sizeof self->secrets[seat].text);
}

json_t *
room_get (Room *self, CauriSeat seat, const char *target)
{
  g_autoptr (CauriRequest) request = room_send (self, self->secrets[seat].text, target, NULL);

  return await_json (request);
}

json_t *
room_view (Room *self, CauriSeat seat)
{
  return room_get (self, seat, "api/view");
}

CauriStatus
room_act (Room *self, CauriSeat seat, int move)
{
  g_autofree char *body =
    move < 0 ? g_strdup_printf ("{\"step\":%u,\"op\":\"throw\"}", count_steps (self->host))
             : g_strdup_printf ("{\"step\":%u,\"op\":\"play\",\"move\":%d}",
                                count_steps (self->host), move);

  return room_try (self, self->secrets[seat].text, "api/act", body);
}

int
get_int (const json_t *object, const char *key)
{
  g_assert_true (json_is_integer (json_object_get (object, key)));

  return (int) json_integer_value (json_object_get (object, key));
}
