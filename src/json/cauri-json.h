/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

/* What Jansson lacks: a cap on the parser's memory, and errors in the user's language. */

#include <glib.h>
#include <jansson.h>

G_BEGIN_DECLS

G_DEFINE_AUTOPTR_CLEANUP_FUNC (json_t, json_decref)

/* Flags for Jansson's json_dump functions: one line, with fractions to six digits. */
#define CAURI_JSON_LINE (JSON_COMPACT | JSON_REAL_PRECISION (6))

/* @text must be one object in UTF-8, with or without a byte-order mark, and with no key twice. It
 * is refused with CAURI_ERROR_LIMIT as soon as the parser has allocated @budget bytes, which the
 * last allocation may overshoot. Any thread may call this. */
json_t *cauri_json_parse (const char *text, gsize length, gsize budget, GError **error);
/* As one line, without its end. */
char *cauri_json_dup_line (const json_t *value);

/* Each refuses a @value that is NULL or of another type, calling it @name. The results are
 * borrowed. */
const char *cauri_json_to_string (const json_t *value, const char *name, GError **error);
json_t *cauri_json_to_array (json_t *value, const char *name, GError **error);
json_t *cauri_json_to_object (json_t *value, const char *name, GError **error);
gboolean cauri_json_to_int (
  const json_t *value, const char *name, int min, int max, int *number, GError **error);

/* The same for a member, which must be there. */
const char *cauri_json_get_string (const json_t *object, const char *key, GError **error);
json_t *cauri_json_get_array (const json_t *object, const char *key, GError **error);
gboolean cauri_json_get_int (
  const json_t *object, const char *key, int min, int max, int *number, GError **error);

gboolean cauri_json_has (const json_t *object, const char *key);
/* The first key of @object that is not among @known, which ends with NULL; or NULL. */
const char *cauri_json_find_unknown_key (json_t *object, const char *const *known);

json_t *cauri_json_new_reals (const float *numbers, int count);
/* The reply {"ok":false,"error":…} to a request. @cause may be any bytes. */
json_t *cauri_json_new_refusal (const char *cause);

G_END_DECLS
