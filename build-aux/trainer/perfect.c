/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Both seats have the same way round, so a position is numbered as the seat to throw sees it. */

#include "perfect.h"

#include <math.h>

enum
{
  N_SEATS = 2,
  N_PAWNS = 2,
  N_FACES = 6,
  N_STREAKS = 3, /* no six so far in the turn, one or two */
};

/* Where a move leads: twice the number of a position, plus 1 if the other seat throws there. */
typedef gint32 Link;
#define WON ((Link) -1)

static const double SETTLED = 1e-6;

typedef struct
{
  gint32 number;
  Link links[N_FACES][N_PAWNS];
} Node;

struct _Perfect
{
  CauriRules rules;
  int n_pairs;    /* the ways in which one colour can stand */
  float *chances; /* by number, of the seat to throw */
};

static int
number_pair (const CauriState *state, CauriSeat colour)
{
  const uint8_t *step = state->rules->step[colour];
  int first = step[state->pawns.cells[colour][0]];
  int second = step[state->pawns.cells[colour][1]];

  return MAX (first, second) * (MAX (first, second) + 1) / 2 + MIN (first, second);
}

static gint32
number_position (const Perfect *self, const CauriState *state)
{
  int pairs = number_pair (state, state->turn) * self->n_pairs + number_pair (state, !state->turn);

  return pairs * N_STREAKS + MIN (state->play.sixes, N_STREAKS - 1);
}

static Link
link_to (const Perfect *self, const CauriState *state, CauriSeat seat)
{
  g_assert (state->phase == CAURI_PHASE_THROW || state->phase == CAURI_PHASE_OVER);

  return state->phase == CAURI_PHASE_OVER
           ? WON
           : 2 * number_position (self, state) + (state->turn != seat);
}

static float
follow (const Perfect *self, Link link)
{
  if (link == WON)
    return 1;

  return link % 2 == 0 ? self->chances[link / 2] : 1 - self->chances[link / 2];
}

static Node
make_node (const Perfect *self, const CauriState *state, CauriMoveList *moves)
{
  Node node = { number_position (self, state) };

  for (int face = 0; face < N_FACES; face++)
    {
      CauriState thrown = *state;
      int n_moves;

      cauri_throw (&thrown, &(CauriThrow){ 1, { face + 1 } }, NULL);
      n_moves = cauri_list_moves (&thrown, moves);
      g_assert (n_moves <= N_PAWNS);
      for (int i = 0; i < N_PAWNS; i++)
        {
          CauriState after = thrown;

          if (n_moves > 0)
            cauri_play (&after, &moves->moves[i % n_moves], NULL);

          node.links[face][i] = link_to (self, &after, 0);
        }
    }

  return node;
}

/* Returns false if the game is then over, or pawns of two colours would share a cell. */
static bool
place_pawns (const Perfect *self, const int *steps, CauriState *state)
{
  const CauriRules *rules = &self->rules;
  CauriPawns wanted;

  cauri_state_init (state, rules, 0);
  wanted = state->pawns;
  for (int i = 0; i < N_SEATS * N_PAWNS; i++)
    {
      CauriSeat colour = i / N_PAWNS;

      wanted.cells[colour][i % N_PAWNS] = rules->route[colour][steps[i]];
      if (steps[i] > 0)
        cauri_suppose_pawn (state, colour, i % N_PAWNS, rules->route[colour][steps[i]]);
    }

  return cauri_state_has_pawns (state, &wanted) && !cauri_state_is_side_finished (state, 0) &&
         !cauri_state_is_side_finished (state, 1);
}

/* Those that are furthest on come first, so that one sweep carries the end back to the start. */
static GArray *
dup_nodes (const Perfect *self)
{
  g_autofree CauriMoveList *moves = g_new (CauriMoveList, 1);
  GArray *nodes = g_array_new (FALSE, FALSE, sizeof (Node));
  int last = self->rules.last_step;

  for (int total = N_SEATS * N_PAWNS * last; total >= 0; total--)
    for (int a = 0; a <= last; a++)
      for (int b = 0; b <= a; b++)
        for (int c = 0; c <= last; c++)
          {
            int d = total - a - b - c;
            CauriState state;

            if (d < 0 || d > c || !place_pawns (self, (int[]){ a, b, c, d }, &state))
              continue;

            for (int sixes = 0; sixes < N_STREAKS; sixes++)
              {
                Node node;

                state.play.sixes = (uint8_t) sixes;
                node = make_node (self, &state, moves);
                g_array_append_val (nodes, node);
              }
          }

  return nodes;
}

/* Returns the largest change. */
static double
sweep (Perfect *self, const GArray *nodes)
{
  double most = 0;

  for (guint i = 0; i < nodes->len; i++)
    {
      const Node *node = &g_array_index (nodes, Node, i);
      double sum = 0;

      for (int face = 0; face < N_FACES; face++)
        sum += fmaxf (follow (self, node->links[face][0]), follow (self, node->links[face][1]));

      most = fmax (most, fabs (sum / N_FACES - self->chances[node->number]));
      self->chances[node->number] = (float) (sum / N_FACES);
    }

  return most;
}

Perfect *
perfect_new (void)
{
  const CauriPreset *preset = cauri_preset_find ("ludo");
  const CauriOption *pawns = cauri_option_find (preset->family, "pawns-each");
  CauriOptions options = preset->options;
  Perfect *self = g_new (Perfect, 1);
  g_autoptr (GArray) nodes = NULL;
  int n_numbers;

  cauri_options_set (&options, pawns, cauri_option_find_choice (pawns, "2"));
  cauri_rules_init (&self->rules, preset, &options, N_SEATS);
  self->n_pairs = (self->rules.last_step + 1) * (self->rules.last_step + 2) / 2;
  n_numbers = self->n_pairs * self->n_pairs * N_STREAKS;
  self->chances = g_new (float, n_numbers);
  for (int i = 0; i < n_numbers; i++)
    self->chances[i] = 0.5F;

  nodes = dup_nodes (self);
  while (sweep (self, nodes) > SETTLED)
    ;

  return self;
}

void
perfect_free (Perfect *self)
{
  g_free (self->chances);
  g_free (self);
}

const CauriRules *
perfect_get_rules (const Perfect *self)
{
  return &self->rules;
}

double
perfect_rate (const Perfect *self, const CauriState *state, CauriSeat seat)
{
  if (state->phase == CAURI_PHASE_OVER)
    return state->places[0] == seat;

  return follow (self, link_to (self, state, seat));
}

double
perfect_rate_move (const Perfect *self, const CauriState *state, const CauriMove *move)
{
  CauriState after = *state;

  cauri_play (&after, move, NULL);

  return perfect_rate (self, &after, state->turn);
}
