/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

/* HTTP, by libmicrohttpd. It runs in the main loop, after everything else that is to be done there,
 * so a guest never holds up a frame and nothing needs a lock. */

#include <gio/gio.h>

#include "cauri-request.h"

G_BEGIN_DECLS

#define CAURI_PRIORITY_GUESTS G_PRIORITY_LOW
/* A connection that is silent for this long is closed, unless it waits for an answer. */
#define CAURI_IDLE_SECONDS 20

typedef struct _CauriHttp CauriHttp;

/* Answers @request, at once or later. */
typedef void (*CauriRequestFunc) (gpointer data, CauriRequest *request);

/* With a @port of 0 it takes a free one. */
CauriHttp *cauri_http_new (
  GInetAddress *address, guint16 port, CauriRequestFunc handle, gpointer data, GError **error);
/* Closes the socket. Every request must have been answered, and no other is handed on. */
void cauri_http_free (CauriHttp *self);

guint16 cauri_http_get_port (const CauriHttp *self);

G_END_DECLS
