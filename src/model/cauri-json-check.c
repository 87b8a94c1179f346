/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "cauri-json-check.h"

#include <glib/gi18n.h>

#include "cauri-error.h"

#define MAX_INTEGER_DIGITS 18

typedef struct
{
  const char *at;
  const char *end;
  int depth;
  guint n_structures;
  guint n_values;
  const char *outer_key; /* the latest of the outermost object, quotes and all */
  gsize outer_key_length;
  CauriJsonPlace place;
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
  if (peek (scan) == '\0' || strchr (characters, peek (scan)) == NULL)
    return FALSE;

  scan->at++;

  return TRUE;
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
  while (take_any (scan, " \t\r\n"))
    continue;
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

  while (take_any (scan, "0123456789"))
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
    return fail (scan, CAURI_ERROR_LIMIT, _("A number has too many digits"));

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
    return fail (scan, CAURI_ERROR_INVALID, _("The text holds a NUL character"));

  if (unit < 0xd800 || unit > 0xdfff ||
      (unit < 0xdc00 && take_word (scan, "\\u") && scan_code_unit (scan, &low) && low >= 0xdc00 &&
       low <= 0xdfff))
    return TRUE;

  return fail (scan, CAURI_ERROR_INVALID, _("A string holds half of a surrogate pair"));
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
        return fail (scan, CAURI_ERROR_LIMIT, _("An object has too many keys"));

      scan->n_structures++;
      skip_space (scan);
      key = scan->at;
      if (!scan_string (scan))
        return FALSE;

      if (scan->depth == 1)
        {
          scan->outer_key = key;
          scan->outer_key_length = (gsize) (scan->at - key);
        }

      if (!take_mark (scan, ":") || !scan_value (scan))
        return FALSE;
    }
  while (take_mark (scan, ","));

  return take_mark (scan, "}");
}

static gboolean
scan_items (Scan *scan)
{
  guint index = 0;

  if (take_mark (scan, "]"))
    return TRUE;

  while (scan_value (scan))
    {
      index++;
      if (take_mark (scan, "]"))
        return TRUE;

      if (!take_mark (scan, ","))
        break;
    }

  if (scan->depth == 2 && scan->outer_key != NULL)
    {
      memcpy (scan->place.key, scan->outer_key + 1,
              MIN (scan->outer_key_length - 2, sizeof scan->place.key - 1));
      scan->place.index = index;
    }

  return FALSE;
}

static gboolean
scan_container (Scan *scan)
{
  gboolean whole;

  if (scan->depth == CAURI_JSON_MAX_DEPTH)
    return fail (scan, CAURI_ERROR_LIMIT, _("The JSON is nested too deeply"));

  scan->n_structures++;
  scan->depth++;
  whole = *scan->at++ == '{' ? scan_members (scan) : scan_items (scan);
  scan->depth--;

  return whole;
}

static gboolean
scan_value (Scan *scan)
{
  if (++scan->n_values > CAURI_JSON_MAX_VALUES || scan->n_structures > CAURI_JSON_MAX_STRUCTURES)
    return fail (scan, CAURI_ERROR_LIMIT, _("The JSON holds too many values"));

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
    return _("The JSON is cut short");

  if (scan->at != scan->end)
    return scan->fault != NULL ? scan->fault : _("This is not valid JSON");

  return *scan->at == '\0' ? _("The text holds a NUL character")
                           : _("The text is not valid UTF-8");
}

gboolean
cauri_json_check (const char *text, gsize length, CauriJsonPlace *place, GError **error)
{
  Scan scan = { .at = text, .code = CAURI_ERROR_INVALID };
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

  if (place != NULL)
    *place = scan.place;

  g_set_error (error, CAURI_ERROR, (int) scan.code,
               /* Translators: what is wrong with a text, and where. */
               _("%s (line %u, column %ld)"), get_fault (&scan, text + length), line,
                  g_utf8_strlen (line_start, scan.at - line_start) + 1);

  return FALSE;
}
