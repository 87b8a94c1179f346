/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "learner.h"

#include <math.h>

#include "ai/net/cauri-inputs-private.h"

enum
{
  WIDTH = CAURI_NET_WIDTH,
  HIDDEN = CAURI_NET_HIDDEN,
  LANES = 8,
};

static const float MOMENTUM = 0.9F;
static const float MEMORY = 0.998F;
/* Against gradients summed over a batch. It keeps rare inputs from leaping at each example. */
static const float DAMPING = 3e-4F;
static const float WEIGHT_DECAY = 0.01F;

struct _Learner
{
  CauriNet gradient;
  CauriNet mean;            /* of the recent gradients */
  CauriNet variance;        /* likewise */
  float own[HIDDEN][WIDTH]; /* the net's, transposed for the way back */
  float all[HIDDEN][WIDTH];
  CauriNetPass pass;
  CauriNet *net;
  const CauriKernel *kernel;
  int n_steps;
  bool used[CAURI_NET_ROWS];
};

Example *
example_new (const CauriRuleProfile *profile,
             const CauriInputs *rule_inputs,
             const CauriState *state,
             const CauriHolding *holding)
{
  int n_colours = state->rules->n_colours;
  int n_inputs = rule_inputs->n_inputs;
  CauriInputs inputs[CAURI_MAX_SEATS];
  CauriInput *next;
  Example *example;

  cauri_inputs_describe (profile, state, holding, inputs);
  for (int colour = 0; colour < n_colours; colour++)
    n_inputs += inputs[colour].n_inputs;

  example = g_malloc (sizeof (Example) + n_inputs * sizeof (CauriInput));
  example->n_colours = n_colours;
  example->n_sides = state->rules->n_sides;
  next = example->inputs;
  for (int i = 0; i <= n_colours; i++)
    {
      const CauriInputs *list = i < n_colours ? &inputs[i] : rule_inputs;

      example->counts[i] = list->n_inputs;
      memcpy (next, list->inputs, list->n_inputs * sizeof (CauriInput));
      next += list->n_inputs;
    }

  return example;
}

static void
scatter (float *weights, int count, float limit, CauriRandom *random)
{
  for (int i = 0; i < count; i++)
    weights[i] = limit * ((float) cauri_random_draw (2001, random) / 1000 - 1);
}

/* Only the commonest inputs need differ at first. The rest begin with no opinion. */
void
randomize_net (CauriNet *net, CauriRandom *random)
{
  memset (net, 0, CAURI_NET_N_WEIGHTS * sizeof (float));
  scatter (net->rows[CAURI_ROW (progress)], (CAURI_ROW (step) - CAURI_ROW (progress)) * WIDTH,
           0.15F, random);
  scatter (net->rows[CAURI_ROW (totals)], (CAURI_ROW (chased) - CAURI_ROW (totals)) * WIDTH, 0.1F,
           random);
  scatter (net->own[0], WIDTH * HIDDEN, 0.25F, random);
  scatter (net->all[0], WIDTH * HIDDEN, 0.1F, random);
  scatter (net->out, HIDDEN, 0.25F, random);

  for (int unit = 0; unit < WIDTH; unit++)
    net->rows[CAURI_ROW (constant)][unit] = 0.1F;
  for (int unit = 0; unit < HIDDEN; unit++)
    net->bias[unit] = 0.1F;
}

static void
transpose (Learner *self)
{
  for (int unit = 0; unit < WIDTH; unit++)
    for (int hidden = 0; hidden < HIDDEN; hidden++)
      {
        self->own[hidden][unit] = self->net->own[unit][hidden];
        self->all[hidden][unit] = self->net->all[unit][hidden];
      }
}

Learner *
learner_new (CauriNet *net)
{
  Learner *self = g_aligned_alloc0 (1, sizeof *self, CAURI_NET_ALIGNMENT);

  self->net = net;
  self->kernel = cauri_kernel_get_fastest ();
  transpose (self);

  return self;
}

void
learner_free (Learner *self)
{
  g_aligned_free (self);
}

/* A vector that is wider than the processor's goes through memory. */
typedef float Wide __attribute__ ((vector_size (LANES * sizeof (float)), may_alias, aligned (4)));

static inline void
add_scaled (float *restrict sums, const float *restrict terms, float scale, int count)
{
  for (int i = 0; i < count / LANES; i++)
    ((Wide *) sums)[i] += ((const Wide *) terms)[i] * scale;
}

/* Returns the inputs of the rules. */
static const CauriInput *
run_forward (Learner *self, const Example *example)
{
  CauriNetPass *pass = &self->pass;
  const CauriInput *next = example->inputs;

  pass->n_colours = example->n_colours;
  pass->n_sides = example->n_sides;
  for (int colour = 0; colour < example->n_colours; colour++)
    {
      pass->inputs[colour].n_inputs = example->counts[colour];
      memcpy (pass->inputs[colour].inputs, next, example->counts[colour] * sizeof (CauriInput));
      next += example->counts[colour];
    }

  memset (pass->base, 0, sizeof pass->base);
  for (int i = 0; i < example->counts[example->n_colours]; i++)
    add_scaled (pass->base, self->net->rows[next[i].row], 1, WIDTH);

  self->kernel->run (self->net, pass);

  return next;
}

