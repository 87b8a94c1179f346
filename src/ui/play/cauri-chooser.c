/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "cauri-chooser-private.h"

#include "model/cauri-words.h"

enum
{
  CHANGED,
  POINTED,
  REFUSED,
  VET,
  N_SIGNALS
};

static guint signals[N_SIGNALS];

G_DEFINE_FINAL_TYPE (CauriChooser, cauri_chooser, G_TYPE_OBJECT)

static void
update (CauriChooser *self)
{
  g_clear_pointer (&self->interruption, g_free);

  g_array_set_size (self->ways, 0);
  g_array_set_size (self->offers, 0);
  self->pointed = self->focused = no_pointer;
  self->ask = cauri_chooser_find_question (self);

  /* Real dice may be switched off between two dice. */
  if (self->ask != CAURI_ASK_REAL_DICE)
    self->entered = (CauriThrow){ 0 };

  g_signal_emit (self, signals[CHANGED], 0);
}

static void
forget_answers (CauriChooser *self)
{
  self->begun = (CauriMove){ 0 };
  self->entered = (CauriThrow){ 0 };
  self->has_pawn = FALSE;
}

static void
start_over (CauriChooser *self)
{
  forget_answers (self);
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
  forget_answers (self);
  self->pointed = self->focused = no_pointer;
  g_array_set_size (self->offers, 0);
}

/* A change that leaves the question standing must not undo half a seven. */
static void
changed_cb (CauriChooser *self)
{
  if (!cauri_game_is_asking (self->game))
    start_over (self);
  else if (self->ask != CAURI_ASK_COACH)
    update (self);
}

static void
cauri_chooser_finalize (GObject *object)
{
  CauriChooser *self = CAURI_CHOOSER (object);

  g_object_unref (self->game);
  g_array_unref (self->ways);
  g_array_unref (self->offers);
  g_free (self->interruption);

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
  signals[VET] = g_signal_new ("vet", type, G_SIGNAL_RUN_LAST, 0, g_signal_accumulator_true_handled,
                               NULL, NULL, G_TYPE_BOOLEAN, 1, G_TYPE_POINTER);
}

static void
clear_offer (gpointer data)
{
  CauriOffer *offer = data;

  g_free (offer->label);
  g_free (offer->note);
}

static void
cauri_chooser_init (CauriChooser *self)
{
  self->ways = g_array_new (FALSE, FALSE, sizeof (CauriMove));
  self->offers = g_array_new (FALSE, FALSE, sizeof (CauriOffer));
  g_array_set_clear_func (self->offers, clear_offer);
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

gboolean
cauri_chooser_wants_move (CauriChooser *self)
{
  return self->ask != CAURI_ASK_NOTHING && self->ask != CAURI_ASK_THROW &&
         self->ask != CAURI_ASK_REAL_DICE && self->ask != CAURI_ASK_UNCOVER;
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
  return cauri_game_get_rules (self->game)->uses_cards && cauri_chooser_wants_move (self);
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
  return self->begun.uses != 0 || self->has_pawn || self->entered.n_values > 0 ||
         self->ask == CAURI_ASK_COACH;
}

static void
refuse (CauriChooser *self, CauriReason reason)
{
  g_autofree char *text = cauri_words_dup_reason (cauri_game_get_rules (self->game), reason);

  if (text != NULL)
    g_signal_emit (self, signals[REFUSED], 0, text);
}

/* Returns whether the question has been replaced: by the game's next, or by the tutor's. */
static gboolean
submit (CauriChooser *self, const CauriMove *move)
{
  gboolean kept_back = FALSE;

  if (self->ask != CAURI_ASK_COACH)
    g_signal_emit (self, signals[VET], 0, move, &kept_back);

  return kept_back || cauri_game_play (self->game, move);
}

static void
enter_face (CauriChooser *self, int face)
{
  CauriThrow thrown;

  self->entered.values[self->entered.n_values++] = (uint8_t) face;
  thrown = self->entered;

  if (!cauri_game_enter_throw (self->game, &thrown))
    update (self);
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
  else if (submit (self, &move))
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
  else if (self->ask == CAURI_ASK_REAL_DICE)
    {
      enter_face (self, offer->face);
    }
  else if (offer->move.uses == 0)
    {
      start_over (self);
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

CauriMove
cauri_chooser_begin_card (CauriChooser *self, CauriCard card)
{
  gboolean wild = cauri_rules_get_card_effect (cauri_game_get_rules (self->game), card).wild;

  return (CauriMove){ .uses = CAURI_USE_CARD + card, .as = wild ? CAURI_CARD_NONE : card };
}

void
cauri_chooser_pick_card (CauriChooser *self, CauriCard card)
{
  CauriMove move = cauri_chooser_begin_card (self, card);

  if (!is_about_cards (self))
    return;

  if (self->ask == CAURI_ASK_COACH)
    start_over (self);

  if (self->ask == CAURI_ASK_GIFT || self->ask == CAURI_ASK_DISCARD)
    {
      submit (self, &(CauriMove){ .uses = move.uses });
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

  if (!cauri_chooser_wants_move (self) || self->ask == CAURI_ASK_GIFT)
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

void
cauri_chooser_interrupt (CauriChooser *self,
                         const char *question,
                         const CauriOffer *offers,
                         int n_offers)
{
  g_return_if_fail (cauri_chooser_wants_move (self));

  forget_answers (self);
  g_array_set_size (self->ways, 0);
  g_array_set_size (self->offers, 0);

  for (int i = 0; i < n_offers; i++)
    g_array_append_val (self->offers,
                        ((CauriOffer){ offers[i].move, 1, 0, g_strdup (offers[i].label),
                                       g_strdup (offers[i].note) }));

  g_free (self->interruption);
  self->interruption = g_strdup (question);
  self->ask = CAURI_ASK_COACH;
  self->pointed = self->focused = no_pointer;
  g_signal_emit (self, signals[CHANGED], 0);
}

const char *
cauri_chooser_get_interruption (CauriChooser *self)
{
  return self->interruption;
}

int
cauri_chooser_count_entered (CauriChooser *self)
{
  return self->entered.n_values;
}
