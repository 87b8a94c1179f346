/* SPDX-License-Identifier: GPL-3.0-or-later */

#include <stdio.h>

#include "cauri-cli.h"
#include "cauri-server.h"

static gboolean
is_blank (const GString *line)
{
  return line->len <= CAURI_MAX_REQUEST_BYTES && strspn (line->str, " \t\r") == line->len;
}

CauriExit
cauri_cmd_serve (GOptionContext *context, char ***argv)
{
  g_autoptr (CauriServer) server = cauri_server_new ();
  g_autoptr (GString) line = g_string_new (NULL);
  CauriCall call = { 0 };

  if (!cauri_cli_parse (context, argv, &call))
    return CAURI_EXIT_WRONG_CALL;

  while (fflush (stdout) == 0 && cauri_cli_read_line (line, CAURI_MAX_REQUEST_BYTES))
    if (!is_blank (line))
      printf ("%s\n", cauri_server_answer (server, line->str, line->len));

  return CAURI_EXIT_SUCCESS;
}
