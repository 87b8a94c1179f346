/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "cauri-page.h"

#include <glib/gi18n.h>

#include "cauri-page-resources.h"

static const char *const types[][2] = {
  { ".html", "text/html; charset=utf-8" },
  { ".css", "text/css; charset=utf-8" },
  { ".js", "text/javascript; charset=utf-8" },
  { ".svg", "image/svg+xml" },
};

void
cauri_page_serve (CauriRequest *request)
{
  g_autofree char *path =
    g_strconcat ("/cauri/page/", request->path[0] != '\0' ? request->path : "index.html", NULL);
  gboolean reads = g_str_equal (request->method, "GET") || g_str_equal (request->method, "HEAD");

  for (gsize i = 0; i < G_N_ELEMENTS (types) && reads; i++)
    {
      GBytes *bytes = g_str_has_suffix (path, types[i][0])
                        ? g_resource_lookup_data (cauri_page_get_resource (), path, 0, NULL)
                        : NULL;

      if (bytes != NULL)
        {
          cauri_request_answer_bytes (request, types[i][1], bytes);
          return;
        }
    }

  cauri_request_refuse (request, CAURI_STATUS_NOT_FOUND, _ ("There is nothing at this address"));
}
