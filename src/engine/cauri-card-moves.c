/* SPDX-License-Identifier: GPL-3.0-or-later */

/* What each card does, and so which moves a hand allows. */

#include "cauri-board-private.h"
#include "cauri-turn-private.h"

CauriCardEffect
cauri_cards_find_effect (const CauriRules *rules, CauriCard card)
{
  const CauriOptions *options = &rules->options;

  switch (card)
    {
    case CAURI_CARD_ACE:
      return (CauriCardEffect){ .enters = true, .forward = { 1, options->ace_eleven ? 11 : 0 } };
    case CAURI_CARD_FOUR:
      return (CauriCardEffect){ .back = 4, .forward = { options->four_both ? 4 : 0 } };
    case CAURI_CARD_SEVEN:
      return (CauriCardEffect){ .splits = true,
                                .splits_in_two =
                                  !options->burning_seven &&
                                  cauri_families[rules->family]->cards->seven_pawns == 2,
                                .forward = { 7 } };
    case CAURI_CARD_EIGHT:
      return (CauriCardEffect){ .enters = rules->family == CAURI_FAMILY_PARTNERS,
                                .forward = { 8 } };
    case CAURI_CARD_JACK:
    case CAURI_CARD_SWAP:
      return (CauriCardEffect){ .swaps = true, .swaps_any = card == CAURI_CARD_SWAP };
    case CAURI_CARD_QUEEN:
    case CAURI_CARD_TWELVE:
      return (CauriCardEffect){ .forward = { 12 } };
    case CAURI_CARD_KING:
      return (CauriCardEffect){ .enters = true, .forward = { options->king_thirteen ? 13 : 0 } };
    case CAURI_CARD_JOKER:
      return (CauriCardEffect){ .wild = true };
    case CAURI_CARD_START:
      return (CauriCardEffect){ .enters = true };
    case CAURI_CARD_ONE_FOURTEEN:
      return (CauriCardEffect){ .forward = { 1, 14 } };
    case CAURI_CARD_THIRTEEN:
      return (CauriCardEffect){ .enters = true, .forward = { 13 } };
    default:
      return (CauriCardEffect){ .forward = { card <= 10 ? card : 0 } };
    }
}

CauriCardEffect
cauri_rules_get_card_effect (const CauriRules *rules, CauriCard card)
{
  return card < CAURI_N_CARDS ? rules->effects[card] : (CauriCardEffect){ 0 };
}

/* The cards that @card can be played as: from first_role() to last_role(). */
static CauriCard
first_role (CauriCard card)
{
  return card == CAURI_CARD_JOKER ? CAURI_CARD_ACE : card;
}

static CauriCard
last_role (CauriCard card)
{
  return card == CAURI_CARD_JOKER ? CAURI_CARD_KING : card;
}

/* Adds what one pawn can do with a card that neither swaps nor splits. Returns why that is
 * nothing, if so. */
static CauriReason
add_pawn_parts (
  const CauriState *state, CauriCard as, CauriSeat colour, int pawn, CauriPartList *out)
{
  const CauriCardRules *cards = cauri_family (state)->cards;
  CauriCardEffect effect = cauri_rules_get_card_effect (state->rules, as);
  int counts[] = { effect.forward[0], effect.forward[1], -effect.back };
  CauriReason reason = cauri_because (CAURI_WHY_BASE_EMPTY, 0, 0);

  if (state->pawns.cells[colour][pawn] == CAURI_CELL_BASE)
    return effect.enters ? cards->add_entry (state, colour, pawn, out)
                         : cauri_because (CAURI_WHY_NEEDS_CARD, 0, 0);

  for (int i = 0; i < CAURI_N_ELEMENTS (counts); i++)
    if (counts[i] != 0)
      reason =
        cauri_reason_pick (reason, cards->add_walks (state, colour, pawn, counts[i], as, out));

  return reason;
}

/* The pawns that the seat to act could play a card on, one of each that are alike. */
typedef struct
{
  int n_pawns;
  CauriPawnId pawns[3 * CAURI_MAX_PAWNS];
} Pawns;

