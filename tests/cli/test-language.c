/* SPDX-License-Identifier: GPL-3.0-or-later */

/* A copy of the program, beside a made-up translation of one word. */

#include <libintl.h>
#include <locale.h>

#include "cli-test-util.h"

#define MESSAGE "colour\004Yellow"

static void
write_catalogue (const char *locale_folder, const char *language, const char *translation)
{
  g_autofree char *folder = g_build_filename (locale_folder, language, "LC_MESSAGES", NULL);
  g_autofree char *path = g_build_filename (folder, "cauri.mo", NULL);
  g_autoptr (GString) bytes = g_string_new (NULL);
  /* A header for one message, then the length and place of that and of its translation. */
  const guint32 header[] = { 0x950412de, 0, 1, 28, 36, 0, 0 };
  const guint32 strings[] = { strlen (MESSAGE), 44, strlen (translation), 44 + sizeof MESSAGE };

  g_string_append_len (bytes, (const char *) header, sizeof header);
  g_string_append_len (bytes, (const char *) strings, sizeof strings);
  g_string_append_len (bytes, MESSAGE, sizeof MESSAGE);
  g_string_append_len (bytes, translation, (gssize) strlen (translation) + 1);

  g_assert_no_errno (g_mkdir_with_parents (folder, 0700));
  g_assert_true (g_file_set_contents (path, bytes->str, (gssize) bytes->len, NULL));
}

/* Newer C libraries translate nothing in the locale C.UTF-8. */
static gboolean
can_translate (const char *locale_folder)
{
  g_setenv ("LANGUAGE", "ru", TRUE);
  bindtextdomain ("cauri", locale_folder);

  return setlocale (LC_ALL, "") != NULL && !g_str_equal (dgettext ("cauri", MESSAGE), MESSAGE);
}

/* Saves a game in one language and opens it in another. */
static void
test_moved (gconstpointer locale_folder_from_program)
{
  g_autoptr (GFile) original = g_file_new_for_path (get_cli_path ());
  g_autoptr (GFile) folder = dup_test_file ("moved/to/some/place");
  g_autoptr (GFile) copy = g_file_get_child (folder, "cauri-cli");
  g_autofree char *locale_folder =
    g_canonicalize_filename (locale_folder_from_program, g_file_peek_path (folder));
  g_auto (Run) saving = { 0 };
  g_auto (Run) opening = { 0 };

  g_assert_true (g_file_make_directory_with_parents (folder, NULL, NULL));
  g_assert_true (g_file_copy (original, copy, G_FILE_COPY_NONE, NULL, NULL, NULL, NULL));
  write_catalogue (locale_folder, "ru", "Zholty");
  write_catalogue (locale_folder, "es", "Amarillo");
  if (!can_translate (locale_folder))
    {
      g_test_skip ("This locale has no translations");
      return;
    }

  saving = run_program (g_file_peek_path (copy), "play --seed abc --save game.cauri", "\n", 1);
  assert_contains (saving.out, "Zholty: throws 6");

  g_setenv ("LANGUAGE", "es", TRUE);
  opening = run_program (g_file_peek_path (copy), "check game.cauri", "", 0);
  assert_contains (opening.out, "To move: Amarillo");
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  use_test_folder ();
  g_test_add_data_func ("/language/build-folder", "../../po", test_moved);
  if (!g_path_is_absolute (LOCALEDIR_FROM_BINDIR))
    g_test_add_data_func ("/language/installed", LOCALEDIR_FROM_BINDIR, test_moved);

  return g_test_run ();
}
