/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "cauri-evaluator-private.h"

#include "ai/cauri-random.h"

enum
{
  MEMORY_BITS = 10,
  MOVES_PER_RATING = 4, /* listing so many sevens is about as much work as one rating */
};

/* Two dice reach most positions twice, and rollouts begin alike, so ratings are remembered. */
typedef struct
{
  guint64 key;
  CauriChances chances;
} Memory;

struct _CauriEvaluator
{
  CauriNetPass pass;
  const CauriNet *net;
  const CauriKernel *kernel;
  guint64 n_ratings;
  guint64 salt; /* of the keys: a new one forgets everything */
  CauriRuleProfile profile;
  Memory memories[1 << MEMORY_BITS];
  CauriMoveList scratch;
};

CauriEvaluator *
cauri_evaluator_new_blank (void)
{
  CauriEvaluator *self = g_aligned_alloc (1, sizeof *self, CAURI_NET_ALIGNMENT);

  memset (self, 0, offsetof (CauriEvaluator, scratch));
  self->kernel = cauri_kernel_get_fastest ();

  return self;
}

CauriEvaluator *
cauri_evaluator_new (const CauriRules *rules)
{
  CauriEvaluator *self = cauri_evaluator_new_blank ();

  cauri_evaluator_reset (self, rules, NULL);

  return self;
}

void
cauri_evaluator_free (CauriEvaluator *self)
{
  g_aligned_free (self);
}

void
cauri_evaluator_reset (CauriEvaluator *self, const CauriRules *rules, const CauriNet *net)
{
  CauriNetPass *pass = &self->pass;
  CauriInputs *inputs = &pass->inputs[0];

  if (!cauri_rules_equal (&self->profile.rules, rules))
    cauri_rule_profile_init (&self->profile, rules, &self->scratch);

  self->net = net != NULL ? net : cauri_net_get_shipped (rules);
  self->salt = cauri_random_new (self->salt, 0).state;
  pass->n_colours = rules->n_colours;
  pass->n_sides = rules->n_sides;

  memset (pass->base, 0, sizeof pass->base);
  memset (pass->scores, 0, sizeof pass->scores);
  if (self->net == NULL)
    return;

  cauri_inputs_describe_rules (self->net, rules, inputs);
  for (int i = 0; i < inputs->n_inputs; i++)
    for (int unit = 0; unit < CAURI_NET_WIDTH; unit++)
      pass->base[unit] += self->net->rows[inputs->inputs[i].row][unit];
}

static void
free_kept (gpointer data)
{
  CauriEvaluator **kept = data;

  for (int worker = 0; worker < CAURI_MAX_THINKERS; worker++)
    g_clear_pointer (&kept[worker], cauri_evaluator_free);

  g_free (kept);
}

CauriEvaluator *
cauri_evaluator_get_kept (const CauriRules *rules, int worker)
{
  static GPrivate key = G_PRIVATE_INIT (free_kept);
  CauriEvaluator **kept = g_private_get (&key);

  if (kept == NULL)
    {
      kept = g_new0 (CauriEvaluator *, CAURI_MAX_THINKERS);
      g_private_set (&key, kept);
    }

  if (kept[worker] == NULL)
    kept[worker] = cauri_evaluator_new (rules);
  else if (!cauri_rules_equal (&kept[worker]->profile.rules, rules))
    cauri_evaluator_reset (kept[worker], rules, NULL);

  return kept[worker];
}

void
cauri_evaluator_set_kernel (CauriEvaluator *self, const CauriKernel *kernel)
{
  self->kernel = kernel;
}

const CauriNet *
cauri_evaluator_get_net (CauriEvaluator *self)
{
  return self->net;
}

const CauriRuleProfile *
cauri_evaluator_get_profile (CauriEvaluator *self)
{
  return &self->profile;
}

CauriMoveList *
cauri_evaluator_get_scratch (CauriEvaluator *self)
{
  return &self->scratch;
}

guint64
cauri_evaluator_count_ratings (CauriEvaluator *self)
{
  return self->n_ratings;
}

/* Near enough to e^x for x from -32 to 0. Unlike expf(), it gives the same bits everywhere. */
static inline float
decay (float x)
{
  float y = x / 32;

  y = (1 + y) + y * y * ((1.0F / 2 + y * (1.0F / 6)) + y * y * (1.0F / 24));
  for (int i = 0; i < 5; i++)
    y *= y;

  return y;
}

