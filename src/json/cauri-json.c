/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "cauri-json.h"

#include <glib/gi18n.h>

#include "text/cauri-error.h"
#include "text/cauri-text.h"

#define BYTE_ORDER_MARK "\xef\xbb\xbf"
/* About what malloc() adds to a block. Most of Jansson's are so small that it matters. */
#define BLOCK_OVERHEAD 16

typedef struct
{
  const char *text;
  gsize length;
  gsize n_given;
  guint64 allowance; /* what n_allocated may reach */
} Source;

static _Thread_local guint64 n_allocated;

static void *
allocate (size_t size)
{
  n_allocated += size + BLOCK_OVERHEAD;

  return g_malloc (size);
}

/* Jansson has one allocator for all threads, so it is set before there is a second. */
__attribute__ ((constructor)) static void
set_allocator (void)
{
  json_set_alloc_funcs (allocate, g_free);
}

/* Past the budget it is the text that ends, and not an allocation that fails: Jansson's lexer
 * ignores such a failure, and then aborts or reads beyond its buffer. */
static size_t
give_text (void *buffer, size_t size, void *data)
{
  Source *source = data;

  size = n_allocated > source->allowance ? 0 : MIN (size, source->length - source->n_given);
  memcpy (buffer, source->text + source->n_given, size);
  source->n_given += size;

  return size;
}

static const char *
describe_fault (const json_error_t *fault, const char *text)
{
  /* Jansson takes a bare NUL for the end of the text. */
  if (fault->position > 0 && text[fault->position - 1] == '\0')
    return _ ("The text holds a NUL character");

  switch (json_error_code (fault))
    {
    case json_error_premature_end_of_input:
      return _ ("The JSON is cut short");
    case json_error_invalid_utf8:
      return _ ("The text is not valid UTF-8");
    case json_error_null_character:
    case json_error_null_byte_in_key:
      return _ ("The text holds a NUL character");
    case json_error_duplicate_key:
      return _ ("A key is given twice");
    case json_error_numeric_overflow:
      return _ ("A number has too many digits");
    case json_error_stack_overflow:
      return _ ("The JSON is nested too deeply");
    default:
      return _ ("This is not valid JSON");
    }
}

static void
report_fault (const json_error_t *fault, const char *text, GError **error)
{
  gboolean is_limit = json_error_code (fault) == json_error_stack_overflow ||
                      json_error_code (fault) == json_error_numeric_overflow;

  g_set_error (error, CAURI_ERROR, is_limit ? CAURI_ERROR_LIMIT : CAURI_ERROR_INVALID,
               /* Translators: what is wrong with a text, and where. */
               _ ("%s (line %d, column %d)"), describe_fault (fault, text), fault->line,
               MAX (fault->column, 1));
}

json_t *
cauri_json_parse (const char *text, gsize length, gsize budget, GError **error)
{
  const gsize mark = strlen (BYTE_ORDER_MARK);
  gsize start = length >= mark && memcmp (text, BYTE_ORDER_MARK, mark) == 0 ? mark : 0;
  Source source = { text + start, length - start, .allowance = n_allocated + budget };
  json_error_t fault;
  g_autoptr (json_t) root =
    json_load_callback (give_text, &source, JSON_DECODE_ANY | JSON_REJECT_DUPLICATES, &fault);

  if (n_allocated > source.allowance)
    g_set_error_literal (error, CAURI_ERROR, CAURI_ERROR_LIMIT, _ ("The JSON holds too much"));
  else if (root == NULL)
    report_fault (&fault, source.text, error);
  else if (!json_is_object (root))
    cauri_refuse (error, _ ("A JSON object was expected"));
  else
    return g_steal_pointer (&root);

  return NULL;
}

char *
cauri_json_dup_line (const json_t *value)
{
  g_return_val_if_fail (value != NULL, NULL);

  return json_dumps (value, CAURI_JSON_LINE);
}

static gboolean
check_type (const json_t *value, const char *name, json_type type, GError **error)
{
  CauriExcerpt quoted;

  if (value != NULL && json_typeof (value) == type)
    return TRUE;

  quoted = cauri_text_excerpt (name);
  if (value == NULL)
    return cauri_refuse (error, _ ("“%s” is missing"), quoted.text);

  if (type == JSON_STRING)
    return cauri_refuse (error, _ ("“%s” must be a string"), quoted.text);

  if (type == JSON_INTEGER)
    return cauri_refuse (error, _ ("“%s” must be a whole number"), quoted.text);

  if (type == JSON_ARRAY)
    return cauri_refuse (error, _ ("“%s” must be an array"), quoted.text);

  return cauri_refuse (error, _ ("“%s” must be an object"), quoted.text);
}

const char *
cauri_json_to_string (const json_t *value, const char *name, GError **error)
{
  return check_type (value, name, JSON_STRING, error) ? json_string_value (value) : NULL;
}

json_t *
cauri_json_to_array (json_t *value, const char *name, GError **error)
{
  return check_type (value, name, JSON_ARRAY, error) ? value : NULL;
}

json_t *
cauri_json_to_object (json_t *value, const char *name, GError **error)
{
  return check_type (value, name, JSON_OBJECT, error) ? value : NULL;
}

gboolean
cauri_json_to_int (
  const json_t *value, const char *name, int min, int max, int *number, GError **error)
{
  long long given = json_integer_value (value);

  if (!check_type (value, name, JSON_INTEGER, error))
    return FALSE;

  if (given < min || given > max)
    {
      /* Translators: a key, its least and greatest value, and the value that was given. */
      cauri_refuse (error, _ ("“%s” must be from %d to %d, not %lld"), name, min, max, given);
      return FALSE;
    }

  *number = (int) given;

  return TRUE;
}

const char *
cauri_json_get_string (const json_t *object, const char *key, GError **error)
{
  return cauri_json_to_string (json_object_get (object, key), key, error);
}

json_t *
cauri_json_get_array (const json_t *object, const char *key, GError **error)
{
  return cauri_json_to_array (json_object_get (object, key), key, error);
}

gboolean
cauri_json_get_int (
  const json_t *object, const char *key, int min, int max, int *number, GError **error)
{
  return cauri_json_to_int (json_object_get (object, key), key, min, max, number, error);
}

gboolean
cauri_json_has (const json_t *object, const char *key)
{
  return json_object_get (object, key) != NULL;
}

const char *
cauri_json_find_unknown_key (json_t *object, const char *const *known)
{
  for (void *at = json_object_iter (object); at != NULL; at = json_object_iter_next (object, at))
    if (!g_strv_contains (known, json_object_iter_key (at)))
      return json_object_iter_key (at);

  return NULL;
}

json_t *
cauri_json_new_reals (const float *numbers, int count)
{
  json_t *array = json_array ();

  for (int i = 0; i < count; i++)
    json_array_append_new (array, json_real (numbers[i]));

  return array;
}

json_t *
cauri_json_new_refusal (const char *cause)
{
  g_autofree char *printable = cauri_text_dup_printable (cause);

  return json_pack ("{s:b, s:s}", "ok", FALSE, "error", printable);
}
