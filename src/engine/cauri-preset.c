/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "cauri-preset.h"

#include <string.h>

#define N_(text) text

/* Each is defined by its file in games/. */
extern const CauriFamilyRules cauri_parchis, cauri_ludo, cauri_pachisi, cauri_shish_besh,
  cauri_keezen, cauri_partners;

/* clang-format off */
static const CauriBoard parchis_board = {
  .arm_length = 17, .lane_length = 7, .first_cell = 5, .has_home = true,
  .hues = { CAURI_HUE_YELLOW, CAURI_HUE_BLUE, CAURI_HUE_RED, CAURI_HUE_GREEN,
            CAURI_HUE_ORANGE, CAURI_HUE_PURPLE, CAURI_HUE_TEAL, CAURI_HUE_PINK },
};

static const CauriBoard ludo_board = {
  .arm_length = 13, .lane_length = 5, .first_cell = 1, .branch_cell = -1, .has_home = true,
  .clockwise = true,
  .hues = { CAURI_HUE_RED, CAURI_HUE_GREEN, CAURI_HUE_YELLOW, CAURI_HUE_BLUE,
            CAURI_HUE_ORANGE, CAURI_HUE_PURPLE },
};

static const CauriBoard pachisi_board = {
  .arm_length = 17, .lane_length = 7, .first_cell = 1, .way_in = CAURI_WAY_IN_COLUMN,
  .has_home = true, .has_castles = true,
  .hues = { CAURI_HUE_YELLOW, CAURI_HUE_RED, CAURI_HUE_BLACK, CAURI_HUE_GREEN },
};

static const CauriBoard shish_besh_board = {
  .arm_length = 14, .lane_length = 5, .first_cell = 1, .way_in = CAURI_WAY_IN_PAD,
  .hues = { CAURI_HUE_RED, CAURI_HUE_BLUE, CAURI_HUE_YELLOW, CAURI_HUE_GREEN },
};

static const CauriBoard keezen_board = {
  .arm_length = 16, .lane_length = 4, .first_cell = 1, .clockwise = true,
  .hues = { CAURI_HUE_RED, CAURI_HUE_BLUE, CAURI_HUE_YELLOW, CAURI_HUE_GREEN,
            CAURI_HUE_PURPLE, CAURI_HUE_ORANGE, CAURI_HUE_TEAL, CAURI_HUE_PINK },
};

static const CauriBoard dog_board = {
  .arm_length = 16, .lane_length = 4, .first_cell = 1, .branch_cell = 1,
  .way_in = CAURI_WAY_IN_FRESH,
  .hues = { CAURI_HUE_BLUE, CAURI_HUE_RED, CAURI_HUE_GREEN, CAURI_HUE_YELLOW,
            CAURI_HUE_PURPLE, CAURI_HUE_ORANGE },
};

static const CauriBoard partners_board = {
  .arm_length = 14, .lane_length = 4, .first_cell = 1, .way_in = CAURI_WAY_IN_PAD,
  .clockwise = true,
  .hues = { CAURI_HUE_RED, CAURI_HUE_BLUE, CAURI_HUE_YELLOW, CAURI_HUE_GREEN },
};

#define NUMBER(steps, n) [steps] = { n, { .forward = { steps } } }
#define RANKS(n) \
  NUMBER (2, n), NUMBER (3, n), NUMBER (5, n), NUMBER (6, n), NUMBER (8, n), NUMBER (9, n), \
  NUMBER (10, n), \
  [CAURI_CARD_ACE] = { n, { .enters = true, .forward = { 1 } } }, \
  [CAURI_CARD_FOUR] = { n, { .back = 4 } }, \
  [CAURI_CARD_SEVEN] = { n, { .forward = { 7 }, .splits = true, .splits_in_two = true } }, \
  [CAURI_CARD_JACK] = { n, { .swaps = true } }, \
  [CAURI_CARD_QUEEN] = { n, { .forward = { 12 } } }, \
  [CAURI_CARD_KING] = { n, { .enters = true } }

