/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "cauri-chooser.h"

#include "model/cauri-words.h"

typedef struct
{
  int offer;
  CauriCard card;
} Pointer;

struct _CauriChooser
{
  GObject parent_instance;

  CauriGame *game;
  CauriAsk ask;
  CauriMove begun;
  gboolean has_pawn;
  CauriPart pawn; /* the one picked, if has_pawn: only its colour and from count */
  GArray *ways;   /* CauriMove: begun, with each part that can follow */
  GArray *offers; /* CauriOffer */
  CauriSeat uncovered;
  Pointer pointed;
  Pointer focused;
};

enum
{
  CHANGED,
  POINTED,
  REFUSED,
  N_SIGNALS
};

static guint signals[N_SIGNALS];
static const Pointer no_pointer = { -1, CAURI_CARD_NONE };

G_DEFINE_FINAL_TYPE (CauriChooser, cauri_chooser, G_TYPE_OBJECT)

static const CauriPart *
last_part (const CauriMove *move)
{
  return &move->parts[move->n_parts - 1];
}

static gboolean
is_same_pawn (const CauriPart *a, const CauriPart *b)
{
  return a->colour == b->colour && a->from == b->from;
}

static void
add_ways (GArray *ways, const CauriState *state, CauriMove move)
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

  add_ways (self->ways, state, self->begun);

  return offer_ways (self);
}

static void
update (CauriChooser *self)
{
  const CauriState *state = cauri_game_get_state (self->game);

  g_array_set_size (self->ways, 0);
  g_array_set_size (self->offers, 0);
  self->pointed = self->focused = no_pointer;

  if (!cauri_game_is_asking (self->game))
    self->ask = CAURI_ASK_NOTHING;
  else if (state->phase == CAURI_PHASE_THROW)
    self->ask = CAURI_ASK_THROW;
  else if (state->rules->uses_cards)
    self->ask = ask_for_card_move (self, state, cauri_game_get_moves (self->game));
  else
    self->ask = ask_for_dice_move (self, cauri_game_get_moves (self->game));

  g_signal_emit (self, signals[CHANGED], 0);
}

static void
start_over (CauriChooser *self)
{
  self->begun = (CauriMove){ 0 };
  self->has_pawn = FALSE;
  update (self);
}

static void
stepped_cb (CauriChooser *self)
{
  if (cauri_game_get_state (self->game)->turn != self->uncovered)
    self->uncovered = CAURI_NO_SEAT;

  start_over (self);
}

/* Says nothing yet: the widgets are still to hear of the reset, and "changed" follows it. */
static void
reset_cb (CauriChooser *self)
{
  self->uncovered = CAURI_NO_SEAT;
  self->ask = CAURI_ASK_NOTHING;
  self->begun = (CauriMove){ 0 };
  self->has_pawn = FALSE;
  self->pointed = self->focused = no_pointer;
  g_array_set_size (self->offers, 0);
}

/* A change that leaves the question standing must not undo half a seven. */
static void
changed_cb (CauriChooser *self)
{
  if (cauri_game_is_asking (self->game))
    update (self);
  else
    start_over (self);
}

static void
cauri_chooser_finalize (GObject *object)
{
  CauriChooser *self = CAURI_CHOOSER (object);

  g_object_unref (self->game);
  g_array_unref (self->ways);
  g_array_unref (self->offers);

  G_OBJECT_CLASS (cauri_chooser_parent_class)->finalize (object);
}

static void
cauri_chooser_class_init (CauriChooserClass *klass)
{
  GType type = G_TYPE_FROM_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = cauri_chooser_finalize;

  signals[CHANGED] =
    g_signal_new ("changed", type, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE, 0);
  signals[POINTED] =
    g_signal_new ("pointed", type, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE, 0);
  signals[REFUSED] = g_signal_new ("refused", type, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                                   G_TYPE_NONE, 1, G_TYPE_STRING);
}

static void
cauri_chooser_init (CauriChooser *self)
{
  self->ways = g_array_new (FALSE, FALSE, sizeof (CauriMove));
  self->offers = g_array_new (FALSE, FALSE, sizeof (CauriOffer));
}

CauriChooser *
cauri_chooser_new (CauriGame *game)
{
  CauriChooser *self = g_object_new (CAURI_TYPE_CHOOSER, NULL);

  self->game = g_object_ref (game);
  g_signal_connect_object (game, "stepped", G_CALLBACK (stepped_cb), self, G_CONNECT_SWAPPED);
  g_signal_connect_object (game, "changed", G_CALLBACK (changed_cb), self, G_CONNECT_SWAPPED);
  g_signal_connect_object (game, "reset", G_CALLBACK (reset_cb), self, G_CONNECT_SWAPPED);
  reset_cb (self);
  update (self);

  return self;
}

