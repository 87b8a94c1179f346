/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "cauri-i18n.h"

#include <libintl.h>
#include <locale.h>

void
cauri_i18n_init (void)
{
  const char *folder = g_getenv ("CAURI_LOCALEDIR");

  /* A locale that is not installed leaves "C", which is all that can be done about it. */
  (void) setlocale (LC_ALL, "");
  bindtextdomain (GETTEXT_PACKAGE, folder != NULL ? folder : LOCALEDIR);
  bind_textdomain_codeset (GETTEXT_PACKAGE, "UTF-8");
  textdomain (GETTEXT_PACKAGE);
}
