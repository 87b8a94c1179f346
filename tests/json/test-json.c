/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "text/cauri-error.h"
#include "json/cauri-json.h"

#define BUDGET (64 << 10)

static void
test_faults (void)
{
  static const char *const cases[][2] = {
    { "", "The JSON is cut short (line 1, column 1)" },
    { "{\n  \"ёж\": [1,", "The JSON is cut short (line 2, column 11)" },
    { "{\n  \"ёж\": [1,]\n}", "This is not valid JSON (line 2, column 12)" },
    { "\xef\xbb\xbf{,}", "This is not valid JSON (line 1, column 2)" },
    { "{\"a\":1,\r\n\"\\u0061\":2}", "A key is given twice (line 2, column 8)" },
    { "{\"\\u0000\":1}", "The text holds a NUL character (line 1, column 9)" },
    { "{\"a\":\"\xff\"}", "The text is not valid UTF-8 (line 1, column 6)" },
    { "[]", "A JSON object was expected" },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autoptr (GError) error = NULL;

      g_assert_null (cauri_json_parse (cases[i][0], strlen (cases[i][0]), BUDGET, &error));
      g_assert_cmpstr (error->message, ==, cases[i][1]);
      g_assert_error (error, CAURI_ERROR, CAURI_ERROR_INVALID);
    }
}

static GString *
new_flood (const char *before, const char *repeated, int times, const char *after)
{
  GString *text = g_string_new (before);

  for (int i = 0; i < times; i++)
    g_string_append (text, repeated);

  return g_string_append (text, after);
}

/* Whatever token the budget runs out in. */
static void
test_budget (void)
{
  static const char *const cases[][3] = {
    { "{\"a\":[", "{},", "0]}" },
    { "{\"a\":\"", "ёж\\n", "\"}" },
    { "{\"", "key", "\":0}" },
    { "{\"a\":0.", "123", "}" },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autoptr (GString) text = new_flood (cases[i][0], cases[i][1], BUDGET / 2, cases[i][2]);
      g_autoptr (json_t) whole = cauri_json_parse (text->str, text->len, G_MAXINT, NULL);
      g_autoptr (GError) error = NULL;

      g_assert_nonnull (whole);
      g_assert_null (cauri_json_parse (text->str, text->len, BUDGET, &error));
      g_assert_error (error, CAURI_ERROR, CAURI_ERROR_LIMIT);
    }
}

/* Each parse takes a good part of its budget. */
static gpointer
parse_often (gpointer data)
{
  const GString *text = data;

  for (int i = 0; i < 500; i++)
    {
      g_autoptr (json_t) root = cauri_json_parse (text->str, text->len, BUDGET, NULL);

      g_assert_nonnull (root);
    }

  return NULL;
}

static void
test_budgets_are_apart (void)
{
  g_autoptr (GString) text = new_flood ("{\"a\":[", "{},", 150, "0]}");
  GThread *other = g_thread_new (NULL, parse_often, text);

  g_assert_null (cauri_json_parse (text->str, text->len, BUDGET / 4, NULL));
  parse_often (text);
  g_thread_join (other);
}

static void
test_refusal (void)
{
  g_autoptr (json_t) refusal = cauri_json_new_refusal ("\"%s\"\n\xff");
  g_autofree char *line = cauri_json_dup_line (refusal);

  g_assert_cmpstr (line, ==, "{\"ok\":false,\"error\":\"\\\"%s\\\"␊\ufffd\"}");
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/json/faults", test_faults);
  g_test_add_func ("/json/budget", test_budget);
  g_test_add_func ("/json/budgets-are-apart", test_budgets_are_apart);
  g_test_add_func ("/json/refusal", test_refusal);

  return g_test_run ();
}
