/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "cauri-typed.h"

char *
cauri_typed_dup_folded (const char *typed)
{
  g_autofree char *valid = g_utf8_make_valid (typed, -1);
  g_autofree char *lower = g_utf8_casefold (valid, -1);
  g_autofree char *decomposed = g_utf8_normalize (lower, -1, G_NORMALIZE_NFKD);
  GString *folded = g_string_new (NULL);
  gboolean parted = FALSE;

  for (const char *p = decomposed; *p != '\0'; p = g_utf8_next_char (p))
    {
      gunichar c = g_utf8_get_char (p);

      if (g_unichar_isspace (c) || c == '_')
        {
          parted = folded->len > 0;
        }
      else if (!g_unichar_ismark (c))
        {
          g_string_append_unichar (g_string_append (folded, parted ? "-" : ""), c);
          parted = FALSE;
        }
    }

  return g_string_free (folded, FALSE);
}

gboolean
cauri_typed_means (const char *typed, const char *word)
{
  g_autofree char *folded_typed = cauri_typed_dup_folded (typed);
  g_autofree char *folded_word = cauri_typed_dup_folded (word);

  return g_str_equal (folded_typed, folded_word);
}

/* A file that is dropped on a terminal comes quoted for a shell, but a name with a bare space or
 * apostrophe is no shell word, and stands as it is. */
static char *
dup_unquoted (const char *text)
{
  static const char *const quotes[][2] = { { "“", "”" }, { "‘", "’" }, { "«", "»" } };
  const char *name = g_str_has_prefix (text, "~/") ? text + 2 : text;
  g_auto (GStrv) words = NULL;

  for (gsize i = 0; i < G_N_ELEMENTS (quotes); i++)
    if (g_str_has_prefix (text, quotes[i][0]) && g_str_has_suffix (text, quotes[i][1]))
      return g_strndup (text + strlen (quotes[i][0]),
                        strlen (text) - strlen (quotes[i][0]) - strlen (quotes[i][1]));

  if ((name[0] == '\'' || name[0] == '"' || strstr (name, "\\ ") != NULL) &&
      g_shell_parse_argv (text, NULL, &words, NULL) && words[1] == NULL)
    return g_strdup (words[0]);

  return g_strdup (text);
}

char *
cauri_typed_dup_path (const char *typed, const char *directory)
{
  g_autofree char *literal = g_canonicalize_filename (typed, directory);
  g_autofree char *stripped = g_strstrip (g_strdup (typed));
  g_autofree char *path = dup_unquoted (stripped);

  if (g_file_test (literal, G_FILE_TEST_EXISTS))
    return g_strdup (typed);

  if (g_str_has_prefix (path, "~/"))
    return g_build_filename (g_get_home_dir (), path + 2, NULL);

  return g_steal_pointer (&path);
}
