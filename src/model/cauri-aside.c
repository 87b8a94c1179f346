/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "cauri-aside.h"

#include <errno.h>
#include <glib/gi18n.h>
#include <glib/gstdio.h>

#include "cauri-text.h"

/* Nobody is still writing a temporary file of this age. */
#define STALE_SECONDS 60

GFile *
cauri_aside_move (GFile *file, const char *suffix, GError **error)
{
  g_autoptr (GFile) folder = g_file_get_parent (file);

  for (guint number = 1;; number++)
    {
      g_autofree char *name = g_strdup_printf ("unreadable-%u%s", number, suffix);
      g_autoptr (GFile) aside = g_file_get_child (folder, name);
      g_autoptr (GError) cause = NULL;

      if (g_file_move (file, aside, G_FILE_COPY_NO_FALLBACK_FOR_MOVE, NULL, NULL, NULL, &cause))
        return g_steal_pointer (&aside);

      if (!g_error_matches (cause, G_IO_ERROR, G_IO_ERROR_EXISTS))
        {
          g_propagate_error (error, g_steal_pointer (&cause));
          return NULL;
        }
    }
}

void
cauri_aside_report (const GError *cause, GFile *aside, GError **error)
{
  g_autofree char *name = aside != NULL ? cauri_text_dup_file_name (aside) : NULL;

  if (aside != NULL)
    g_set_error (error, cause->domain, cause->code,
                 /* Translators: why a file cannot be read, and its new name. */
                 _ ("%s. The file has been kept as “%s”."), cause->message, name);
  else
    g_set_error (error, cause->domain, cause->code,
                 /* Translators: %s is why a file cannot be read. */
                 _ ("%s. The file has been left as it is."), cause->message);
}

void
cauri_aside_sweep (const char *folder, const char *pattern)
{
  g_autofree char *whole = g_strdup_printf ("^(%s)\\.[A-Z0-9]{6}$", pattern);
  g_autoptr (GRegex) temporary = g_regex_new (whole, G_REGEX_RAW, 0, NULL);
  g_autoptr (GDir) dir = g_dir_open (folder, 0, NULL);
  const char *name;

  while (dir != NULL && (name = g_dir_read_name (dir)) != NULL)
    {
      g_autofree char *path = g_build_filename (folder, name, NULL);
      GStatBuf status;

      if (g_regex_match (temporary, name, 0, NULL) && g_stat (path, &status) == 0 &&
          status.st_mtime < g_get_real_time () / G_USEC_PER_SEC - STALE_SECONDS)
        g_unlink (path);
    }
}

gboolean
cauri_aside_make_folder (GFile *folder, GError **error)
{
  g_autofree char *name = NULL;
  int cause;

  if (g_mkdir_with_parents (g_file_peek_path (folder), 0700) == 0)
    return TRUE;

  cause = errno;
  name = cauri_text_dup_file_name (folder);
  g_set_error_literal (error, G_IO_ERROR, g_io_error_from_errno (cause), g_strerror (cause));
  g_prefix_error (error, _ ("Cannot save “%s”: "), name);

  return FALSE;
}
