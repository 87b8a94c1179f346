/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

/* What the commands of cauri-cli share. */

#include "record/cauri-record.h"
#include "setup/cauri-flags.h"
#include <stdio.h>

#include "json/cauri-json.h"

G_BEGIN_DECLS

/* A command adds its flags to @context, which has its usage and summary, and parses @argv, whose
 * first word is the command's name. */
typedef CauriExit CauriCommandFunc (GOptionContext *context, char ***argv);

CauriCommandFunc cauri_cmd_arena;
CauriCommandFunc cauri_cmd_bench;
CauriCommandFunc cauri_cmd_board;
CauriCommandFunc cauri_cmd_check;
CauriCommandFunc cauri_cmd_games;
CauriCommandFunc cauri_cmd_host;
CauriCommandFunc cauri_cmd_play;
CauriCommandFunc cauri_cmd_review;
CauriCommandFunc cauri_cmd_serve;

/* Says what is wrong on standard error, and returns @status. */
CauriExit cauri_cli_fail (CauriExit status, const char *message);
/* printf() and the end of the line. All output goes through stdio, which writes UTF-8 whatever the
 * locale, as g_print() does not. A failure to write is reported when the command ends. */
void cauri_cli_print_line (const char *format, ...) G_GNUC_PRINTF (1, 2);
/* As one line. Takes @value. */
void cauri_cli_print_json (json_t *value);

/* The game at the path that was @typed. On failure it has already said what is wrong. */
CauriRecord *cauri_cli_load (const char *typed);

/* The flags that set up a game. */
typedef enum
{
  CAURI_FLAG_GAME = 1 << 0,
  CAURI_FLAG_RULE = 1 << 1,
  CAURI_FLAG_SEATS = 1 << 2,
  CAURI_FLAG_SEED = 1 << 3,
  CAURI_FLAG_ALL = (1 << 4) - 1,
} CauriFlags;

typedef struct
{
  CauriFlags flags;            /* those that the command takes */
  const GOptionEntry *entries; /* its own flags, or NULL */
  int min_arguments;
  int max_arguments;

  /* Filled in by the parse: the default game as those flags change it, and which were given. */
  CauriSetup setup;
  CauriFlags given;
} CauriCall;

/* Leaves the arguments in @argv, from 1 on. On failure it has already said what is wrong. */
gboolean cauri_cli_parse (GOptionContext *context, char ***argv, CauriCall *call);

/* A line of standard input without its end, or FALSE when there is no more. Of a line longer than
 * @limit bytes, @limit + 1 are kept. */
gboolean cauri_cli_read_line (GString *line, gsize limit);

G_END_DECLS
