/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Danger from several cards in a row, which an enemy has while the viewer is out of cards. One pawn
 * at a time is followed from cell to cell, with all others as they stand, for imagined hands. */

#include "cauri-danger-private.h"

#include "ai/cauri-random.h"

enum
{
  N_WORLDS = 1000,
  N_WORDS = CAURI_N_CELLS / 64,
};

typedef struct
{
  guint64 words[N_WORDS];
} Cells;

/* What each card does for a pawn on one cell. */
typedef struct
{
  Cells ends[CAURI_N_CARDS];
  unsigned hits[CAURI_N_CARDS];        /* a bit for each target, */
  unsigned threats[CAURI_MAX_TARGETS]; /* and the same the other way round */
} Reach;

typedef struct
{
  CauriSeat colour;
  int pawn;
  Reach *reaches[CAURI_N_CELLS]; /* each once it is needed */
} Runner;

typedef struct
{
  const CauriDangerQuery *query;
  const CauriSupply *next;
  CauriSeat seat;
  int n_runners;
  Runner runners[CAURI_MAX_TARGETS];
} Enemy;

/* For each target, the chance that one enemy spares it. */
typedef struct
{
  double by_one[CAURI_MAX_TARGETS]; /* if only single cards count */
  double by_all[CAURI_MAX_TARGETS];
} Spared;

/* Takes the lowest cell out of @cells, and returns -1 once there is none. */
static int
take_cell (Cells *cells)
{
  for (int i = 0; i < N_WORDS; i++)
    if (cells->words[i] != 0)
      {
        int cell = 64 * i + __builtin_ctzll (cells->words[i]);

        cells->words[i] &= cells->words[i] - 1;
        return cell;
      }

  return -1;
}

static void
add_cell (Cells *cells, int cell)
{
  cells->words[cell / 64] |= UINT64_C (1) << cell % 64;
}

static void
add_cells (Cells *cells, const Cells *more)
{
  for (int i = 0; i < N_WORDS; i++)
    cells->words[i] |= more->words[i];
}

static void
try_card (const Enemy *enemy, const Runner *runner, const CauriState *state, int card, Reach *reach)
{
  const CauriDangerQuery *query = enemy->query;
  int n_moves = cauri_try_card (state, enemy->seat, card, query->scratch);

  for (const CauriMove *move = query->scratch->moves; move < query->scratch->moves + n_moves;
       move++)
    {
      CauriState after = *state;

      cauri_preview (&after, move, NULL);
      reach->hits[card] |= cauri_danger_find_hit (query, &after);
      if (move->parts[0].kind != CAURI_PART_SWAP)
        add_cell (&reach->ends[card], after.pawns.cells[runner->colour][runner->pawn]);
    }
}

static const Reach *
get_reach (const Enemy *enemy, Runner *runner, int cell)
{
  const CauriDangerQuery *query = enemy->query;
  const CauriRules *rules = query->state.rules;
  CauriState state;
  Reach *reach;

  if (runner->reaches[cell] != NULL)
    return runner->reaches[cell];

  state = query->state;
  reach = runner->reaches[cell] = g_new0 (Reach, 1);
  if (cauri_cell_is_lane (cell))
    return reach;

  if (state.pawns.cells[runner->colour][runner->pawn] != cell)
    cauri_suppose_pawn (&state, runner->colour, runner->pawn, cell);

  /* A joker comes after the cards that it stands for. */
  for (int wild = 0; wild < 2; wild++)
    for (int card = CAURI_CARD_ACE; card < CAURI_N_CARDS; card++)
      {
        if (rules->deck[card] == 0 || rules->effects[card].wild != wild)
          continue;

        if (!wild)
          try_card (enemy, runner, &state, card, reach);

        for (int role = CAURI_CARD_ACE; role < CAURI_N_CARDS && wild; role++)
          {
            add_cells (&reach->ends[card], &reach->ends[role]);
            reach->hits[card] |= reach->hits[role];
          }

        for (int target = 0; target < query->n_targets; target++)
          reach->threats[target] |= (reach->hits[card] >> target & 1) << card;
      }

  return reach;
}

/* The chance that the enemy's next hand holds none of @cards. */
static double
count_misses (const Enemy *enemy, unsigned cards)
{
  int n_cards = 0;
  int n_wanted = 0;
  double chance = 1;

  for (int card = 0; card < CAURI_N_CARDS; card++)
    {
      n_cards += enemy->next->pool[card];
      n_wanted += cards >> card & 1 ? enemy->next->pool[card] : 0;
    }

  for (int i = 0; i < MIN (enemy->next->sizes[enemy->seat], n_cards); i++)
    chance *= (double) MAX (n_cards - n_wanted - i, 0) / (n_cards - i);

  return chance;
}

