/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

/* The one table of house rules. It feeds the preferences, the command line, the records and the
 * rule book. Labels and help are message ids: pass them through gettext before showing them. */

#include "cauri-types.h"

/* A set of rules with one kind of board. Keezbord, Keezen and Dog share their options, and
 * Dog differs in its board and deck. */
typedef enum
{
  CAURI_FAMILY_PARCHIS,
  CAURI_FAMILY_LUDO,
  CAURI_FAMILY_PACHISI,
  CAURI_FAMILY_SHISH_BESH,
  CAURI_FAMILY_KEEZEN,
  CAURI_FAMILY_DOG,
  CAURI_FAMILY_PARTNERS,
  CAURI_N_FAMILIES,
} CauriFamily;

enum
{
  CAURI_BLOCKS_NONE,
  CAURI_BLOCKS_TRACK,
  CAURI_BLOCKS_EVERYWHERE,
  CAURI_BLOCKS_SAFE,
};

enum
{
  CAURI_THREE_SIXES_OFF,
  CAURI_THREE_SIXES_TURN_ENDS,
  CAURI_THREE_SIXES_TRACK_ONLY,
  CAURI_THREE_SIXES_LANE_START,
};

enum
{
  CAURI_TEAMS_NONE,
  CAURI_TEAMS_PAIRS,
  CAURI_TEAMS_THREES,
};

enum
{
  CAURI_REDRAW_OFF,
  CAURI_REDRAW_FIRST_DEAL,
  CAURI_REDRAW_EVERY_SHUFFLE,
};

/* A value for every option. Those that a family lacks are 0. */
typedef struct
{
  uint8_t start; /* pawns already out when the game begins */
  uint8_t teams; /* CAURI_TEAMS_* */
  uint8_t play_on;

  uint8_t dice;
  uint8_t forced_entry;
  uint8_t six;    /* what a 6 counts once the base is empty */
  uint8_t blocks; /* CAURI_BLOCKS_* */
  uint8_t mixed_blocks;
  uint8_t open_block;
  uint8_t exit_capture;
  uint8_t capture_bonus;
  uint8_t home_bonus;
  uint8_t bonus_any_pawn;
  uint8_t forced_bonus;
  uint8_t three_sixes; /* CAURI_THREE_SIXES_* */
  uint8_t bounce;
  uint8_t forced_capture;

  uint8_t safe_cells;
  uint8_t extra_throws;
  uint8_t three_tries;

  uint8_t shells;
  uint8_t decline;
  uint8_t second_lap;

  uint8_t jumps;
  uint8_t pockets;

  uint8_t partner_pawns_always;
  uint8_t swap_from_start;
  uint8_t exchange;
  uint8_t ace_eleven;
  uint8_t king_thirteen;
  uint8_t four_both;
  uint8_t burning_seven;
  uint8_t own_capture;
  uint8_t discard_one;
  uint8_t redraw; /* CAURI_REDRAW_* */
} CauriOptions;

enum
{
  CAURI_MAX_CHOICES = 4
};

typedef struct
{
  const char *name;  /* as in records and on the command line */
  uint8_t value;     /* as in CauriOptions */
  const char *label; /* NULL for a number, and for the "no" and "yes" of a switch */
} CauriChoice;

typedef struct
{
  const char *key;
  unsigned families; /* one bit for each CauriFamily that has this option */
  size_t offset;     /* of its field in CauriOptions */
  const char *label;
  const char *help;
  CauriChoice choices[CAURI_MAX_CHOICES];
} CauriOption;

/* The family's options in the order to show them: NULL once @index is past the last. */
const CauriOption *cauri_option_nth (CauriFamily family, int index);
/* NULL if the family has no such option. */
const CauriOption *cauri_option_find (CauriFamily family, const char *key);

int cauri_option_count_choices (const CauriOption *option);
/* Whether its choices are just "no" and "yes", in that order. */
bool cauri_option_is_switch (const CauriOption *option);
/* NULL if the option has no such value. */
const CauriChoice *cauri_option_find_choice (const CauriOption *option, const char *name);

const CauriChoice *cauri_options_get (const CauriOptions *options, const CauriOption *option);
void
cauri_options_set (CauriOptions *options, const CauriOption *option, const CauriChoice *choice);
