/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "cauri-net.h"

#include <math.h>
#include <stdatomic.h>

#include "cauri-weights-resources.h"

void cauri_kernel_scalar (const CauriNet *net, CauriNetPass *pass);
void cauri_kernel_vector (const CauriNet *net, CauriNetPass *pass);
void cauri_kernel_avx2 (const CauriNet *net, CauriNetPass *pass);
void cauri_kernel_avx512 (const CauriNet *net, CauriNetPass *pass);

static const CauriKernel kernels[] = {
  { "scalar", cauri_kernel_scalar },
#if defined(__x86_64__)
  { "sse2", cauri_kernel_vector },
  { "avx2", cauri_kernel_avx2 },
  { "avx512", cauri_kernel_avx512 },
#elif defined(__aarch64__)
  { "neon", cauri_kernel_vector },
#else
  { "vector", cauri_kernel_vector },
#endif
};

static int
count_kernels (void)
{
#if defined(__x86_64__)
  if (!__builtin_cpu_supports ("avx2"))
    return CAURI_N_ELEMENTS (kernels) - 2;

  if (!__builtin_cpu_supports ("avx512f"))
    return CAURI_N_ELEMENTS (kernels) - 1;
#endif

  return CAURI_N_ELEMENTS (kernels);
}

const CauriKernel *
cauri_kernel_nth (int index)
{
  return index >= 0 && index < count_kernels () ? &kernels[index] : NULL;
}

const CauriKernel *
cauri_kernel_get_fastest (void)
{
  return &kernels[count_kernels () - 1];
}

CauriNet *
cauri_net_new (void)
{
  return g_aligned_alloc0 (1, sizeof (CauriNet), CAURI_NET_ALIGNMENT);
}

void
cauri_net_free (CauriNet *self)
{
  g_aligned_free (self);
}

/* A packed net is little-endian 16-bit words. The weights are cut into lines, and each line that is
 * not all zeros is written as its number and then its weights, in fixed point. */
enum
{
  LINE = 2 * CAURI_NET_HIDDEN,
  N_LINES = sizeof (CauriNet) / sizeof (float) / LINE,
  ONE = 4096,
};

typedef struct
{
  guint16 number;
  gint16 weights[LINE];
} PackedLine;

G_STATIC_ASSERT (sizeof (CauriNet) == sizeof (float) * N_LINES * LINE);

GBytes *
cauri_net_pack (const CauriNet *self)
{
  GByteArray *bytes = g_byte_array_new ();
  const float *weights = (const float *) self;

  for (int number = 0; number < N_LINES; number++)
    {
      PackedLine line = { GUINT16_TO_LE (number) };
      bool empty = true;

      for (int i = 0; i < LINE; i++)
        {
          long rounded = lrintf (weights[number * LINE + i] * ONE);

          line.weights[i] = GINT16_TO_LE (CLAMP (rounded, G_MININT16, G_MAXINT16));
          empty &= rounded == 0;
        }

      if (!empty)
        g_byte_array_append (bytes, (const guint8 *) &line, sizeof line);
    }

  return g_byte_array_free_to_bytes (bytes);
}

CauriNet *
cauri_net_unpack (GBytes *bytes, GError **error)
{
  g_autoptr (CauriNet) self = cauri_net_new ();
  float *weights = (float *) self;
  gsize size;
  const PackedLine *lines = g_bytes_get_data (bytes, &size);
  gsize n_lines = size / sizeof (PackedLine);
  int number = -1;

  for (gsize line = 0; line < n_lines; line++)
    {
      number = GUINT16_FROM_LE (lines[line].number);
      if (number >= N_LINES)
        break;

      for (int i = 0; i < LINE; i++)
        weights[number * LINE + i] = (float) GINT16_FROM_LE (lines[line].weights[i]) / ONE;
    }

  /* The last line holds the output weights, which no net is without. */
  if (number != N_LINES - 1 || size % sizeof (PackedLine) != 0)
    {
      g_set_error_literal (error, G_IO_ERROR, G_IO_ERROR_INVALID_DATA,
                           "The weights are cut short, or are those of a net of another shape");
      return NULL;
    }

  return g_steal_pointer (&self);
}

/* Games of one family share a net if their throws have as many values. */
static bool
shares_net (const CauriPreset *preset, const CauriRules *rules)
{
  return preset->family == rules->family &&
         cauri_preset_get_throw_set (preset, &preset->options).n_values ==
           rules->throw_set.n_values;
}

const char *
cauri_net_get_name (const CauriRules *rules)
{
  int index = 0;

  while (!shares_net (cauri_preset_nth (index), rules))
    index++;

  return cauri_preset_nth (index)->id;
}

static CauriNet *
load_shipped (const char *name)
{
  g_autofree char *path = g_strconcat ("/cauri/weights/", name, ".net", NULL);
  g_autoptr (GError) error = NULL;
  g_autoptr (GBytes) bytes = NULL;
  CauriNet *net;

  /* Naming the resource keeps it in the program. Looking among all resources, rather than in that
   * one, lets G_RESOURCE_OVERLAYS try out other weights. */
  cauri_weights_get_resource ();
  bytes = g_resources_lookup_data (path, G_RESOURCE_LOOKUP_FLAGS_NONE, &error);
  net = bytes != NULL ? cauri_net_unpack (bytes, &error) : NULL;

  if (net == NULL)
    g_error ("%s: %s", path, error->message);

  return net;
}

const CauriNet *
cauri_net_get_shipped (const CauriRules *rules)
{
  static _Atomic (CauriNet *) nets[CAURI_N_FAMILIES][CAURI_MAX_DICE + 1];
  _Atomic (CauriNet *) *slot = &nets[rules->family][rules->throw_set.n_values];

  if (atomic_load (slot) == NULL)
    {
      CauriNet *net = load_shipped (cauri_net_get_name (rules));
      CauriNet *none = NULL;

      if (!atomic_compare_exchange_strong (slot, &none, net))
        cauri_net_free (net);
    }

  return atomic_load (slot);
}
