/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "cli-test-util.h"

/* The locales are those of build-aux/headless. */
static void
test_saved_in_another_language (void)
{
  g_auto (Run) saving = { 0 };
  g_auto (Run) opening = { 0 };

  g_setenv ("LC_ALL", "ru_RU.UTF-8", TRUE);
  saving = run_cli ("play --seed abc --save game.cauri", "\n");
  assert_contains (saving.out, "Жёлтый");

  g_setenv ("LC_ALL", "es_ES.UTF-8", TRUE);
  opening = run_cli ("check game.cauri", "");
  assert_contains (opening.out, "Amarillo");
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  use_test_folder ();
  g_test_add_func ("/language/saved-in-another", test_saved_in_another_language);

  return g_test_run ();
}
