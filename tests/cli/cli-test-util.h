/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "game-test-util.h"

typedef struct
{
  int status;
  char *out;
  char *err;
} Run;

/* Runs the real program in the test's own folder. @arguments are split as a shell would. */
Run run_cli (const char *arguments, const char *input);
/* The same for any bytes, and any copy of the program. */
Run run_program (const char *path, const char *arguments, const char *input, gsize length);
const char *get_cli_path (void);
void run_clear (Run *run);

/* As a file in that folder. */
void save_as (const CauriRecord *record, const char *name);

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (Run, run_clear)
