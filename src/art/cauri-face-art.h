/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

/* The portraits of the computer players. */

#include "cauri-style.h"

G_BEGIN_DECLS

/* So many players of one level can be told apart. */
#define CAURI_N_FACE_VARIANTS 8

typedef enum
{
  CAURI_MOOD_CALM,
  CAURI_MOOD_GLAD,
  CAURI_MOOD_DISMAYED,
  CAURI_N_MOODS,
} CauriMood;

/* A round portrait on a ground of @hue, as a square SVG document with no words, fonts or filters.
 * A @player_id that has no face of its own gets a plain one. @variant counts from 0, and wraps
 * round. Free it with g_free(). */
char *cauri_face_art_dup_svg (
  const char *player_id, int variant, CauriMood mood, CauriHue hue, CauriStyle style);

G_END_DECLS
