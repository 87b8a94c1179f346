/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Danger from dice: each enemy's turn is searched throw by throw and move by move. One search
 * serves all targets, since each takes the best move for itself. */

#include "cauri-danger-private.h"

#include "ai/cauri-random.h"
#include "ai/cauri-throws.h"

enum
{
  MEMORY_BITS = 11
};

/* For each target, the chance of a hit in what is left of a turn. */
typedef struct
{
  float of[CAURI_MAX_TARGETS];
} Hits;

/* A turn can go on for ever, so rare runs of throws are cut short. */
typedef struct
{
  int wide; /* so many throws are made whatever was moved before them */
  int most; /* and up to so many while one pawn has done all of the moving */
} Depth;

typedef struct
{
  guint64 key;
  Hits hits;
} Memory;

typedef struct
{
  const CauriSiege *siege;
  CauriSeat enemy;
  Depth depth;
  CauriThrows throws;
  Memory memories[1 << MEMORY_BITS]; /* many orders of moves end in the same position */
} Search;

static Hits search_turn (Search *search, const CauriState *state, int n_throws);

static Depth
choose_depth (const CauriRules *rules)
{
  if (rules->options.dice == 2)
    return (Depth){ 2, 3 };

  return rules->options.shells > 0 ? (Depth){ 3, 6 } : (Depth){ 5, 6 };
}

static guint64
mix (guint64 key, const void *bytes, size_t size)
{
  for (size_t done = 0; done < size; done += sizeof key)
    {
      CauriRandom mixer = { 0 };

      memcpy (&mixer.state, (const char *) bytes + done, MIN (size - done, sizeof key));
      mixer.state ^= key;
      key = cauri_random_next (&mixer);
    }

  return key;
}

/* Of all that matters to a throw. The pawn that moved last does not: the penalty that it may
 * suffer ends the turn. */
static guint64
find_key (const CauriState *state, int n_throws)
{
  const uint8_t turn[] = { state->turn, state->opened, state->play.sixes, state->play.tries,
                           (uint8_t) n_throws };
  guint64 key = mix (0, turn, sizeof turn);

  key = mix (key, state->later, sizeof state->later);

  return mix (key, &state->pawns, sizeof state->pawns);
}

static int
count_moved (const Search *search, const CauriState *state)
{
  const CauriState *start = &search->siege->state;
  CauriSeat colour = cauri_state_get_colour (state, search->enemy);
  int count = 0;

  for (int pawn = 0; pawn < state->rules->n_pawns; pawn++)
    count += state->pawns.cells[colour][pawn] != start->pawns.cells[colour][pawn];

  return count;
}

static bool
goes_on (const Search *search, const CauriState *state, int n_throws)
{
  if (state->turn != search->enemy || state->phase == CAURI_PHASE_OVER)
    return false;

  return state->phase == CAURI_PHASE_MOVE || n_throws < search->depth.wide ||
         (n_throws < search->depth.most && count_moved (search, state) <= 1);
}

static Hits
search_throws (Search *search, const CauriState *state, int n_throws)
{
  guint64 key = find_key (state, n_throws);
  Memory *memory = &search->memories[key >> (64 - MEMORY_BITS)];
  Hits mean = { 0 };

  if (memory->key == key)
    return memory->hits;

  if (g_cancellable_is_cancelled (search->siege->cancellable))
    return mean;

  for (int i = 0; i < search->throws.n_throws; i++)
    {
      CauriState after = *state;
      Hits hits;

      cauri_throw (&after, &search->throws.throws[i], NULL);
      if (!goes_on (search, &after, n_throws + 1))
        continue;

      hits = search_turn (search, &after, n_throws + 1);
      for (int target = 0; target < search->siege->n_targets; target++)
        mean.of[target] += search->throws.chances[i] * hits.of[target];
    }

  *memory = (Memory){ key, mean };

  return mean;
}

static Hits
search_moves (Search *search, const CauriState *state, int n_throws)
{
  const CauriSiege *siege = search->siege;
  int n_moves = cauri_list_moves (state, siege->scratch);
  unsigned hit_before = cauri_siege_find_hit (siege, state);
  CauriMove moves[CAURI_MAX_DICE_MOVES];
  Hits best = { 0 };

  memcpy (moves, siege->scratch->moves, n_moves * sizeof *moves);

  for (int i = 0; i < n_moves; i++)
    {
      CauriState after = *state;
      Hits later = { 0 };
      unsigned hit;

      cauri_play (&after, &moves[i], NULL);
      hit = cauri_siege_find_hit (siege, &after) & ~hit_before;
      if (goes_on (search, &after, n_throws))
        later = search_turn (search, &after, n_throws);
      else if (hit == 0)
        continue;

      for (int target = 0; target < siege->n_targets; target++)
        best.of[target] = hit & 1U << target ? 1 : MAX (best.of[target], later.of[target]);
    }

  return best;
}

/* @n_throws have been made so far. */
static Hits
search_turn (Search *search, const CauriState *state, int n_throws)
{
  if (state->phase == CAURI_PHASE_THROW)
    return search_throws (search, state, n_throws);

  return search_moves (search, state, n_throws);
}

void
cauri_siege_throw_dice (const CauriSiege *self, double *spared)
{
  const CauriRules *rules = self->state.rules;
  g_autofree Search *search = g_new0 (Search, 1);
  unsigned coming = cauri_siege_find_coming_seats (self);

  search->siege = self;
  search->depth = choose_depth (rules);
  cauri_throws_init (&search->throws, rules);

  for (CauriSeat enemy = 0; enemy < rules->n_seats; enemy++)
    {
      CauriState state = self->state;
      Hits hits;

      if (!(coming & 1U << enemy) || !cauri_siege_is_enemy (self, enemy))
        continue;

      /* An enemy in the middle of its turn goes on from there. */
      if (enemy != state.turn)
        {
          state.turn = (uint8_t) enemy;
          state.phase = CAURI_PHASE_THROW;
          state.play = (CauriTurn){ .bonus_pawn = CAURI_NO_PAWN, .last_pawn = CAURI_NO_PAWN };
        }

      search->enemy = enemy;
      hits = search_turn (search, &state, state.phase == CAURI_PHASE_MOVE);
      for (int target = 0; target < self->n_targets; target++)
        spared[target] *= 1 - hits.of[target];
    }
}
