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
 * short to long. */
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

  return cauri_rules_get_card_effect (rules, ((const CauriMove *) a)->as).splits
           ? parts[0]->steps - parts[1]->steps
           : 0;
}

static CauriOffer *
add_offer (CauriChooser *self, const CauriMove *move, int n_ends)
{
  CauriOffer offer = { *move, n_ends, .digit = (int) self->offers->len + 1 };

  g_array_append_val (self->offers, offer);

  return &g_array_index (self->offers, CauriOffer, self->offers->len - 1);
}

static CauriAsk
offer_picked (CauriChooser *self)
{
  CauriAsk ask = self->picked->len > 1 ? CAURI_ASK_END : CAURI_ASK_WHICH;

  for (guint i = 0; i < self->picked->len; i++)
    {
      const CauriMove *way = way_at (self->picked, i);
      CauriOffer *offer = add_offer (self, way, 1);

      if (cauri_move_count_steps_left (cauri_table_get_rules (self->table), &self->begun) > 0)
        offer->digit = last_part (way)->steps;

      if (!is_same_pawn (last_part (way), last_part (way_at (self->picked, 0))))
        ask = CAURI_ASK_WHICH;
    }

  return ask;
}

static void
sort_ways (CauriChooser *self)
{
  g_array_sort_with_data (self->ways, compare_ways, (gpointer) cauri_table_get_state (self->table));
}

static CauriAsk
offer_ways (CauriChooser *self)
{
  if (self->picked->len > 0)
    return offer_picked (self);

  self->n_numbered = 0;

  for (guint i = 0; i < self->ways->len; i++)
    {
      const CauriMove *way = way_at (self->ways, i);

      if (i > 0 && is_same_pawn (last_part (way), last_part (way - 1)))
        g_array_index (self->offers, CauriOffer, self->offers->len - 1).n_ends++;
      else if (add_offer (self, way, 1)->digit <= LAST_DIGIT)
        self->numbered[self->n_numbered++] = *last_part (way);
    }

  return CAURI_ASK_PAWN;
}

/* Returns the move that passes, or NULL. */
static const CauriMove *
add_dice_ways (CauriChooser *self, const CauriMoveList *list)
{
  const CauriMove *pass = NULL;

  for (int i = 0; i < list->n_moves; i++)
    {
      if (list->moves[i].n_parts > 0)
        g_array_append_val (self->ways, list->moves[i]);
      else
        pass = &list->moves[i];
    }

  sort_ways (self);

  return pass;
}

static CauriAsk
ask_for_dice_move (CauriChooser *self, const CauriMoveList *list)
{
  const CauriMove *pass = add_dice_ways (self, list);
  CauriAsk ask = offer_ways (self);

  if (pass != NULL && ask == CAURI_ASK_PAWN)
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
      add_offer (self, &move, parts.n_parts)->digit = move.as;

  return CAURI_ASK_ROLE;
}

static CauriAsk
ask_for_card_move (CauriChooser *self, const CauriState *state, const CauriMoveList *list)
{
  if (cauri_table_get_view (self->table)->seat != state->turn)
    return CAURI_ASK_UNCOVER;

  if (state->phase == CAURI_PHASE_GIVE)
    return CAURI_ASK_GIFT;

  /* Before the fold come the cards that may be spent instead, with no effect. */
  if (list->moves[list->n_moves - 1].uses == CAURI_USE_FOLD)
    {
      for (int i = 0; i < list->n_moves; i++)
        add_offer (self, &list->moves[i], 1);

      return CAURI_ASK_FOLD;
    }

  if (list->moves[0].n_parts == 0)
    return CAURI_ASK_DISCARD;

  if (self->begun.uses == 0)
    return CAURI_ASK_CARD;

  if (self->begun.as == CAURI_CARD_NONE)
    return ask_for_role (self, state);

  cauri_chooser_add_ways (self->ways, state, self->begun);
  sort_ways (self);

  return offer_ways (self);
}

/* No mouth up comes last, as 0 does on the keyboard. */
static CauriAsk
ask_for_real_dice (CauriChooser *self, const CauriRules *rules)
{
  const CauriThrowSet *set = &rules->throw_set;
  int count = set->highest - set->lowest + 1;

  for (int face = 1; face <= count; face++)
    {
      CauriOffer *offer = add_offer (self, &(CauriMove){ 0 }, 1);

      offer->digit = offer->face = face > set->highest ? set->lowest : face;
    }

  return CAURI_ASK_REAL_DICE;
}

CauriAsk
cauri_chooser_find_question (CauriChooser *self)
{
  const CauriState *state = cauri_table_get_state (self->table);

  if (!cauri_table_is_asking (self->table))
    {
      /* For an answer that comes early. */
      if (self->mover != CAURI_NO_SEAT && !state->rules->uses_cards)
        add_dice_ways (self, cauri_table_get_moves (self->table));

      return CAURI_ASK_NOTHING;
    }

  if (state->phase == CAURI_PHASE_THROW && cauri_table_has_real_dice (self->table))
    return ask_for_real_dice (self, state->rules);

  if (state->phase == CAURI_PHASE_THROW)
    return CAURI_ASK_THROW;

  if (state->rules->uses_cards)
    return ask_for_card_move (self, state, cauri_table_get_moves (self->table));

  return ask_for_dice_move (self, cauri_table_get_moves (self->table));
}
