/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

/* JSON-GLib takes much that is not JSON, cuts strings at \u0000, wraps long numbers round and
 * recurses without a limit. Whatever comes from outside passes this check before it goes there. */

#include <glib.h>

G_BEGIN_DECLS

#define CAURI_JSON_MAX_DEPTH 32
#define CAURI_JSON_MAX_KEYS 1000         /* in one object */
#define CAURI_JSON_MAX_STRUCTURES 200000 /* keys, objects and arrays together */
#define CAURI_JSON_MAX_VALUES 2500000

/* Where a fault lies, if that is within an array which is a member of the outermost object. */
typedef struct
{
  char key[16]; /* empty if it lies elsewhere */
  guint index;
} CauriJsonPlace;

/* Whether @text is one value of RFC 8259 within the limits. @place may be NULL. */
gboolean cauri_json_check (const char *text, gsize length, CauriJsonPlace *place, GError **error);

G_END_DECLS