static const CauriDeck keezen_deck = {
  { RANKS (1) }, .per_seat = true, .hand_sizes = { 5, 4, 4 }, .shuffles_each_round = true,
};

static const CauriDeck dog_deck = {
  { RANKS (8), [CAURI_CARD_JOKER] = { 6, { .wild = true } } }, .hand_sizes = { 6, 5, 4, 3, 2 },
};

static const CauriDeck partners_deck = {
  { NUMBER (2, 4), NUMBER (3, 4), NUMBER (5, 4), NUMBER (6, 4), NUMBER (9, 4), NUMBER (10, 4),
    [CAURI_CARD_FOUR] = { 4, { .back = 4 } },
    [CAURI_CARD_SEVEN] = { 4, { .forward = { 7 }, .splits = true } },
    [CAURI_CARD_EIGHT] = { 4, { .enters = true, .forward = { 8 } } },
    [CAURI_CARD_START] = { 4, { .enters = true } },
    [CAURI_CARD_ONE_FOURTEEN] = { 4, { .forward = { 1, 14 } } },
    [CAURI_CARD_TWELVE] = { 4, { .forward = { 12 } } },
    [CAURI_CARD_THIRTEEN] = { 4, { .enters = true, .forward = { 13 } } },
    [CAURI_CARD_SWAP] = { 4, { .swaps = true, .swaps_any = true } } },
  .hand_sizes = { 4, 4, 4 }, .shuffles_each_round = true,
};

#define PARCHIS CAURI_FAMILY_PARCHIS, &cauri_parchis, &parchis_board, CAURI_THROW_DICE, NULL, \
  "parchis", "parchis"
#define LUDO CAURI_FAMILY_LUDO, &cauri_ludo, &ludo_board, CAURI_THROW_DICE, NULL, "ludo", "ludo"
#define KEEZEN CAURI_FAMILY_KEEZEN, &cauri_keezen, &keezen_board, CAURI_THROW_NOTHING, \
  &keezen_deck, "keezen", "keezen"

#define SPANISH_RULES \
  .pawns = 4, .forced_entry = true, .six = 7, .safe_cells = CAURI_SAFE_CELLS_SHARED, \
  .blocks = CAURI_BLOCKS_EVERYWHERE, .open_block = true, .exit_capture = true, \
  .capture_bonus = 20, .home_bonus = 10, .bonus_any_pawn = true, .forced_bonus = true, \
  .three_sixes = CAURI_THREE_SIXES_TRACK_ONLY

/* Translators: this and the next three name groups of games, in about 10 letters. */
#define PARCHIS_GROUP N_("Parchís")
#define LUDO_GROUP N_("Ludo")
#define EASTERN_GROUP N_("Eastern")
#define CARD_GROUP N_("With Cards")

