/* SPDX-License-Identifier: GPL-3.0-or-later */

#include <math.h>

#include "art/cauri-style.h"

#define N_STYLES 4

typedef struct
{
  double values[3];
} Triple;

/* From linear RGB to what is seen with full colour vision, and with each kind of dichromacy
 * (Machado, Oliveira and Fernandes, 2009). */
static const double visions[][3][3] = {
  { { 1, 0, 0 }, { 0, 1, 0 }, { 0, 0, 1 } },
  { { 0.152, 1.053, -0.205 }, { 0.115, 0.786, 0.099 }, { -0.004, -0.048, 1.052 } },
  { { 0.367, 0.861, -0.228 }, { 0.280, 0.673, 0.047 }, { -0.012, 0.043, 0.969 } },
  { { 1.256, -0.077, -0.179 }, { -0.078, 0.931, 0.148 }, { 0.005, 0.691, 0.304 } },
};

/* From linear RGB to XYZ, with white at 1, 1, 1. */
static const double to_xyz[3][3] = {
  { 0.434, 0.376, 0.190 },
  { 0.213, 0.715, 0.072 },
  { 0.018, 0.109, 0.873 },
};

static Triple
apply (const double matrix[3][3], Triple in)
{
  Triple out = { 0 };

  for (int row = 0; row < 3; row++)
    {
      for (int column = 0; column < 3; column++)
        out.values[row] += matrix[row][column] * in.values[column];
      out.values[row] = CLAMP (out.values[row], 0, 1);
    }

  return out;
}

static Triple
see (guint32 colour, gsize vision)
{
  Triple linear;

  for (int i = 0; i < 3; i++)
    {
      double value = ((colour >> (16 - 8 * i)) & 0xff) / 255.0;

      linear.values[i] = value <= 0.04045 ? value / 12.92 : pow ((value + 0.055) / 1.055, 2.4);
    }

  return apply (to_xyz, apply (visions[vision], linear));
}

/* The distance in CIELAB. About 2 can just be told apart. */
static double
get_difference (guint32 first, guint32 second, gsize vision)
{
  Triple a = see (first, vision);
  Triple b = see (second, vision);
  double x = cbrt (a.values[0]) - cbrt (b.values[0]);
  double y = cbrt (a.values[1]) - cbrt (b.values[1]);
  double z = cbrt (a.values[2]) - cbrt (b.values[2]);

  return hypot (116 * y, hypot (500 * (x - y), 200 * (y - z)));
}

static void
test_hues_differ (void)
{
  for (int style = 0; style < N_STYLES; style++)
    for (gsize vision = 0; vision < G_N_ELEMENTS (visions); vision++)
      for (int a = 0; a < CAURI_N_HUES; a++)
        for (int b = 0; b < a; b++)
          {
            double difference = get_difference (cauri_style_get_shades (style, a).main,
                                                cauri_style_get_shades (style, b).main, vision);

            if (difference < 15)
              g_test_fail_printf ("Hues %d and %d are %.1f apart in style %d, vision %d", a, b,
                                  difference, style, (int) vision);
          }
}

static void
test_ink_reads (void)
{
  for (int style = 0; style < N_STYLES; style++)
    for (int hue = 0; hue < CAURI_N_HUES; hue++)
      {
        CauriShades shades = cauri_style_get_shades (style, hue);
        double ground = see (shades.main, 0).values[1] + 0.05;
        double ink = see (shades.ink, 0).values[1] + 0.05;

        /* The contrast that WCAG asks of graphics. */
        g_assert_cmpfloat (MAX (ground / ink, ink / ground), >=, 3);
      }
}

static void
test_shapes_differ (void)
{
  for (int a = 0; a < CAURI_N_HUES; a++)
    for (int b = 0; b < a; b++)
      g_assert_cmpstr (cauri_style_get_shape (a), !=, cauri_style_get_shape (b));
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/style/hues-differ", test_hues_differ);
  g_test_add_func ("/style/ink-reads", test_ink_reads);
  g_test_add_func ("/style/shapes-differ", test_shapes_differ);

  return g_test_run ();
}
