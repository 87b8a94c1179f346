/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "art/cauri-piece-art.h"

#define N_STYLES ((CAURI_STYLE_DARK | CAURI_STYLE_CONTRAST) + 1)

typedef struct
{
  int width;
  int height;
  guint32 pixels[]; /* premultiplied ARGB */
} Picture;

/* Renders @svg, which it frees, and fails the test if that has words, filters, a reference to
 * nothing or no ink. Free the result with g_free(). */
Picture *picture_new (char *svg, int width, int height);
guint32 picture_get_pixel (const Picture *self, int x, int y);
/* How many pixels differ enough for anyone to see. */
int picture_count_changes (const Picture *a, const Picture *b);
/* The contrast ratio of two colours as WCAG has it, from 1 to 21. */
double get_contrast (guint32 a, guint32 b);
