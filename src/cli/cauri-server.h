/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

/* The JSON protocol, apart from where its lines come from. docs/command-line.md describes it. */

#include <glib.h>

G_BEGIN_DECLS

#define CAURI_MAX_REQUEST_BYTES (64 << 10)

typedef struct _CauriServer CauriServer;

CauriServer *cauri_server_new (void);
void cauri_server_free (CauriServer *self);

/* The reply to any bytes, as one line without its end. Borrowed until the next call. */
const char *cauri_server_answer (CauriServer *self, const char *request, gsize length);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (CauriServer, cauri_server_free)

G_END_DECLS