static const CauriPreset presets[] = {
  { "parchis", N_("Parchís (classic)"), NULL, 2, 8, PARCHIS,
    { .pawns = 4, .dice = CAURI_DICE_ONE, .start = 1, .six = 7,
      .safe_cells = CAURI_SAFE_CELLS_SHARED, .blocks = CAURI_BLOCKS_TRACK, .mixed_blocks = true,
      .open_block = true, .capture_bonus = 20, .home_bonus = 10,
      .three_sixes = CAURI_THREE_SIXES_LANE_START },
    PARCHIS_GROUP, N_("One pawn starts out, and you choose when to enter") },
  { "parchis-spanish", N_("Parchís (Spanish table rules)"), NULL, 2, 8, PARCHIS,
    { .dice = CAURI_DICE_ONE, SPANISH_RULES },
    PARCHIS_GROUP, N_("All start in the base; a 5 must enter, and any pawn counts 20") },
  { "parchis-two-dice", N_("Parchís (two dice)"), NULL, 2, 8, PARCHIS,
    { .dice = CAURI_DICE_TWO, SPANISH_RULES },
    PARCHIS_GROUP, N_("The Spanish rules, faster: two moves a turn") },
  { "ludo", N_("Ludo (English)"), NULL, 2, 6, LUDO,
    { .pawns = 4, .dice = CAURI_DICE_ONE, .blocks = CAURI_BLOCKS_TRACK,
      .three_sixes = CAURI_THREE_SIXES_TURN_ENDS },
    LUDO_GROUP, N_("Out on a 6, with blocks and nowhere to hide") },
  { "ludo-stars", N_("Ludo (safe stars)"), NULL, 2, 6, LUDO,
    { .pawns = 4, .dice = CAURI_DICE_ONE, .safe_cells = CAURI_SAFE_CELLS_SHARED,
      .extra_throws = true, .three_sixes = CAURI_THREE_SIXES_TURN_ENDS },
    LUDO_GROUP, N_("Safe stars, no blocks, and a capture throws again") },
  { "pachisi", N_("Pachisi"), NULL, 2, 4,
    CAURI_FAMILY_PACHISI, &cauri_pachisi, &pachisi_board, CAURI_THROW_COWRIES, NULL,
    "pachisi", "pachisi",
    { .pawns = 4, .shells = 6, .decline = true, .second_lap = true, .teams = CAURI_TEAMS_PAIRS },
    EASTERN_GROUP, N_("The Indian ancestor, thrown with cowries, in pairs") },
  /* Translators: in Russian this is «Шиш-беш». */
  { "shish-besh", N_("Shish-besh"), NULL, 2, 4,
    CAURI_FAMILY_SHISH_BESH, &cauri_shish_besh, &shish_besh_board, CAURI_THROW_DICE, NULL,
    "shish-besh", "shish-besh",
    { .pawns = 5, .dice = CAURI_DICE_TWO, .jumps = true, .pockets = true },
    EASTERN_GROUP, N_("Five pawns, two dice, corner jumps and pockets") },
  { "keezbord", N_("Keezbord"), N_("Keezbord Duo"), 2, 8, KEEZEN,
    { .pawns = 4, .teams = CAURI_TEAMS_PAIRS, .partner_pawns_always = true, .own_capture = true,
      .redraw = CAURI_REDRAW_FIRST_DEAL },
    CARD_GROUP, N_("The Dutch family game: move your partner’s pawns too"),
    N_("Keezbord for two, one against one") },
  { "keezen", N_("Keezen (club rules)"), NULL, 2, 8, KEEZEN,
    { .pawns = 4, .teams = CAURI_TEAMS_PAIRS, .swap_from_start = true, .own_capture = true },
    CARD_GROUP, N_("Your own pawns first, and no second chance at the deal") },
  /* Translators: the name of a game; do not translate it. */
  { "dog", N_("Dog"), NULL, 2, 6,
    CAURI_FAMILY_DOG, &cauri_keezen, &dog_board, CAURI_THROW_NOTHING, &dog_deck, "dog", "keezen",
    { .pawns = 4, .teams = CAURI_TEAMS_PAIRS, .exchange = true, .ace_eleven = true,
      .king_thirteen = true, .four_both = true, .burning_seven = true, .own_capture = true,
      .overshoot = CAURI_OVERSHOOT_FREE, .idle_jack = true },
    CARD_GROUP, N_("Swiss, with jokers, a card passed on and a burning seven") },
  /* Translators: the name of a game; do not translate it. */
  { "partners", N_("Partners"), NULL, 4, 4,
    CAURI_FAMILY_PARTNERS, &cauri_partners, &partners_board, CAURI_THROW_NOTHING, &partners_deck,
    "partners", "partners",
    { .pawns = 4, .teams = CAURI_TEAMS_PAIRS, .exchange = true, .lead_each_round = true,
      .overshoot = CAURI_OVERSHOOT_BOUNCE, .shut_lane_waits = true },
    CARD_GROUP, N_("Danish, for two pairs, with a deck of its own") },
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

CauriThrowSet
cauri_preset_get_throw_set (const CauriPreset *preset, const CauriOptions *options)
{
  if (preset->thrown == CAURI_THROW_COWRIES)
    return cauri_throw_set (preset->thrown, options->shells);

  return cauri_throw_set (preset->thrown, options->dice == CAURI_DICE_ONE ? 1 : 2);
}
