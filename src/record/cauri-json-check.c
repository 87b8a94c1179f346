/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "cauri-json-check.h"

#include <glib/gi18n.h>
#include <json-glib/json-glib.h>

#include "text/cauri-error.h"

#define MAX_INTEGER_DIGITS 18
#define MAX_COPIED_BYTES 4096

typedef struct
{
  const char *at;
  const char *end;
  int depth;
  CauriJsonList *list;
  gboolean in_list;  /* whether the latest key of the outermost object is the list's */
  const char *fault; /* NULL for plain bad syntax */
  CauriError code;
} Scan;

static gboolean scan_value (Scan *scan);

static gboolean
fail (Scan *scan, CauriError code, const char *fault)
{
  scan->code = code;
  scan->fault = fault;

  return FALSE;
}

static char
peek (const Scan *scan)
{
  return scan->at < scan->end ? *scan->at : (char) '\0';
}

static gboolean
take_any (Scan *scan, const char *characters)
{
  for (; *characters != '\0'; characters++)
    if (peek (scan) == *characters)
      {
        scan->at++;
        return TRUE;
      }

  return FALSE;
}

static gboolean
take_word (Scan *scan, const char *word)
{
  for (; *word != '\0'; word++, scan->at++)
    if (peek (scan) != *word)
      return FALSE;

  return TRUE;
}

static void
skip_space (Scan *scan)
{
  for (char c = peek (scan); c == ' ' || c == '\n' || c == '\t' || c == '\r'; c = peek (scan))
    scan->at++;
}

static gboolean
take_mark (Scan *scan, const char *mark)
{
  skip_space (scan);

  return take_any (scan, mark);
}

static gsize
take_digits (Scan *scan)
{
  gsize count = 0;

  for (; g_ascii_isdigit (peek (scan)); scan->at++)
    count++;

  return count;
}

static gboolean
scan_number (Scan *scan)
{
  gsize n_digits;

  take_any (scan, "-");
  n_digits = take_any (scan, "0") ? 1 : take_digits (scan);
  if (n_digits > MAX_INTEGER_DIGITS)
    return fail (scan, CAURI_ERROR_LIMIT, _ ("A number has too many digits"));

  if (n_digits == 0 || (take_any (scan, ".") && take_digits (scan) == 0))
    return FALSE;

  if (!take_any (scan, "eE"))
    return TRUE;

  take_any (scan, "+-");

  return take_digits (scan) > 0;
}

static gboolean
scan_code_unit (Scan *scan, int *unit)
{
  *unit = 0;
  for (int i = 0; i < 4; i++, scan->at++)
    {
      if (!g_ascii_isxdigit (peek (scan)))
        return FALSE;

      *unit = *unit * 16 + g_ascii_xdigit_value (peek (scan));
    }

  return TRUE;
}

static gboolean
scan_escape (Scan *scan)
{
  int unit;
  int low;

  if (take_any (scan, "\"\\/bfnrt"))
    return TRUE;

  if (!take_any (scan, "u") || !scan_code_unit (scan, &unit))
    return FALSE;

  if (unit == 0)
    return fail (scan, CAURI_ERROR_INVALID, _ ("The text holds a NUL character"));

  if (unit < 0xd800 || unit > 0xdfff ||
      (unit < 0xdc00 && take_word (scan, "\\u") && scan_code_unit (scan, &low) && low >= 0xdc00 &&
       low <= 0xdfff))
    return TRUE;

  return fail (scan, CAURI_ERROR_INVALID, _ ("A string holds half of a surrogate pair"));
}

static gboolean
scan_string (Scan *scan)
{
  if (!take_any (scan, "\""))
    return FALSE;

  while ((guchar) peek (scan) >= ' ')
    {
      char c = *scan->at++;

      if (c == '"')
        return TRUE;

      if (c == '\\' && !scan_escape (scan))
        return FALSE;
    }

  return FALSE;
}

/* The string that has just been scanned, from its opening @quote. */
static char *
dup_string (const Scan *scan, const char *quote)
{
  gsize length = (gsize) (scan->at - quote);
  g_autofree char *source = NULL;
  g_autoptr (JsonNode) node = NULL;

  if (length > MAX_COPIED_BYTES || memchr (quote, '\\', length) == NULL)
    return g_strndup (quote + 1, MIN (length - 2, MAX_COPIED_BYTES));

  source = g_strndup (quote, length);
  node = json_from_string (source, NULL);

  return node != NULL ? json_node_dup_string (node) : NULL;
}

