/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

/* What the window's command line shares with cauri-cli's. */

#include <glib.h>

G_BEGIN_DECLS

typedef enum
{
  CAURI_EXIT_SUCCESS = 0,
  CAURI_EXIT_BAD_FILE = 1,
  CAURI_EXIT_WRONG_CALL = 2,
} CauriExit;

/* --game, --rule, --seats and --seed, in that order and with no place for their values. Those are
 * taken as bytes, so that they mean the same in every locale; cauri_setup_apply_flags() reads them.
 */
extern const GOptionEntry cauri_game_flags[];

G_END_DECLS
