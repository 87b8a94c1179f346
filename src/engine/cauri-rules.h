/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

/* All that stays the same through one game: options, sides and the board as data. */

#include "cauri-preset.h"

typedef enum
{
  CAURI_HUE_YELLOW,
  CAURI_HUE_BLUE,
  CAURI_HUE_RED,
  CAURI_HUE_GREEN,
  CAURI_HUE_ORANGE,
  CAURI_HUE_PURPLE,
  CAURI_HUE_TEAL,
  CAURI_HUE_PINK,
  CAURI_HUE_BLACK,
  CAURI_N_HUES,
} CauriHue;

enum
{
  CAURI_MAX_ROUTE = CAURI_MAX_TRACK + 16,
  CAURI_OFF_ROUTE = 255,
};

enum
{
  CAURI_ROAD_PAWNS = 4,
  CAURI_ROAD_SIGHT = 7, /* the most cells that a glance takes in */
};

/* What lies ahead of a pawn on one cell. For the engine's own use: see cauri-open-road-private.h.
 */
typedef struct
{
  uint64_t marks;
  CauriCell ahead[CAURI_ROAD_SIGHT + 1]; /* by the number of steps */
} CauriSignpost;

/* What a card does under the rules in force. */
typedef struct
{
  bool enters;
  uint8_t forward[2]; /* the counts that it offers; 0 where there is none */
  uint8_t back;
  bool swaps;
  bool swaps_any;     /* any two pawns, not just one of yours with another */
  bool splits;        /* a seven: forward[0] is shared out */
  bool splits_in_two; /* between two pawns at most */
  bool wild;          /* a joker: it stands for any card from the ace to the king */
} CauriCardEffect;

/* Read the fields freely; only cauri_rules_init() writes them. States point to their rules, which
 * must outlive them and stay where they are. */
typedef struct
{
  const CauriPreset *preset;
  CauriFamily family;
  CauriOptions options;

  int n_seats;
  int n_pawns; /* of each colour */
  int n_sides;
  uint8_t side[CAURI_MAX_SEATS];       /* of each seat: seat % n_sides */
  uint8_t side_seats[CAURI_MAX_SEATS]; /* for each seat, a bit for every seat of its side */
  uint8_t arm[CAURI_MAX_SEATS];        /* of each seat */

  int n_arms;
  int arm_length;   /* track cells to an arm */
  int track_length; /* n_arms * arm_length */
  int lane_length;
  bool has_home; /* else a colour is finished when its lane is full */
  bool uses_cards;
  bool clockwise;

  CauriCell entry[CAURI_MAX_SEATS];  /* where a pawn from the base is put */
  CauriCell branch[CAURI_MAX_SEATS]; /* the track cell that the lane follows */

  /* The plain way round for each colour: route[colour][0] is the base, and
   * route[colour][last_step] is home or the deepest cell of the lane. */
  int last_step;
  CauriCell route[CAURI_MAX_SEATS][CAURI_MAX_ROUTE];
  /* How far along that way a cell is, or CAURI_OFF_ROUTE if the colour never stands there. A
   * pocket is as far as the cell beside it. */
  uint8_t step[CAURI_MAX_SEATS][CAURI_N_CELLS];
  /* The track cell that a pawn takes up, or 0. That is the cell itself for a numbered one, but
   * also the tip for Pachisi's o8, and the start cell for a fresh pawn in Dog. */
  uint8_t footing[CAURI_MAX_SEATS][CAURI_N_CELLS];
  bool has_alias; /* whether any cell takes up a track cell other than itself */
  /* By track cell: whether nobody is captured there by an ordinary move. */
  bool safe[CAURI_MAX_TRACK + 1];

  uint8_t deck[CAURI_N_CARDS]; /* how many there are of each card */
  CauriCardEffect effects[CAURI_N_CARDS];

  CauriSignpost signposts[CAURI_MAX_SEATS][CAURI_CELL_HOME + 1];
} CauriRules;

/* @options may be NULL for the preset's own. @n_seats must be within the preset's range. */
void cauri_rules_init (CauriRules *rules,
                       const CauriPreset *preset,
                       const CauriOptions *options,
                       int n_seats);

/* Every arm has a hue, whether or not anyone sits there. */
CauriHue cauri_rules_get_arm_hue (const CauriRules *rules, int arm);
CauriHue cauri_rules_get_hue (const CauriRules *rules, CauriSeat colour);
/* CAURI_NO_SEAT for an empty arm. */
CauriSeat cauri_rules_get_seat_at_arm (const CauriRules *rules, int arm);
/* The first track cell of a pawn from @arm, empty or not: its exit or start, or the cell after
 * its pad or, in Pachisi, after its tip. */
CauriCell cauri_rules_get_first_cell (const CauriRules *rules, int arm);
/* The track cell that the lane of @arm follows, empty or not. */
CauriCell cauri_rules_get_branch_cell (const CauriRules *rules, int arm);

/* Whether a pawn may jump from this track cell, and whether it has a pocket beside it. Both are
 * false outside Shish-besh, and with the option off. */
bool cauri_rules_has_jump (const CauriRules *rules, int cell);
bool cauri_rules_has_pocket (const CauriRules *rules, int cell);

static inline bool
cauri_rules_are_allies (const CauriRules *rules, CauriSeat a, CauriSeat b)
{
  return rules->side[a] == rules->side[b];
}

/* The track cell with this number, which may be up to one lap too high or too low. */
static inline CauriCell
cauri_rules_wrap (const CauriRules *rules, int number)
{
  if (number > rules->track_length)
    return (CauriCell) (number - rules->track_length);

  return (CauriCell) (number < 1 ? number + rules->track_length : number);
}

/* What a throw of cowries is worth. */
typedef struct
{
  uint8_t count;
  bool grace;
  bool again;
} CauriShellValue;

CauriShellValue cauri_rules_get_shell_value (const CauriRules *rules, int mouths_up);

CauriCardEffect cauri_rules_get_card_effect (const CauriRules *rules, CauriCard card);
/* The size of the hands in deal number @deal, counted from 0. */
int cauri_rules_get_hand_size (const CauriRules *rules, int deal);