/* The enemy leaves the pawn where the first card of its next hand is likeliest to hit. */
static void
weigh_cell (const Enemy *enemy, const Reach *reach, double *spared)
{
  for (int target = 0; target < enemy->query->n_targets; target++)
    if (reach->threats[target] != 0 && spared[target] > 0)
      spared[target] = MIN (spared[target], count_misses (enemy, reach->threats[target]));
}

static void
spare_none (const Enemy *enemy, unsigned hit, double *spared)
{
  for (int target = 0; target < enemy->query->n_targets; target++)
    spared[target] *= !(hit >> target & 1);
}

static void
follow_runner (const Enemy *enemy, Runner *runner, const CauriHand *hand, Spared *spared)
{
  Cells reached[1 << CAURI_MAX_HAND] = { 0 }; /* by the cards that have been played */
  Cells anywhere = { 0 };
  unsigned hit = 0;

  add_cell (&reached[0], enemy->query->state.pawns.cells[runner->colour][runner->pawn]);
  for (unsigned played = 0; played < 1U << hand->n_cards; played++)
    {
      add_cells (&anywhere, &reached[played]);
      for (int cell;
           played + 1 < 1U << hand->n_cards && (cell = take_cell (&reached[played])) >= 0;)
        {
          const Reach *reach = get_reach (enemy, runner, cell);

          for (int i = 0; i < hand->n_cards; i++)
            if (!(played & 1U << i))
              {
                add_cells (&reached[played | 1U << i], &reach->ends[hand->cards[i]]);
                hit |= reach->hits[hand->cards[i]];
              }

          if (played == 0)
            spare_none (enemy, hit, spared->by_one);
        }
    }

  spare_none (enemy, hit, spared->by_all);
  for (int cell; enemy->next->sizes[enemy->seat] > 0 && (cell = take_cell (&anywhere)) >= 0;)
    weigh_cell (enemy, get_reach (enemy, runner, cell), spared->by_all);
}

static Spared
follow_hand (Enemy *enemy, const CauriHand *hand)
{
  const CauriPawns *pawns = &enemy->query->state.pawns;
  Spared spared;

  for (int target = 0; target < CAURI_MAX_TARGETS; target++)
    spared.by_one[target] = spared.by_all[target] = 1;

  for (Runner *runner = enemy->runners; runner < enemy->runners + enemy->n_runners; runner++)
    {
      weigh_cell (enemy, get_reach (enemy, runner, pawns->cells[runner->colour][runner->pawn]),
                  spared.by_one);
      follow_runner (enemy, runner, hand, &spared);
    }

  return spared;
}

static void
find_runners (Enemy *enemy)
{
  const CauriState *state = &enemy->query->state;
  unsigned colours = cauri_state_get_colours (state, enemy->seat);

  for (CauriSeat colour = 0; colour < state->rules->n_colours; colour++)
    for (int pawn = 0; pawn < state->rules->n_pawns && (colours & 1U << colour); pawn++)
      {
        const CauriCell *cells = state->pawns.cells[colour];

        if (!cauri_cell_is_lane (cells[pawn]) && memchr (cells, cells[pawn], pawn) == NULL)
          enemy->runners[enemy->n_runners++] = (Runner){ colour, pawn };
      }
}

void
cauri_danger_chain_cards (const CauriDangerQuery *self,
                          CauriSeat seat,
                          const CauriSupply *next,
                          double *spared)
{
  g_autofree Enemy *enemy = g_new0 (Enemy, 1);
  CauriView view = { self->viewer, self->state };
  CauriRandom random = cauri_random_new (0, seat);
  Spared total = { 0 };

  enemy->query = self;
  enemy->next = next;
  enemy->seat = seat;
  find_runners (enemy);

  for (int i = 0; i < N_WORLDS && !g_cancellable_is_cancelled (self->cancellable); i++)
    {
      CauriState world;
      Spared found;

      cauri_view_imagine (&view, cauri_random_draw, &random, &world);
      found = follow_hand (enemy, &world.cards.hands[seat]);
      for (int target = 0; target < self->n_targets; target++)
        {
          total.by_one[target] += found.by_one[target];
          total.by_all[target] += found.by_all[target];
        }
    }

  for (int target = 0; target < self->n_targets; target++)
    if (total.by_one[target] > 0)
      spared[target] *= total.by_all[target] / total.by_one[target];

  for (int i = 0; i < enemy->n_runners; i++)
    for (int cell = 0; cell < CAURI_N_CELLS; cell++)
      g_free (enemy->runners[i].reaches[cell]);
}
