/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "cauri-application.h"
#include "model/cauri-i18n.h"

/* A wrong call is answered here, before it needs a display or disturbs a running game. Returns the
 * exit status, or -1 to go on. */
static int
read_call (CauriLaunch *launch, char **argv)
{
  g_autofree char *directory = g_get_current_dir ();
  g_autoptr (GError) error = NULL;
  int status = cauri_launch_parse (launch, argv, directory, &error);

  if (status == 0)
    status = cauri_launch_load (launch, &error);

  if (status != 0)
    g_printerr ("cauri: %s\n", error->message);
  else if (launch->wants_version)
    g_print ("Cauri %s\n", PACKAGE_VERSION);
  else
    return -1;

  return status;
}

int
main (int argc, char **argv)
{
  g_auto (CauriLaunch) launch = { 0 };
  g_autoptr (CauriApplication) application = NULL;
  int status;

  cauri_i18n_init ();
  g_set_application_name ("Cauri");
  status = read_call (&launch, argv);

  if (status >= 0)
    return status;

  application = cauri_application_new (&launch);

  return g_application_run (G_APPLICATION (application), argc, argv);
}