static float
find_errors (const CauriNetPass *pass, const CauriChances *target, float *errors)
{
  float total = 0;
  float squares = 0;

  for (int side = 0; side < pass->n_sides; side++)
    {
      errors[side] = expf (CLAMP (pass->scores[side] - pass->scores[0], -40, 40));
      total += errors[side];
    }

  for (int side = 0; side < pass->n_sides; side++)
    {
      errors[side] = errors[side] / total - target->sides[side];
      squares += errors[side] * errors[side];
    }

  return squares;
}

/* Takes @blame, that of a layer's results, to its @weights' @gradient and, added, to @earlier. */
static inline void
blame_layer (const float *restrict blame,
             const float *restrict layer,
             float (*restrict weights)[WIDTH],
             float (*restrict gradient)[HIDDEN],
             float *restrict earlier)
{
  for (int unit = 0; unit < WIDTH; unit++)
    add_scaled (gradient[unit], blame, layer[unit], HIDDEN);

  for (int hidden = 0; hidden < HIDDEN; hidden++)
    add_scaled (earlier, weights[hidden], blame[hidden], WIDTH);
}

static inline void
blame_inputs (Learner *self, const float *restrict blame, const CauriInput *inputs, int n_inputs)
{
  for (int i = 0; i < n_inputs; i++)
    {
      add_scaled (self->gradient.rows[inputs[i].row], blame, inputs[i].value, WIDTH);
      self->used[inputs[i].row] = true;
    }
}

float
learner_study (Learner *self, const Example *example)
{
  const CauriInput *rule_inputs = run_forward (self, example);
  const CauriNetPass *pass = &self->pass;
  float errors[CAURI_MAX_SEATS] = { 0 };
  float squares = find_errors (pass, &example->target, errors);
  _Alignas(CAURI_NET_ALIGNMENT) float sides[CAURI_MAX_SEATS][WIDTH] = { 0 };
  _Alignas(CAURI_NET_ALIGNMENT) float common[HIDDEN] = { 0 };
  _Alignas(CAURI_NET_ALIGNMENT) float table[WIDTH] = { 0 };
  _Alignas(CAURI_NET_ALIGNMENT) float base[WIDTH] = { 0 };
  _Alignas(CAURI_NET_ALIGNMENT) float blame[WIDTH];

  for (int side = 0; side < pass->n_sides; side++)
    {
      for (int unit = 0; unit < HIDDEN; unit++)
        blame[unit] = (float) (pass->hidden[side][unit] > 0) * errors[side] * self->net->out[unit];

      add_scaled (self->gradient.out, pass->hidden[side], errors[side], HIDDEN);
      add_scaled (common, blame, 1, HIDDEN);
      blame_layer (blame, pass->sides[side], self->own, self->gradient.own, sides[side]);
    }

  add_scaled (self->gradient.bias, common, 1, HIDDEN);
  blame_layer (common, pass->table, self->all, self->gradient.all, table);

  for (int colour = 0; colour < pass->n_colours; colour++)
    {
      const float *side = sides[colour % pass->n_sides];
      float of_table = 1 / (float) pass->n_colours;
      float of_side = (float) pass->n_sides * of_table;

      for (int unit = 0; unit < WIDTH; unit++)
        blame[unit] = (float) (pass->colours[colour][unit] > 0) *
                      (side[unit] * of_side + table[unit] * of_table);

      add_scaled (base, blame, 1, WIDTH);
      blame_inputs (self, blame, pass->inputs[colour].inputs, pass->inputs[colour].n_inputs);
    }

  blame_inputs (self, base, rule_inputs, example->counts[example->n_colours]);

  return squares;
}

/* The tiny terms keep what fades away from becoming subnormal, which is slow. */
static void
step_weights (Learner *self, size_t first, size_t count, float rate)
{
  float *restrict weights = (float *) self->net + first;
  float *restrict gradient = (float *) &self->gradient + first;
  float *restrict mean = (float *) &self->mean + first;
  float *restrict variance = (float *) &self->variance + first;

  for (size_t i = 0; i < count; i++)
    {
      mean[i] = MOMENTUM * mean[i] + (1 - MOMENTUM) * gradient[i] + 1e-20F;
      variance[i] = MEMORY * variance[i] + (1 - MEMORY) * gradient[i] * gradient[i] + 1e-20F;
      weights[i] -= rate * (mean[i] / (sqrtf (variance[i]) + DAMPING) + WEIGHT_DECAY * weights[i]);
      gradient[i] = 0;
    }
}

void
learner_step (Learner *self, float rate)
{
  size_t n_sparse = (size_t) CAURI_NET_ROWS * WIDTH;

  self->n_steps++;
  rate *= sqrtf (1 - powf (MEMORY, (float) self->n_steps));

  for (size_t row = 0; row < CAURI_NET_ROWS; row++)
    if (self->used[row])
      step_weights (self, row * WIDTH, WIDTH, rate);

  step_weights (self, n_sparse, CAURI_NET_N_WEIGHTS - n_sparse, rate);
  transpose (self);
}