CauriGame *
cauri_chooser_get_game (CauriChooser *self)
{
  return self->game;
}

CauriAsk
cauri_chooser_get_ask (CauriChooser *self)
{
  return self->ask;
}

const CauriMove *
cauri_chooser_get_begun (CauriChooser *self)
{
  return &self->begun;
}

CauriSeat
cauri_chooser_get_viewer (CauriChooser *self)
{
  const CauriSetup *setup = cauri_game_get_setup (self->game);
  CauriSeat viewer = CAURI_NO_SEAT;

  if (self->uncovered != CAURI_NO_SEAT && setup->seats[self->uncovered].player == NULL)
    return self->uncovered;

  for (CauriSeat seat = 0; seat < setup->n_seats; seat++)
    {
      if (setup->seats[seat].player != NULL)
        continue;

      if (viewer != CAURI_NO_SEAT)
        return CAURI_NO_SEAT;

      viewer = seat;
    }

  return viewer;
}

int
cauri_chooser_get_n_offers (CauriChooser *self)
{
  return (int) self->offers->len;
}

const CauriOffer *
cauri_chooser_get_offer (CauriChooser *self, int index)
{
  g_assert (index >= 0 && index < (int) self->offers->len);

  return &g_array_index (self->offers, CauriOffer, index);
}

const CauriPart *
cauri_chooser_get_offer_part (CauriChooser *self, int index)
{
  const CauriMove *move = &cauri_chooser_get_offer (self, index)->move;

  return move->n_parts > 0 ? last_part (move) : NULL;
}

static gboolean
is_about_cards (CauriChooser *self)
{
  return cauri_game_get_rules (self->game)->uses_cards && self->ask >= CAURI_ASK_GIFT;
}

gboolean
cauri_chooser_can_pick_card (CauriChooser *self, CauriCard card)
{
  const CauriMoveList *list = is_about_cards (self) ? cauri_game_get_moves (self->game) : NULL;

  for (int i = 0; list != NULL && i < list->n_moves; i++)
    if (cauri_use_get_card (list->moves[i].uses) == card)
      return TRUE;

  return FALSE;
}

gboolean
cauri_chooser_can_cancel (CauriChooser *self)
{
  return self->begun.uses != 0 || self->has_pawn;
}

static void
refuse (CauriChooser *self, CauriReason reason)
{
  g_autofree char *text = cauri_words_dup_reason (cauri_game_get_rules (self->game), reason);

  if (text != NULL)
    g_signal_emit (self, signals[REFUSED], 0, text);
}

/* Takes @move by value, since playing it clears the array that it came from. */
static void
go_on_with (CauriChooser *self, CauriMove move, int n_ends)
{
  self->has_pawn = n_ends > 1;

  if (self->has_pawn)
    self->pawn = *last_part (&move);
  else if (cauri_move_count_steps_left (&move) > 0)
    self->begun = move;
  else if (cauri_game_play (self->game, &move))
    return;

  update (self);
}

void
cauri_chooser_take_offer (CauriChooser *self, int index)
{
  const CauriOffer *offer;

  if (index < 0 || index >= (int) self->offers->len)
    return;

  offer = cauri_chooser_get_offer (self, index);

  if (self->ask == CAURI_ASK_UNCOVER)
    {
      self->uncovered = cauri_game_get_state (self->game)->turn;
      update (self);
    }
  else if (self->ask == CAURI_ASK_ROLE)
    {
      self->begun = offer->move;
      update (self);
    }
  else
    {
      go_on_with (self, offer->move, offer->n_ends);
    }
}

static CauriMove
begin_card (CauriChooser *self, CauriCard card)
{
  gboolean wild = cauri_rules_get_card_effect (cauri_game_get_rules (self->game), card).wild;

  return (CauriMove){ .uses = CAURI_USE_CARD + card, .as = wild ? CAURI_CARD_NONE : card };
}

void
cauri_chooser_pick_card (CauriChooser *self, CauriCard card)
{
  CauriMove move = begin_card (self, card);

  if (!is_about_cards (self))
    return;

  if (self->ask == CAURI_ASK_GIFT || self->ask == CAURI_ASK_DISCARD)
    {
      cauri_game_play (self->game, &(CauriMove){ .uses = move.uses });
    }
  else if (!cauri_chooser_can_pick_card (self, card))
    {
      start_over (self);
      refuse (self, cauri_explain_use (cauri_game_get_state (self->game), move.uses));
    }
  else
    {
      self->begun = self->begun.uses == move.uses ? (CauriMove){ 0 } : move;
      self->has_pawn = FALSE;
      update (self);
    }
}

