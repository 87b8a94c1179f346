/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

/* Where a table listens, and the link to it. */

#include <gio/gio.h>

G_BEGIN_DECLS

#define CAURI_LOOPBACK "127.0.0.1"

typedef struct
{
  char *address;
  char *interface;
} CauriNetwork;

/* This machine's IPv4 addresses that the internet cannot reach, as CauriNetworks: those of home
 * networks and of VPNs, without loopback. */
GArray *cauri_address_dup_private (void);

/* Reads ADDRESS:PORT, [ADDRESS]:PORT or just an address, whose port is then 0. */
GInetAddress *cauri_address_parse (const char *typed, guint16 *port, GError **error);

/* The address of a proxy or tunnel as the beginning of a link, which ends with a slash. */
char *cauri_address_dup_public (const char *typed, GError **error);
/* The same for a table that is reached directly. */
char *cauri_address_dup_direct (GInetAddress *address, guint16 port);

G_END_DECLS