/* The softmax among the sides that are still playing. */
static CauriChances
share_out (const CauriNetPass *pass, unsigned dropped)
{
  float highest = -G_MAXFLOAT;
  float total = 0;
  CauriChances chances = { 0 };

  for (int side = 0; side < pass->n_sides; side++)
    if (!(dropped & 1U << side))
      highest = MAX (highest, pass->scores[side]);

  for (int side = 0; side < pass->n_sides; side++)
    if (!(dropped & 1U << side))
      {
        chances.sides[side] = decay (MAX (pass->scores[side] - highest, -32));
        total += chances.sides[side];
      }

  for (int side = 0; side < CAURI_MAX_SEATS; side++)
    chances.sides[side] /= total;

  return chances;
}

CauriChances
cauri_evaluator_run (CauriEvaluator *self, const CauriState *state, const CauriHolding *holding)
{
  if (self->net != NULL)
    {
      cauri_inputs_describe (&self->profile, state, holding, self->pass.inputs);
      self->kernel->run (self->net, &self->pass);
    }

  self->n_ratings++;

  return share_out (&self->pass, state->dropped);
}

/* For a state that awaits a throw or a deal, when nobody holds a card. */
static CauriChances
rate_settled (CauriEvaluator *self, const CauriState *state)
{
  const CauriHolding nothing = { CAURI_NO_SEAT };
  Memory *memory;
  guint64 key;

  if (state->rules->uses_cards)
    return cauri_evaluator_run (self, state, &nothing);

  key = cauri_state_get_key (state) ^ self->salt;
  memory = &self->memories[key >> (64 - MEMORY_BITS)];
  if (memory->key == key)
    self->n_ratings++;
  else
    *memory = (Memory){ key, cauri_evaluator_run (self, state, &nothing) };

  return memory->chances;
}

CauriChances
cauri_evaluator_rate_move (CauriEvaluator *self, const CauriState *state, const CauriMove *move)
{
  CauriState after = *state;
  CauriHolding holding;
  CauriChances chances;

  /* Playing a gift could end the exchange, and so show the card that comes in return. */
  if (state->phase == CAURI_PHASE_GIVE)
    {
      holding = cauri_holding_after_gift (state, cauri_use_get_card (move->uses));
      return cauri_evaluator_run (self, state, &holding);
    }

  cauri_play (&after, move, NULL);
  if (after.n_places > state->n_places)
    return cauri_chances_certain (after.places[state->n_places]);

  if (!state->rules->uses_cards)
    {
      cauri_evaluator_settle (self, &after, &chances);
      return chances;
    }

  return cauri_evaluator_rate_rest (self, &after, state->turn);
}

/* @all may be NULL. */
static int
find_best (CauriEvaluator *self,
           const CauriState *state,
           const CauriMove *moves,
           int n_moves,
           CauriChances *best_chances,
           CauriChances *all)
{
  int side = state->rules->side[state->turn];
  int best = 0;

  for (int i = 0; i < n_moves; i++)
    {
      CauriChances chances = cauri_evaluator_rate_move (self, state, &moves[i]);
      float margin = moves[i].uses == CAURI_USE_PASS ? CAURI_PASS_MARGIN : 0;

      if (all != NULL)
        all[i] = chances;

      if (i == 0 || chances.sides[side] > best_chances->sides[side] + margin)
        {
          *best_chances = chances;
          best = i;
        }
    }

  return best;
}

int
cauri_moves_thin_out (CauriMove *moves, int n_moves, int wanted)
{
  int stride = n_moves / wanted + 1;
  int n_kept = 0;

  for (int i = 0; i < n_moves; i++)
    if (moves[i].n_parts <= 1 || i % stride == 0)
      moves[n_kept++] = moves[i];

  return n_kept;
}

/* Returns whether there was a choice, and so whether @chances was set. */
static bool
pick_best (CauriEvaluator *self,
           const CauriState *state,
           int most_rated,
           CauriMove *best,
           CauriChances *chances)
{
  CauriMove copies[CAURI_MAX_DICE_MOVES];
  CauriMove *moves = self->scratch.moves;
  int n_moves = cauri_list_moves (state, &self->scratch);

  /* Rating a move of a dice game lists the moves that follow it. */
  if (n_moves > 1 && !state->rules->uses_cards)
    moves = memcpy (copies, moves, n_moves * sizeof (CauriMove));

  if (n_moves > most_rated)
    {
      self->n_ratings += n_moves / MOVES_PER_RATING;
      n_moves = cauri_moves_thin_out (moves, n_moves, most_rated);
    }

  *best = moves[n_moves > 1 ? find_best (self, state, moves, n_moves, chances, NULL) : 0];

  return n_moves > 1;
}