void
cauri_chooser_pick_pawn (CauriChooser *self, CauriSeat colour, int pawn)
{
  const CauriState *state = cauri_game_get_state (self->game);
  CauriState begun = *state;
  const CauriMove *first = NULL;
  CauriPart picked;
  CauriReason reason;
  int n_ends = 0;

  if (self->ask < CAURI_ASK_DISCARD)
    return;

  cauri_preview (&begun, &self->begun, NULL);
  picked = (CauriPart){ .colour = (uint8_t) colour, .from = begun.pawns.cells[colour][pawn] };

  if (self->has_pawn && is_same_pawn (&picked, &self->pawn))
    {
      self->has_pawn = FALSE;
      update (self);
      return;
    }

  for (guint i = self->ways->len; i-- > 0;)
    if (is_same_pawn (last_part (&g_array_index (self->ways, CauriMove, i)), &picked))
      {
        first = &g_array_index (self->ways, CauriMove, i);
        n_ends++;
      }

  if (first != NULL)
    {
      go_on_with (self, *first, n_ends);
      return;
    }

  reason = cauri_explain_pawn (state, self->begun.uses, colour, pawn);

  if (reason.why == CAURI_WHY_NONE && self->begun.n_parts > 0)
    reason.why = CAURI_WHY_NO_SPLIT;

  refuse (self, reason);
}

void
cauri_chooser_cancel (CauriChooser *self)
{
  if (cauri_chooser_can_cancel (self))
    start_over (self);
}

static void
point (CauriChooser *self, Pointer pointer)
{
  if (pointer.offer == self->pointed.offer && pointer.card == self->pointed.card)
    return;

  self->pointed = pointer;
  g_signal_emit (self, signals[POINTED], 0);
}

void
cauri_chooser_point_at_offer (CauriChooser *self, int index)
{
  point (self, (Pointer){ index < (int) self->offers->len ? index : -1, CAURI_CARD_NONE });
}

void
cauri_chooser_point_at_card (CauriChooser *self, CauriCard card)
{
  if (self->ask == CAURI_ASK_CARD)
    point (self, (Pointer){ -1, card });
}

void
cauri_chooser_point_at_focus (CauriChooser *self)
{
  point (self, self->focused);
}

void
cauri_chooser_set_focus (CauriChooser *self, int offer, CauriCard card)
{
  self->focused = (Pointer){ offer < (int) self->offers->len ? offer : -1,
                             self->ask == CAURI_ASK_CARD ? card : CAURI_CARD_NONE };
  point (self, self->focused);
}

int
cauri_chooser_get_pointed (CauriChooser *self)
{
  return self->pointed.offer;
}

static void
list_pointed_ways (CauriChooser *self, GArray *ways)
{
  const CauriState *state = cauri_game_get_state (self->game);
  const CauriOffer *offer =
    self->pointed.offer >= 0 ? cauri_chooser_get_offer (self, self->pointed.offer) : NULL;

  if (self->pointed.card != CAURI_CARD_NONE)
    add_ways (ways, state, begin_card (self, self->pointed.card));
  else if (offer != NULL && self->ask == CAURI_ASK_ROLE)
    add_ways (ways, state, offer->move);
  else if (offer != NULL && offer->move.n_parts > 0 && offer->n_ends == 1)
    g_array_append_val (ways, offer->move);
  else if (offer != NULL && offer->move.n_parts > 0)
    for (guint i = 0; i < self->ways->len; i++)
      if (is_same_pawn (last_part (&g_array_index (self->ways, CauriMove, i)),
                        last_part (&offer->move)))
        g_array_append_val (ways, g_array_index (self->ways, CauriMove, i));
}

GArray *
cauri_chooser_dup_preview (CauriChooser *self)
{
  g_autoptr (GArray) ways = g_array_new (FALSE, FALSE, sizeof (CauriMove));
  GArray *preview = g_array_new (FALSE, FALSE, sizeof (CauriEvent));
  CauriState begun = *cauri_game_get_state (self->game);

  cauri_preview (&begun, &self->begun, NULL);
  list_pointed_ways (self, ways);

  for (guint i = 0; i < ways->len; i++)
    {
      const CauriMove *way = &g_array_index (ways, CauriMove, i);
      CauriMove step = { way->uses, way->as, 1, { *last_part (way) } };
      CauriState state = begun;
      CauriEvents events;

      cauri_preview (&state, &step, &events);

      for (int j = 0; j < events.n_events; j++)
        if (cauri_event_moves_pawn (&events.events[j]))
          g_array_append_val (preview, events.events[j]);
    }

  return preview;
}
