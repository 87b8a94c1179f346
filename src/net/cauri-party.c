/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "cauri-party.h"

#include <glib/gi18n.h>

#include "cauri-address.h"
#include "cauri-http.h"

struct _CauriParty
{
  CauriKeyring *keyring;
  CauriSeating *seating;
  CauriApi *api;
  CauriHttp *http;
  char *direct_url;
  char *public_url;
  GUri *public;
};

/* Some proxies take the public address's path off, and some leave it on. */
static void
request_cb (gpointer data, CauriRequest *request)
{
  CauriParty *self = data;
  const char *prefix = self->public != NULL ? g_uri_get_path (self->public) + 1 : "";

  if (g_str_has_prefix (request->path, prefix))
    memmove (request->path, request->path + strlen (prefix),
             strlen (request->path + strlen (prefix)) + 1);

  cauri_api_handle (self->api, request);
}

static gboolean
start_listening (CauriParty *self, const CauriVenue *venue, GError **error)
{
  CauriKeys *keys = cauri_keyring_get_keys (self->keyring);
  g_autofree char *address = g_inet_address_to_string (venue->address);

  if (venue->port == 0 && keys->port != 0)
    self->http = cauri_http_new (venue->address, keys->port, request_cb, self, NULL);

  if (self->http == NULL)
    self->http = cauri_http_new (venue->address, venue->port, request_cb, self, error);

  if (self->http == NULL)
    {
      /* Translators: %s is an address such as 192.168.1.20. The cause follows. */
      g_prefix_error (error, _ ("Cannot listen on %s: "), address);
      return FALSE;
    }

  keys->port = cauri_http_get_port (self->http);
  self->direct_url = cauri_address_dup_direct (venue->address, keys->port);

  return TRUE;
}

CauriParty *
cauri_party_open (CauriHost *host, const CauriVenue *venue, GError **error)
{
  CauriKeyring *keyring = cauri_keyring_open (
    venue->keys_path, cauri_record_get_id (cauri_host_get_record (host)), error);
  CauriParty *self;

  if (keyring == NULL)
    return NULL;

  self = g_new0 (CauriParty, 1);
  self->keyring = keyring;
  self->seating = cauri_seating_new (host, keyring);
  self->api = cauri_api_new (self->seating, venue->asks_host);
  self->public_url = g_strdup (venue->public_url);
  self->public =
    venue->public_url != NULL ? g_uri_parse (venue->public_url, G_URI_FLAGS_NONE, NULL) : NULL;

  if (start_listening (self, venue, error) && cauri_keyring_save_now (keyring, error))
    return self;

  cauri_party_close (self, FALSE);

  return NULL;
}

void
cauri_party_close (CauriParty *self, gboolean for_good)
{
  cauri_api_close (self->api);
  g_clear_pointer (&self->http, cauri_http_free);
  cauri_seating_close (self->seating);
  cauri_keyring_close (self->keyring, for_good);

  g_object_unref (self->api);
  g_object_unref (self->seating);
  g_object_unref (self->keyring);
  g_clear_pointer (&self->public, g_uri_unref);
  g_free (self->direct_url);
  g_free (self->public_url);
  g_free (self);
}

CauriApi *
cauri_party_get_api (CauriParty *self)
{
  return self->api;
}

CauriSeating *
cauri_party_get_seating (CauriParty *self)
{
  return self->seating;
}

CauriKeyring *
cauri_party_get_keyring (CauriParty *self)
{
  return self->keyring;
}

char *
cauri_party_dup_link (CauriParty *self)
{
  return g_strconcat (self->public_url != NULL ? self->public_url : self->direct_url, "#",
                      cauri_keyring_get_keys (self->keyring)->key.text, NULL);
}

const char *
cauri_party_get_direct_url (CauriParty *self)
{
  return self->direct_url;
}

void
cauri_party_renew_link (CauriParty *self)
{
  cauri_keyring_get_keys (self->keyring)->key = cauri_password_draw ();
  cauri_keyring_save (self->keyring);
  for (CauriSeat seat = 0; seat < CAURI_MAX_SEATS; seat++)
    cauri_api_answer_claim (self->api, seat, FALSE);
}