static void
find_pawns (const CauriState *state, Pawns *found)
{
  const CauriRules *rules = state->rules;
  unsigned colours = cauri_state_get_colours (state, state->turn);

  found->n_pawns = 0;

  /* The seat's own colour comes first. */
  for (int i = 0; i < rules->n_seats; i++)
    {
      CauriSeat colour = cauri_board_count_on (state, i);

      for (int pawn = 0; pawn < rules->n_pawns && (colours & 1U << colour); pawn++)
        {
          found->pawns[found->n_pawns] = (CauriPawnId){ colour, pawn };
          found->n_pawns +=
            cauri_board_is_first (state, colour, pawn) &
            !cauri_board_is_locked (state, colour, state->pawns.cells[colour][pawn]);
        }
    }
}

static void
list_whole_parts (const CauriState *state, const Pawns *pawns, CauriCard as, CauriPartList *parts)
{
  const CauriCardRules *cards = cauri_family (state)->cards;
  CauriCardEffect effect = cauri_rules_get_card_effect (state->rules, as);
  int counts[] = { effect.forward[0], effect.forward[1], -effect.back };

  parts->n_parts = 0;

  if (effect.swaps)
    {
      cards->add_swaps (state, parts);
      return;
    }

  for (const CauriPawnId *id = pawns->pawns; id < pawns->pawns + pawns->n_pawns; id++)
    {
      bool waits = state->pawns.cells[id->colour][id->pawn] == CAURI_CELL_BASE;

      if (waits && effect.enters)
        cards->add_entry (state, id->colour, id->pawn, parts);

      for (int i = 0; i < CAURI_N_ELEMENTS (counts) && !waits; i++)
        if (counts[i] != 0)
          cards->add_walks (state, id->colour, id->pawn, counts[i], as, parts);
    }
}

void
cauri_cards_list_parts (const CauriState *state, const CauriMove *move, CauriPartList *parts)
{
  CauriCard card = cauri_use_get_card (move->uses);
  Pawns pawns;

  parts->n_parts = 0;
  find_pawns (state, &pawns);

  if (!cauri_hand_has (&state->cards.hands[state->turn], card) || move->as < first_role (card) ||
      move->as > last_role (card))
    return;

  if (move->as == CAURI_CARD_SEVEN)
    cauri_seven_list_parts (state, move, parts);
  else if (move->n_parts == 0)
    list_whole_parts (state, &pawns, move->as, parts);
}

/* Whether no other part of one card can end in the same position. A pawn that goes to an empty
 * track cell leaves a mark of its own, unless two counts can bounce to the same cell. So does a
 * jack's swap, unless both of its pawns could have been the one to move. */
static bool
is_surely_new (const CauriState *state, const CauriMove *move)
{
  const CauriPart *part = &move->parts[0];

  if (cauri_use_get_card (move->uses) == CAURI_CARD_JOKER || move->as == CAURI_CARD_ONE_FOURTEEN)
    return false;

  if (move->as == CAURI_CARD_JACK)
    return !state->rules->options.partner_pawns_always;

  return state->crowd[state->rules->footing[part->colour][part->to]] == 0;
}

static void
list_role (const CauriState *state, const Pawns *pawns, CauriMove *move, CauriMoveList *list)
{
  CauriPartList parts;

  move->n_parts = 0;

  if (move->as == CAURI_CARD_SEVEN)
    {
      cauri_seven_list (state, move, list);
      return;
    }

  list_whole_parts (state, pawns, move->as, &parts);
  move->n_parts = 1;

  for (int i = 0; i < parts.n_parts; i++)
    {
      move->parts[0] = parts.parts[i];

      if (!is_surely_new (state, move))
        {
          CauriState after;

          cauri_board_copy (&after, state);
          cauri_board_apply (&after, &parts.parts[i], move->as, NULL);

          if (!cauri_position_set_add (&list->seen, &after, 0))
            continue;
        }

      list->moves[list->n_moves++] = *move;
    }
}

static void
list_card (const CauriState *state, const Pawns *pawns, CauriCard card, CauriMoveList *list)
{
  CauriMove move = { .uses = CAURI_USE_CARD + card };

  cauri_position_set_clear (&list->seen);

  for (move.as = first_role (card); move.as <= last_role (card); move.as++)
    list_role (state, pawns, &move, list);
}

