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
Run run_cli_on_bytes (const char *arguments, const char *input, gsize length);
void run_clear (Run *run);

/* As a file in that folder. */
void save_as (const CauriRecord *record, const char *name);

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (Run, run_clear)
