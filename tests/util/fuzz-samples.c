/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Stands in for libFuzzer: gives a harness each file of the folder that is named last. */

#include <glib.h>

int LLVMFuzzerTestOneInput (const char *data, size_t size);

int
main (int argc, char **argv)
{
  const char *folder = argv[argc - 1];
  g_autoptr (GDir) dir = g_dir_open (folder, 0, NULL);
  int n_samples = 0;

  g_assert_nonnull (dir);
  for (const char *name; (name = g_dir_read_name (dir)) != NULL; n_samples++)
    {
      g_autofree char *path = g_build_filename (folder, name, NULL);
      g_autofree char *sample = NULL;
      gsize size;

      g_assert_true (g_file_get_contents (path, &sample, &size, NULL));
      LLVMFuzzerTestOneInput (sample, size);
    }

  g_assert_cmpint (n_samples, >, 0);

  return 0;
}