CauriMove
cauri_evaluator_pick (CauriEvaluator *self, const CauriState *state, int most_rated)
{
  CauriChances chances;
  CauriMove best;

  pick_best (self, state, most_rated, &best, &chances);

  return best;
}

CauriChances
cauri_evaluator_rate_rest (CauriEvaluator *self, const CauriState *state, CauriSeat seat)
{
  CauriHolding holding;

  if (!state->rules->uses_cards)
    return rate_settled (self, state);

  holding = cauri_holding_of (state, seat);

  return cauri_evaluator_run (self, state, &holding);
}

bool
cauri_evaluator_settle (CauriEvaluator *self, CauriState *state, CauriChances *chances)
{
  int place = state->n_places;
  bool rated = false;
  CauriChances found;

  while (state->n_places == place &&
         (state->phase == CAURI_PHASE_MOVE || state->phase == CAURI_PHASE_GIVE))
    {
      CauriMove best;

      rated |= pick_best (self, state, CAURI_MAX_MOVES, &best, &found);
      cauri_play (state, &best, NULL);
    }

  if (chances != NULL && state->n_places > place)
    *chances = cauri_chances_certain (state->places[place]);
  else if (chances != NULL)
    *chances = rated && !state->rules->uses_cards ? found : rate_settled (self, state);

  return state->n_places > place;
}

static CauriChances
rate_throw (CauriEvaluator *self, const CauriState *state, const CauriThrow *thrown)
{
  CauriState after = *state;
  CauriChances chances;

  cauri_throw (&after, thrown, NULL);
  cauri_evaluator_settle (self, &after, &chances);

  return chances;
}

CauriChances
cauri_evaluator_rate_throws (CauriEvaluator *self, const CauriState *state, CauriChances *outcomes)
{
  const CauriThrows *throws = cauri_rule_profile_get_throws (&self->profile, state);
  CauriChances mean = { 0 };

  for (int i = 0; i < throws->n_throws; i++)
    {
      outcomes[i] = rate_throw (self, state, &throws->throws[i]);
      cauri_chances_add (&mean, &outcomes[i], throws->chances[i]);
    }

  return mean;
}

/* The engine needs real cards in all hands. Which ones does not matter, as no input reads them. */
static CauriState
fill_in (const CauriView *view)
{
  CauriRandom random = { 0 };
  CauriState state;

  cauri_view_imagine (view, cauri_random_draw, &random, &state);

  return state;
}

CauriChances
cauri_evaluator_rate (CauriEvaluator *self, const CauriView *view)
{
  CauriState state = fill_in (view);
  CauriHolding holding = cauri_holding_of (&state, view->seat);
  CauriChances chances = { 0 };

  if (state.phase == CAURI_PHASE_OVER)
    return cauri_chances_certain (state.places[state.n_places - 1]);

  if (!state.rules->uses_cards || state.phase == CAURI_PHASE_DEAL)
    cauri_evaluator_settle (self, &state, &chances);
  else if (state.turn == view->seat)
    find_best (self, &state, self->scratch.moves, cauri_list_moves (&state, &self->scratch),
               &chances, NULL);
  else
    chances = cauri_evaluator_run (self, &state, &holding);

  return chances;
}

int
cauri_evaluator_rate_moves (CauriEvaluator *self,
                            const CauriView *view,
                            const CauriMoveList *moves,
                            CauriChances *chances)
{
  CauriState state = fill_in (view);
  CauriChances best;

  return find_best (self, &state, moves->moves, moves->n_moves, &best, chances);
}

CauriChances
cauri_evaluator_rate_luck (CauriEvaluator *self, const CauriView *view, const CauriThrow *thrown)
{
  CauriChances outcomes[CAURI_MAX_THROWS];
  CauriChances mean = cauri_evaluator_rate_throws (self, &view->state, outcomes);
  CauriChances luck = rate_throw (self, &view->state, thrown);

  cauri_chances_add (&luck, &mean, -1);

  return luck;
}
