/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "cauri-address.h"

#include <glib/gi18n.h>
#include <ifaddrs.h>
#include <net/if.h>
#include <netinet/in.h>

#include "text/cauri-error.h"
#include "text/cauri-text.h"
#include "text/cauri-typed.h"

static void
clear_network (gpointer data)
{
  CauriNetwork *network = data;

  g_free (network->address);
  g_free (network->interface);
}

static gboolean
is_private (GInetAddress *address)
{
  /* Some VPNs take their addresses from the range that is set aside for carriers. */
  g_autoptr (GInetAddressMask) shared = g_inet_address_mask_new_from_string ("100.64.0.0/10", NULL);

  return g_inet_address_get_is_site_local (address) ||
         g_inet_address_mask_matches (shared, address);
}

GArray *
cauri_address_dup_private (void)
{
  GArray *networks = g_array_new (FALSE, FALSE, sizeof (CauriNetwork));
  struct ifaddrs *all;

  g_array_set_clear_func (networks, clear_network);
  if (getifaddrs (&all) != 0)
    return networks;

  for (const struct ifaddrs *each = all; each != NULL; each = each->ifa_next)
    {
      g_autoptr (GInetAddress) address = NULL;

      if (each->ifa_addr == NULL || each->ifa_addr->sa_family != AF_INET ||
          !(each->ifa_flags & IFF_RUNNING))
        continue;

      address = g_inet_address_new_from_bytes (
        (const guint8 *) &((const struct sockaddr_in *) each->ifa_addr)->sin_addr,
        G_SOCKET_FAMILY_IPV4);
      if (is_private (address))
        g_array_append_val (networks, ((CauriNetwork){ g_inet_address_to_string (address),
                                                       g_strdup (each->ifa_name) }));
    }

  freeifaddrs (all);

  return networks;
}

GInetAddress *
cauri_address_parse (const char *typed, guint16 *port, GError **error)
{
  g_autofree char *text = g_strstrip (g_strdup (typed));
  g_autoptr (GSocketConnectable) parsed = g_network_address_parse (text, 0, NULL);
  GInetAddress *address = NULL;

  if (parsed != NULL)
    {
      const char *host = g_network_address_get_hostname (G_NETWORK_ADDRESS (parsed));

      address = g_inet_address_new_from_string (
        cauri_typed_means (host, "localhost") ? CAURI_LOOPBACK : host);
      *port = g_network_address_get_port (G_NETWORK_ADDRESS (parsed));
    }

  if (address == NULL)
    cauri_refuse (error, _ ("“%s” is not an address and a port, such as 192.168.1.20:8080"),
                  cauri_text_excerpt (typed).text);

  return address;
}

char *
cauri_address_dup_public (const char *typed, GError **error)
{
  g_autofree char *text = g_strstrip (g_strdup (typed));
  g_autoptr (GUri) uri = g_uri_parse (text, G_URI_FLAGS_ENCODED, NULL);
  g_autofree char *whole = NULL;

  if (uri == NULL ||
      !g_strv_contains ((const char *[]){ "http", "https", NULL }, g_uri_get_scheme (uri)) ||
      g_uri_get_host (uri) == NULL || g_uri_get_host (uri)[0] == '\0' ||
      g_uri_get_query (uri) != NULL || g_uri_get_fragment (uri) != NULL)
    {
      cauri_refuse (error,
                    _ ("“%s” is not the address of a web page, such as https://example.org/cauri/"),
                    cauri_text_excerpt (typed).text);
      return NULL;
    }

  whole = g_uri_to_string (uri);

  return g_strconcat (whole, g_str_has_suffix (whole, "/") ? "" : "/", NULL);
}

char *
cauri_address_dup_direct (GInetAddress *address, guint16 port)
{
  g_autofree char *host = g_inet_address_to_string (address);

  /* "Any address" is none that a browser could open. */
  if (g_inet_address_get_is_any (address))
    {
      g_autoptr (GArray) networks = cauri_address_dup_private ();

      g_free (host);
      host = g_strdup (networks->len > 0 ? g_array_index (networks, CauriNetwork, 0).address
                                         : CAURI_LOOPBACK);
    }

  return g_uri_join (G_URI_FLAGS_NONE, "http", NULL, host, port, "/", NULL, NULL);
}