static gboolean
is_key_of_list (const Scan *scan, const char *quote)
{
  g_autofree char *key = scan->list != NULL ? dup_string (scan, quote) : NULL;

  return key != NULL && g_str_equal (key, scan->list->key);
}

static gboolean
scan_members (Scan *scan)
{
  guint n_keys = 0;

  if (take_mark (scan, "}"))
    return TRUE;

  do
    {
      const char *key;

      if (++n_keys > CAURI_JSON_MAX_KEYS)
        return fail (scan, CAURI_ERROR_LIMIT, _ ("An object has too many keys"));

      skip_space (scan);
      key = scan->at;
      if (!scan_string (scan))
        return FALSE;

      if (scan->depth == 1)
        scan->in_list = is_key_of_list (scan, key);

      if (!take_mark (scan, ":") || !scan_value (scan))
        return FALSE;
    }
  while (take_mark (scan, ","));

  return take_mark (scan, "}");
}

static gboolean
scan_items (Scan *scan)
{
  CauriJsonList other = { 0 };
  CauriJsonList *list = scan->depth == 2 && scan->in_list ? scan->list : &other;

  *list = (CauriJsonList){ list->key, scan->at };
  while (!take_mark (scan, "]"))
    {
      if ((list->n_items > 0 && !take_mark (scan, ",")) || !scan_value (scan))
        return FALSE;

      list->n_items++;
    }

  list->end = scan->at - 1;

  return TRUE;
}

static gboolean
scan_container (Scan *scan)
{
  gboolean whole;

  if (scan->depth == CAURI_JSON_MAX_DEPTH)
    return fail (scan, CAURI_ERROR_LIMIT, _ ("The JSON is nested too deeply"));

  scan->depth++;
  whole = *scan->at++ == '{' ? scan_members (scan) : scan_items (scan);
  scan->depth--;

  return whole;
}

static gboolean
scan_value (Scan *scan)
{
  skip_space (scan);
  switch (peek (scan))
    {
    case '{':
    case '[':
      return scan_container (scan);
    case '"':
      return scan_string (scan);
    case 't':
      return take_word (scan, "true");
    case 'f':
      return take_word (scan, "false");
    case 'n':
      return take_word (scan, "null");
    default:
      return scan_number (scan);
    }
}

/* The scan ends where the text stops being UTF-8, which may be before @text_end. */
static const char *
get_fault (const Scan *scan, const char *text_end)
{
  if (scan->at == text_end)
    return _ ("The JSON is cut short");

  if (scan->at != scan->end)
    return scan->fault != NULL ? scan->fault : _ ("This is not valid JSON");

  return *scan->at == '\0' ? _ ("The text holds a NUL character")
                           : _ ("The text is not valid UTF-8");
}

gboolean
cauri_json_check (const char *text, gsize length, CauriJsonList *list, GError **error)
{
  Scan scan = { .at = text, .list = list, .code = CAURI_ERROR_INVALID };
  const char *line_start = text;
  guint line = 1;

  g_utf8_validate_len (text, length, &scan.end);
  if (scan_value (&scan))
    {
      skip_space (&scan);
      if (scan.at == text + length)
        return TRUE;
    }

  for (const char *p = text; p < scan.at; p++)
    if (*p == '\n')
      {
        line++;
        line_start = p + 1;
      }

  g_set_error (error, CAURI_ERROR, (int) scan.code,
               /* Translators: what is wrong with a text, and where. */
               _ ("%s (line %u, column %ld)"), get_fault (&scan, text + length), line,
               g_utf8_strlen (line_start, scan.at - line_start) + 1);

  return FALSE;
}

char *
cauri_json_list_take_string (CauriJsonList *list)
{
  Scan scan = { list->start, list->end };
  const char *item;

  g_return_val_if_fail (list->n_items > 0, NULL);

  take_mark (&scan, ",");
  skip_space (&scan);
  item = scan.at;
  scan_value (&scan);
  list->start = scan.at;
  list->n_items--;

  return *item == '"' ? dup_string (&scan, item) : NULL;
}
