/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

/* The two kinds of turn, between which cauri-play.c chooses. */

#include "cauri-family-private.h"

/* cauri-dice-turn.c */
int cauri_dice_list (const CauriState *state, CauriMove *moves);
void cauri_dice_play (CauriState *state, const CauriMove *move, CauriEvents *events);
void cauri_dice_list_parts (const CauriState *state, CauriUse uses, CauriPartList *parts);
/* Whether the moves of the pawns noted in state->play are those that the rules allow. */
bool cauri_dice_check_movers (const CauriState *state);
bool cauri_dice_allows_pass (const CauriState *state);
CauriReason
cauri_dice_explain_pawn (const CauriState *state, CauriUse asked, CauriSeat colour, int pawn);
/* Counts a 6 or doubles. If it is the third and that ends the turn, says so and returns true. */
bool cauri_dice_count_six (CauriState *state, CauriWhy third, CauriEvents *events);

/* cauri-card-turn.c */
void cauri_cards_play (CauriState *state, const CauriMove *move, CauriEvents *events);

/* cauri-card-moves.c */
CauriCardEffect cauri_cards_find_effect (const CauriRules *rules, CauriCard card);
void cauri_cards_list (const CauriState *state, CauriMoveList *list);
void cauri_cards_list_parts (const CauriState *state, const CauriMove *move, CauriPartList *parts);
/* Whether a move without parts, be it a gift, a discard or a fold, is legal. */
bool cauri_cards_allow_bare (const CauriState *state, CauriUse uses);
CauriReason
cauri_cards_explain_pawn (const CauriState *state, CauriUse uses, CauriSeat colour, int pawn);

/* cauri-seven.c */
/* Adds every seven that ends in a position not yet in list->seen. @move has no parts yet. */
void cauri_seven_list (const CauriState *state, const CauriMove *move, CauriMoveList *list);
void cauri_seven_list_parts (const CauriState *state, const CauriMove *move, CauriPartList *parts);

/* cauri-position-set.c */
void cauri_position_set_clear (CauriPositionSet *set);
/* Returns false if it was there already. */
bool cauri_position_set_add (CauriPositionSet *set, const CauriState *state, int steps_left);

/* cauri-deal.c */
/* Hands are kept in the order of CauriCard. */
void cauri_hand_add (CauriHand *hand, CauriCard card);
void cauri_hand_remove (CauriHand *hand, CauriCard card);
bool cauri_hand_has (const CauriHand *hand, CauriCard card);
CauriCard cauri_stock_draw (uint8_t *stock, CauriDrawFunc draw, void *data);
