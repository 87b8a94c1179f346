/* SPDX-License-Identifier: GPL-3.0-or-later */

/* What the chooser asks next, and which answers it offers. */

#include "config.h"

#include "cauri-chooser-private.h"

void
cauri_chooser_add_ways (GArray *ways, const CauriState *state, CauriMove move)
{
  CauriPartList parts;

  cauri_list_next_parts (state, &move, &parts);
  move.n_parts++;

  for (int i = 0; i < parts.n_parts; i++)
    {
      move.parts[move.n_parts - 1] = parts.parts[i];
      g_array_append_val (ways, move);
    }
}

/* The seat's own colour first, and in each colour the leading pawn first. A seven's parts go from
 * short to long, so that their digits count their steps. */
static int
compare_ways (gconstpointer a, gconstpointer b, gpointer data)
{
  const CauriState *state = data;
  const CauriRules *rules = state->rules;
  const CauriPart *parts[] = { last_part (a), last_part (b) };
  int ranks[2];

  for (int i = 0; i < 2; i++)
    ranks[i] = (parts[i]->colour + rules->n_seats - state->turn) % rules->n_seats * CAURI_N_CELLS -
               rules->step[parts[i]->colour][parts[i]->from];

  if (ranks[0] != ranks[1] || parts[0]->from != parts[1]->from)
    return ranks[0] != ranks[1] ? ranks[0] - ranks[1] : parts[0]->from - parts[1]->from;

  return ((const CauriMove *) a)->as == CAURI_CARD_SEVEN ? parts[0]->steps - parts[1]->steps : 0;
}

static void
add_offer (CauriChooser *self, const CauriMove *move, int n_ends)
{
  CauriOffer offer = { *move, n_ends };

  g_array_append_val (self->offers, offer);
}

static CauriAsk
offer_ways (CauriChooser *self)
{
  g_array_sort_with_data (self->ways, compare_ways, (gpointer) cauri_game_get_state (self->game));

  for (guint i = 0; i < self->ways->len; i++)
    {
      const CauriMove *way = &g_array_index (self->ways, CauriMove, i);

      if (self->has_pawn && !is_same_pawn (last_part (way), &self->pawn))
        continue;

      if (!self->has_pawn && i > 0 && is_same_pawn (last_part (way), last_part (way - 1)))
        g_array_index (self->offers, CauriOffer, self->offers->len - 1).n_ends++;
      else
        add_offer (self, way, 1);
    }

  return self->has_pawn ? CAURI_ASK_END : CAURI_ASK_PAWN;
}

static CauriAsk
ask_for_dice_move (CauriChooser *self, const CauriMoveList *list)
{
  const CauriMove *pass = NULL;
  CauriAsk ask;

  for (int i = 0; i < list->n_moves; i++)
    {
      if (list->moves[i].n_parts > 0)
        g_array_append_val (self->ways, list->moves[i]);
      else
        pass = &list->moves[i];
    }

  ask = offer_ways (self);

  if (pass != NULL && !self->has_pawn)
    add_offer (self, pass, 1);

  return ask;
}

static CauriAsk
ask_for_role (CauriChooser *self, const CauriState *state)
{
  CauriMove move = self->begun;
  CauriPartList parts;

  for (move.as = CAURI_CARD_ACE; move.as < CAURI_N_CARDS; move.as++)
    if (cauri_list_next_parts (state, &move, &parts) > 0)
      add_offer (self, &move, parts.n_parts);

  return CAURI_ASK_ROLE;
}

static CauriAsk
ask_for_card_move (CauriChooser *self, const CauriState *state, const CauriMoveList *list)
{
  if (cauri_chooser_get_viewer (self) != state->turn)
    {
      add_offer (self, &(CauriMove){ 0 }, 1);
      return CAURI_ASK_UNCOVER;
    }

  if (state->phase == CAURI_PHASE_GIVE)
    return CAURI_ASK_GIFT;

  if (list->moves[0].uses == CAURI_USE_FOLD)
    {
      add_offer (self, &list->moves[0], 1);
      return CAURI_ASK_FOLD;
    }

  if (list->moves[0].n_parts == 0)
    return CAURI_ASK_DISCARD;

  if (self->begun.uses == 0)
    return CAURI_ASK_CARD;

  if (self->begun.as == CAURI_CARD_NONE)
    return ask_for_role (self, state);

  cauri_chooser_add_ways (self->ways, state, self->begun);

  return offer_ways (self);
}

/* No mouth up comes last, so that the other digits are the keys of their own numbers. */
static CauriAsk
ask_for_real_dice (CauriChooser *self, const CauriRules *rules)
{
  int count = rules->options.shells > 0 ? rules->options.shells + 1 : 6;

  for (int face = 1; face <= count; face++)
    g_array_append_val (
      self->offers,
      ((CauriOffer){ .n_ends = 1, .face = rules->options.shells > 0 ? face % count : face }));

  return CAURI_ASK_REAL_DICE;
}

CauriAsk
cauri_chooser_find_question (CauriChooser *self)
{
  const CauriState *state = cauri_game_get_state (self->game);

  if (!cauri_game_is_asking (self->game))
    return CAURI_ASK_NOTHING;

  if (cauri_game_wants_real_dice (self->game))
    return ask_for_real_dice (self, state->rules);

  if (state->phase == CAURI_PHASE_THROW)
    return CAURI_ASK_THROW;

  if (state->rules->uses_cards)
    return ask_for_card_move (self, state, cauri_game_get_moves (self->game));

  return ask_for_dice_move (self, cauri_game_get_moves (self->game));
}
