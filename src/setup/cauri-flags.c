/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "cauri-flags.h"

#include <glib/gi18n.h>

const GOptionEntry cauri_game_flags[] = {
  { "game", 0, 0, G_OPTION_ARG_FILENAME, NULL, N_ ("The game, as “cauri-cli games” lists it"),
    N_ ("GAME") },
  { "rule", 0, 0, G_OPTION_ARG_FILENAME_ARRAY, NULL, N_ ("Change a house rule; may be repeated"),
    N_ ("KEY=VALUE") },
  { "seats", 0, 0, G_OPTION_ARG_FILENAME, NULL,
    N_ ("Who plays each seat, such as human,steady,random"), N_ ("LIST") },
  { "seed", 0, 0, G_OPTION_ARG_FILENAME, NULL, N_ ("The text that all dice and cards follow from"),
    N_ ("TEXT") },
  G_OPTION_ENTRY_NULL,
};
