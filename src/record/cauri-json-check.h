/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

/* JSON-GLib takes much that is not JSON, cuts strings at \u0000, wraps long numbers round and
 * recurses without a limit. Whatever comes from outside passes this check before it goes there. */

#include <glib.h>

G_BEGIN_DECLS

#define CAURI_JSON_MAX_DEPTH 32
#define CAURI_JSON_MAX_KEYS 1000 /* in one object */

/* An array of the outermost object that is read where it stands in the text, since a tree of it
 * would take many times the memory. */
typedef struct
{
  const char *key;   /* set by the caller */
  const char *start; /* after its opening bracket; NULL if there is no such array */
  const char *end;   /* at its closing bracket; NULL if the fault lies within it */
  guint n_items;     /* all of them, or those before the fault */
} CauriJsonList;

/* Whether @text is one value of RFC 8259 within the limits. Fills in @list, unless it is NULL. */
gboolean cauri_json_check (const char *text, gsize length, CauriJsonList *list, GError **error);

/* Takes the first item off a list that has passed the check. NULL if it is not a string. Of a
 * string of some kilobytes only the beginning is given. */
char *cauri_json_list_take_string (CauriJsonList *list);

G_END_DECLS
