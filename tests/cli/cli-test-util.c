/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "cli-test-util.h"

void
save_as (const CauriRecord *record, const char *name)
{
  g_autoptr (GFile) file = dup_test_file (name);

  g_assert_true (cauri_record_save (record, file, NULL));
}

static const char *
get_cli_path (void)
{
  return g_test_get_filename (G_TEST_BUILT, "..", "src", "cli", "cauri-cli", NULL);
}

Run
run_cli_on_bytes (const char *arguments, const char *input, gsize length)
{
  g_autofree char *program = g_shell_quote (get_cli_path ());
  g_autofree char *command = g_strjoin (" ", program, arguments, NULL);
  g_autoptr (GSubprocessLauncher) launcher =
    g_subprocess_launcher_new (G_SUBPROCESS_FLAGS_STDOUT_PIPE | G_SUBPROCESS_FLAGS_STDERR_PIPE);
  g_autoptr (GFile) folder = dup_test_file (NULL);
  g_autoptr (GFile) input_file = dup_test_file ("input");
  g_autoptr (GSubprocess) process = NULL;
  g_autoptr (GError) error = NULL;
  g_auto (GStrv) argv = NULL;
  Run run;

  g_assert_true (g_shell_parse_argv (command, NULL, &argv, NULL));
  g_assert_true (g_file_set_contents (g_file_peek_path (input_file), input, (gssize) length, NULL));
  g_subprocess_launcher_set_cwd (launcher, g_file_peek_path (folder));
  g_subprocess_launcher_set_stdin_file_path (launcher, g_file_peek_path (input_file));

  process = g_subprocess_launcher_spawnv (launcher, (const char *const *) argv, &error);
  g_assert_no_error (error);
  g_subprocess_communicate_utf8 (process, NULL, NULL, &run.out, &run.err, &error);
  g_assert_no_error (error);
  run.status = g_subprocess_get_exit_status (process);

  return run;
}

Run
run_cli (const char *arguments, const char *input)
{
  return run_cli_on_bytes (arguments, input, strlen (input));
}

void
run_clear (Run *run)
{
  g_free (run->out);
  g_free (run->err);
}
