/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

/* What a family of rules must supply. Turn order, sides, lapsing, dealing and move lists are
 * written once, in cauri-dice-turn.c and cauri-card-turn.c, and call these. */

#include "cauri-play.h"

/* The moves of a dice game as they are gathered. */
typedef struct
{
  CauriMove *moves;
  int n_moves;
} CauriDiceMoves;

typedef struct
{
  /* Turns state->thrown into state->play: the dice to play and any extra throw. */
  void (*read_throw) (CauriState *state, CauriEvents *events);
  /* Optional. What the throw just made counts, if that is not what its dice show; else 0. */
  int (*count_throw) (const CauriState *state);
  /* Adds each move of this pawn by @uses. Returns why there is none, if so. */
  CauriReason (*add_moves) (
    const CauriState *state, CauriSeat colour, int pawn, CauriUse uses, CauriDiceMoves *out);
  /* Optional, and only used with one die. Calls cauri_road_find_movers() for what is to be played.
   */
  bool (*find_movers) (CauriState *state, CauriSeat colour);
  /* Optional. Adds a pass where one is allowed and takes out what a duty forbids. Returns the first
   * duty that took out @asked or, if that is NULL, anything. */
  CauriReason (*narrow) (const CauriState *state, CauriDiceMoves *moves, const CauriMove *asked);
  /* Optional. Called before the die is spent and the pawn moves. */
  void (*prepare) (CauriState *state, const CauriMove *move);
  /* Notes the bonus or extra throw that a move has earned. */
  void (*earn) (CauriState *state, const CauriPart *part, bool captured, CauriEvents *events);
  /* Whether both dice together may be played when they add up to this; 0 for never. */
  int sum;
} CauriDiceRules;

typedef struct
{
  /* Each of these adds the parts that it allows, and returns why there is none, if so. */
  CauriReason (*add_entry) (const CauriState *state,
                            CauriSeat colour,
                            int pawn,
                            CauriPartList *out);
  CauriReason (*add_walks) (const CauriState *state,
                            CauriSeat colour,
                            int pawn,
                            int steps,
                            CauriCard as,
                            CauriPartList *out);
  void (*add_swaps) (const CauriState *state, CauriPartList *out);

  /* How many pawns may share a seven that does not burn. */
  int seven_pawns;

  /* How many of each card there are, for each seat if @deck_per_seat. */
  uint8_t deck[CAURI_N_CARDS];
  bool deck_per_seat;
  uint8_t hand_sizes[5];
  int n_hand_sizes;
  bool shuffles_each_round; /* before the first of the hand sizes; else only when it must */
  int deals_per_lead;
} CauriCardRules;

/* What one cell, other than the base and home, can hold. */
typedef enum
{
  CAURI_ROOM_ONE,
  CAURI_ROOM_TWO,
  CAURI_ROOM_STACK, /* any number of one colour, but only one in the lane */
  CAURI_ROOM_ANY,
} CauriRoom;

/* How a pawn gets from its base to the track. */
typedef enum
{
  CAURI_WAY_IN_DIRECT, /* it is put on its first cell */
  CAURI_WAY_IN_PAD,    /* it is put on a start beside the track */
  CAURI_WAY_IN_FRESH,  /* it is put on the branch cell, as a fresh pawn */
  CAURI_WAY_IN_COLUMN, /* it walks down its arm to the tip */
} CauriWayIn;

typedef struct
{
  int n_pawns;
  int arm_length;
  int lane_length;
  int first_cell;  /* of arm 0; and */
  int branch_cell; /* the cell before its lane, counted so that the last cell is 0 */
  CauriWayIn way_in;
  CauriRoom room;
  bool has_home;
  bool clockwise;
  bool finished_seat_rests; /* instead of moving a team-mate's pawns */
  CauriHue hues[CAURI_MAX_SEATS];

  /* Optional. */
  bool (*is_safe) (const CauriRules *rules, int cell);
  /* Writes the cells of a walk after part->from, and returns how many they are. */
  int (*trace) (const CauriState *state, const CauriPart *part, CauriCell *path);
  /* Moves the pawn of a part that is no swap, and returns whether it captured. */
  bool (*move) (CauriState *state, const CauriPart *part, CauriCard as, CauriEvents *events);

  /* One of these is NULL. */
  const CauriDiceRules *dice;
  const CauriCardRules *cards;
} CauriFamilyRules;

extern const CauriFamilyRules cauri_parchis;
extern const CauriFamilyRules cauri_ludo;
extern const CauriFamilyRules cauri_pachisi;
extern const CauriFamilyRules cauri_shish_besh;
extern const CauriFamilyRules cauri_keezen;
extern const CauriFamilyRules cauri_dog;
extern const CauriFamilyRules cauri_partners;

extern const CauriFamilyRules *const cauri_families[CAURI_N_FAMILIES];

static inline const CauriFamilyRules *
cauri_family (const CauriState *state)
{
  return cauri_families[state->rules->family];
}

/* For the rare and long branch of a function that runs millions of times a second, so that the
 * usual one need not save registers for it. */
#define CAURI_OUT_OF_LINE __attribute__ ((noinline))

/* Appends an event by the seat to act, unless nobody listens. */
#define CAURI_TELL(events, state, ...)                                                             \
  do                                                                                               \
    {                                                                                              \
      if ((events) != NULL)                                                                        \
        (events)->events[(events)->n_events++] =                                                   \
          (CauriEvent){ .seat = (state)->turn, __VA_ARGS__ };                                      \
    }                                                                                              \
  while (0)

static inline CauriReason
cauri_because (CauriWhy why, int cell, int value)
{
  return (CauriReason){ (uint8_t) why, (CauriCell) cell, (uint8_t) value };
}

#define CAURI_NO_REASON cauri_because (CAURI_WHY_NONE, 0, 0)

/* Of two reasons for one refusal, the one that tells a player more. */
CauriReason cauri_reason_pick (CauriReason a, CauriReason b);

static inline CauriPart
cauri_part (
  const CauriState *state, CauriPartKind kind, CauriSeat colour, int pawn, int to, int steps)
{
  return (CauriPart){ (uint8_t) kind, (uint8_t) colour,
                      (uint8_t) pawn, state->pawns.cells[colour][pawn],
                      (CauriCell) to, (int8_t) steps };
}

static inline CauriReason
cauri_dice_moves_add (CauriDiceMoves *out, CauriUse uses, CauriPart part)
{
  CauriMove *move = &out->moves[out->n_moves++];

  move->uses = uses;
  move->as = CAURI_CARD_NONE;
  move->n_parts = 1;
  move->parts[0] = part;

  return CAURI_NO_REASON;
}

static inline void
cauri_dice_moves_add_pass (CauriDiceMoves *out)
{
  out->moves[out->n_moves++] = (CauriMove){ .uses = CAURI_USE_PASS };
}

static inline CauriReason
cauri_part_list_add (CauriPartList *out, CauriPart part)
{
  out->parts[out->n_parts++] = part;

  return CAURI_NO_REASON;
}
