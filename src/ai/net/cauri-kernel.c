/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Compiled once for each kind of processor, with KERNEL as the function's name and LANES floats to
 * a vector. Each sum is taken in the same order whatever LANES is, so the results are the same. */

#include "cauri-net.h"

#if LANES == 1
typedef float Vector;

static inline Vector
rectify (Vector vector)
{
  return vector > 0 ? vector : 0;
}
#else
typedef float Vector __attribute__ ((vector_size (LANES * sizeof (float)), may_alias));
typedef int32_t Mask __attribute__ ((vector_size (LANES * sizeof (float))));

static inline Vector
rectify (Vector vector)
{
  return (Vector) ((Mask) vector & (vector > 0));
}
#endif

enum
{
  WIDE = CAURI_NET_WIDTH / LANES,
  NARROW = CAURI_NET_HIDDEN / LANES,
};

/* Unrolled, the sums stay in registers. */
/* NOLINTNEXTLINE(bugprone-macro-parentheses): it declares i */
#define EACH(i, n) _Pragma ("GCC unroll 16") for (int i = 0; (i) < (n); (i)++)

static inline void
look_at_colour (const CauriNet *net, const float *base, const CauriInputs *inputs, float *colour)
{
  Vector sums[WIDE];

  EACH (i, WIDE)
  sums[i] = ((const Vector *) base)[i];

  for (int input = 0; input < inputs->n_inputs; input++)
    {
      const Vector *row = (const Vector *) net->rows[inputs->inputs[input].row];

      EACH (i, WIDE)
      sums[i] += row[i] * inputs->inputs[input].value;
    }

  EACH (i, WIDE)
  ((Vector *) colour)[i] = rectify (sums[i]);
}

static inline void
average (float (*layers)[CAURI_NET_WIDTH], int count, ptrdiff_t stride, float *mean)
{
  float share = 1.0F / (float) count;

  EACH (i, WIDE)
  {
    Vector sum = ((const Vector *) layers[0])[i];

    for (int layer = 1; layer < count; layer++)
      sum += ((const Vector *) layers[layer * stride])[i];

    ((Vector *) mean)[i] = sum * share;
  }
}

/* @result = @start + @layer * @weights. Four sums run side by side, so that none waits. */
static inline void
multiply (const float *start,
          const float *layer,
          const float (*weights)[CAURI_NET_HIDDEN],
          float *result)
{
  Vector sums[4][NARROW] = { 0 };

  for (int unit = 0; unit < CAURI_NET_WIDTH; unit += 4)
    EACH (part, 4)
  EACH (i, NARROW)
  sums[part][i] += ((const Vector *) weights[unit + part])[i] * layer[unit + part];

  EACH (i, NARROW)
  ((Vector *) result)[i] =
    ((const Vector *) start)[i] + ((sums[0][i] + sums[1][i]) + (sums[2][i] + sums[3][i]));
}

static inline float
score (const CauriNet *net, float *hidden)
{
  _Alignas(CAURI_NET_ALIGNMENT) float terms[CAURI_NET_HIDDEN];
  float sums[4] = { 0 };

  EACH (i, NARROW)
  {
    ((Vector *) hidden)[i] = rectify (((Vector *) hidden)[i]);
    ((Vector *) terms)[i] = ((Vector *) hidden)[i] * ((const Vector *) net->out)[i];
  }

  EACH (row, CAURI_NET_HIDDEN / 4)
  EACH (i, 4)
  sums[i] += terms[4 * row + i];

  return (sums[0] + sums[2]) + (sums[1] + sums[3]);
}

void KERNEL (const CauriNet *net, CauriNetPass *pass);

void
KERNEL (const CauriNet *net, CauriNetPass *pass)
{
  _Alignas(CAURI_NET_ALIGNMENT) float common[CAURI_NET_HIDDEN];

  for (int colour = 0; colour < pass->n_colours; colour++)
    look_at_colour (net, pass->base, &pass->inputs[colour], pass->colours[colour]);

  for (int side = 0; side < pass->n_sides; side++)
    average (&pass->colours[side], pass->n_colours / pass->n_sides, pass->n_sides,
             pass->sides[side]);

  average (pass->sides, pass->n_sides, 1, pass->table);
  multiply (net->bias, pass->table, net->all, common);

  for (int side = 0; side < pass->n_sides; side++)
    multiply (common, pass->sides[side], net->own, pass->hidden[side]);

  for (int side = 0; side < pass->n_sides; side++)
    pass->scores[side] = score (net, pass->hidden[side]);
}