static bool
is_repeat (const CauriHand *hand, int index)
{
  return index > 0 && hand->cards[index] == hand->cards[index - 1];
}

void
cauri_cards_list (const CauriState *state, CauriMoveList *list)
{
  const CauriHand *hand = &state->cards.hands[state->turn];
  Pawns pawns;

  find_pawns (state, &pawns);

  for (int i = 0; i < hand->n_cards && state->phase == CAURI_PHASE_MOVE; i++)
    if (!is_repeat (hand, i))
      list_card (state, &pawns, hand->cards[i], list);

  if (list->n_moves > 0)
    return;

  if (state->phase == CAURI_PHASE_MOVE && !state->rules->options.discard_one)
    {
      list->moves[list->n_moves++] = (CauriMove){ .uses = CAURI_USE_FOLD };
      return;
    }

  for (int i = 0; i < hand->n_cards; i++)
    if (!is_repeat (hand, i))
      list->moves[list->n_moves++] = (CauriMove){ .uses = CAURI_USE_CARD + hand->cards[i] };
}

static bool
is_stuck (const CauriState *state)
{
  const CauriHand *hand = &state->cards.hands[state->turn];
  CauriPartList parts;

  for (int i = 0; i < hand->n_cards; i++)
    for (CauriCard as = first_role (hand->cards[i]); as <= last_role (hand->cards[i]); as++)
      {
        cauri_cards_list_parts (
          state, &(CauriMove){ .uses = CAURI_USE_CARD + hand->cards[i], .as = as }, &parts);

        if (parts.n_parts > 0)
          return false;
      }

  return true;
}

bool
cauri_cards_allow_bare (const CauriState *state, CauriUse uses)
{
  bool is_held = cauri_hand_has (&state->cards.hands[state->turn], cauri_use_get_card (uses));

  if (state->phase == CAURI_PHASE_GIVE)
    return is_held;

  return (state->rules->options.discard_one ? is_held : uses == CAURI_USE_FOLD) && is_stuck (state);
}

static CauriReason
explain_role (const CauriState *state, const CauriMove *move, CauriSeat colour, int pawn)
{
  CauriCardEffect effect = cauri_rules_get_card_effect (state->rules, move->as);
  CauriCell cell = state->pawns.cells[colour][pawn];
  unsigned colours = cauri_state_get_colours (state, state->turn);
  CauriPartList parts;
  CauriReason reason;

  cauri_cards_list_parts (state, move, &parts);

  for (int i = 0; i < parts.n_parts; i++)
    if (parts.parts[i].colour == colour && parts.parts[i].from == cell)
      return CAURI_NO_REASON;

  if (effect.splits && state->rules->options.burning_seven)
    colours = 1U << cauri_state_get_colour (state, state->turn);

  if (!(colours & 1U << colour))
    return cauri_because (CAURI_WHY_NOT_YOURS, 0, 0);

  if (effect.swaps)
    return cauri_because (CAURI_WHY_NO_SWAP, 0, 0);

  parts.n_parts = 0;

  if (!effect.splits || cell == CAURI_CELL_BASE)
    return add_pawn_parts (state, move->as, colour, pawn, &parts);

  /* If it can take a step, the trouble is with the steps that would be left. */
  reason = cauri_family (state)->cards->add_walks (state, colour, pawn, 1, move->as, &parts);

  return reason.why != CAURI_WHY_NONE ? reason : cauri_because (CAURI_WHY_NO_SPLIT, 0, 0);
}

CauriReason
cauri_cards_explain_pawn (const CauriState *state, CauriUse uses, CauriSeat colour, int pawn)
{
  const CauriHand *hand = &state->cards.hands[state->turn];
  CauriReason best = cauri_because (CAURI_WHY_NOT_YOURS, 0, 0);

  for (int i = 0; i < hand->n_cards; i++)
    {
      CauriCard card = hand->cards[i];
      CauriMove move = { .uses = CAURI_USE_CARD + card };

      if (uses != CAURI_USE_ANY && uses != move.uses)
        continue;

      for (move.as = first_role (card); move.as <= last_role (card); move.as++)
        best = cauri_reason_pick (best, explain_role (state, &move, colour, pawn));
    }

  return best;
}
