/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "cauri-preset.h"

#include <string.h>

#define N_(text) text

/* clang-format off */
#define SPANISH_RULES \
  .forced_entry = true, .six = 7, .blocks = CAURI_BLOCKS_EVERYWHERE, .open_block = true, \
  .exit_capture = true, .capture_bonus = 20, .home_bonus = 10, .bonus_any_pawn = true, \
  .forced_bonus = true, .three_sixes = CAURI_THREE_SIXES_TRACK_ONLY

static const CauriPreset presets[] = {
  { "parchis", N_("Parchís (classic)"), NULL, CAURI_FAMILY_PARCHIS, 2, 8,
    { .dice = 1, .start = 1, .six = 7, .blocks = CAURI_BLOCKS_TRACK, .mixed_blocks = true,
      .open_block = true, .capture_bonus = 20, .home_bonus = 10,
      .three_sixes = CAURI_THREE_SIXES_LANE_START } },
  { "parchis-spanish", N_("Parchís (Spanish table rules)"), NULL, CAURI_FAMILY_PARCHIS, 2, 8,
    { .dice = 1, SPANISH_RULES } },
  { "parchis-two-dice", N_("Parchís (two dice)"), NULL, CAURI_FAMILY_PARCHIS, 2, 8,
    { .dice = 2, SPANISH_RULES } },
  { "ludo", N_("Ludo (English)"), NULL, CAURI_FAMILY_LUDO, 2, 6,
    { .dice = 1, .blocks = CAURI_BLOCKS_TRACK, .three_sixes = CAURI_THREE_SIXES_TURN_ENDS } },
  { "ludo-stars", N_("Ludo (safe stars)"), NULL, CAURI_FAMILY_LUDO, 2, 6,
    { .dice = 1, .safe_cells = true, .extra_throws = true,
      .three_sixes = CAURI_THREE_SIXES_TURN_ENDS } },
  { "pachisi", N_("Pachisi"), NULL, CAURI_FAMILY_PACHISI, 2, 4,
    { .shells = 6, .decline = true, .second_lap = true, .teams = CAURI_TEAMS_PAIRS } },
  /* Translators: in Russian this is «Шиш-беш». */
  { "shish-besh", N_("Shish-besh"), NULL, CAURI_FAMILY_SHISH_BESH, 2, 4,
    { .dice = 2, .jumps = true, .pockets = true } },
  { "keezbord", N_("Keezbord"), N_("Keezbord Duo"), CAURI_FAMILY_KEEZEN, 2, 8,
    { .teams = CAURI_TEAMS_PAIRS, .partner_pawns_always = true, .own_capture = true,
      .redraw = CAURI_REDRAW_FIRST_DEAL } },
  { "keezen", N_("Keezen (club rules)"), NULL, CAURI_FAMILY_KEEZEN, 2, 8,
    { .teams = CAURI_TEAMS_PAIRS, .swap_from_start = true, .own_capture = true } },
  /* Translators: the name of a game; do not translate it. */
  { "dog", N_("Dog"), NULL, CAURI_FAMILY_DOG, 2, 6,
    { .teams = CAURI_TEAMS_PAIRS, .exchange = true, .ace_eleven = true, .king_thirteen = true,
      .four_both = true, .burning_seven = true, .own_capture = true } },
  /* Translators: the name of a game; do not translate it. */
  { "partners", N_("Partners"), NULL, CAURI_FAMILY_PARTNERS, 4, 4,
    { .teams = CAURI_TEAMS_PAIRS, .exchange = true } },
};
/* clang-format on */

const CauriPreset *
cauri_preset_nth (int index)
{
  return index >= 0 && index < CAURI_N_ELEMENTS (presets) ? &presets[index] : NULL;
}

const CauriPreset *
cauri_preset_find (const char *id)
{
  for (int i = 0; i < CAURI_N_ELEMENTS (presets); i++)
    if (strcmp (presets[i].id, id) == 0)
      return &presets[i];

  return NULL;
}

const char *
cauri_preset_get_name (const CauriPreset *preset, int n_seats)
{
  return n_seats == 2 && preset->duo_name != NULL ? preset->duo_name : preset->name;
}
