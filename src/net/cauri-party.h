/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

/* A table that is open to guests: the socket, the link, and what stands behind them. Which seats
 * are the guests' is the host's to say, by cauri_host_set_guests(). */

#include "cauri-api.h"

G_BEGIN_DECLS

typedef struct
{
  GInetAddress *address;
  guint16 port;           /* 0 for the one that this game had, or else a free one */
  const char *public_url; /* from cauri_address_dup_public(), or NULL */
  const char *keys_path;  /* NULL to keep nothing over a restart */
  gboolean asks_host;     /* see cauri_api_new() */
} CauriVenue;

typedef struct _CauriParty CauriParty;

/* Listens at once. If the keys' file is for the game in progress, the same link and secrets work.
 */
CauriParty *cauri_party_open (CauriHost *host, const CauriVenue *venue, GError **error);
/* Closes the socket and frees @self. With @for_good, the link and the secrets are void. */
void cauri_party_close (CauriParty *self, gboolean for_good);

/* These are borrowed. */
CauriApi *cauri_party_get_api (CauriParty *self);
CauriSeating *cauri_party_get_seating (CauriParty *self);
CauriKeyring *cauri_party_get_keyring (CauriParty *self);

char *cauri_party_dup_link (CauriParty *self);
/* Where it listens, as "http://ADDRESS:PORT/". */
const char *cauri_party_get_direct_url (CauriParty *self);
/* Voids the link. Those who are seated stay so. */
void cauri_party_renew_link (CauriParty *self);

G_END_DECLS
