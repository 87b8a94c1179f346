/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "cauri-i18n.h"

#include <libintl.h>
#include <locale.h>

static gboolean
has_catalogues (const char *folder)
{
  g_autoptr (GDir) dir = g_dir_open (folder, 0, NULL);
  const char *language;

  while (dir != NULL && (language = g_dir_read_name (dir)) != NULL)
    {
      g_autofree char *path =
        g_build_filename (folder, language, "LC_MESSAGES", GETTEXT_PACKAGE ".mo", NULL);

      if (g_file_test (path, G_FILE_TEST_IS_REGULAR))
        return TRUE;
    }

  return FALSE;
}

static char *
dup_locale_folder (void)
{
  /* Seen from the program's folder: as installed, and from src/cli or src/ui of the build. */
  static const char *const places[] = { LOCALEDIR_FROM_BINDIR, "../../po" };
  g_autofree char *program = g_file_read_link ("/proc/self/exe", NULL);
  g_autofree char *program_folder = program != NULL ? g_path_get_dirname (program) : NULL;

  for (gsize i = 0; program_folder != NULL && i < G_N_ELEMENTS (places); i++)
    {
      g_autofree char *folder = g_canonicalize_filename (places[i], program_folder);

      if (has_catalogues (folder))
        return g_steal_pointer (&folder);
    }

  return g_strdup (LOCALEDIR);
}

void
cauri_i18n_init (void)
{
  g_autofree char *folder = dup_locale_folder ();

  /* A locale that is not installed leaves "C", which is all that can be done about it. */
  (void) setlocale (LC_ALL, "");
  bindtextdomain (GETTEXT_PACKAGE, folder);
  bind_textdomain_codeset (GETTEXT_PACKAGE, "UTF-8");
  textdomain (GETTEXT_PACKAGE);
}
