/* SPDX-License-Identifier: GPL-3.0-or-later */

/* What flourishes are made of, and what a seat is decked with. Each is a standalone SVG document
 * like those of cauri-piece-art.h, square unless it is given an aspect. Free them with g_free(). */

#pragma once

#include "cauri-style.h"

G_BEGIN_DECLS

typedef enum
{
  CAURI_ORNAMENT_BURST,
  CAURI_ORNAMENT_RAYS,
  CAURI_ORNAMENT_RING,
  CAURI_ORNAMENT_HALO,
  CAURI_ORNAMENT_STAR,
  CAURI_ORNAMENT_EMBLEM, /* the hue's shape */
  CAURI_ORNAMENT_STREAMER,
  CAURI_ORNAMENT_CROWN,
  CAURI_ORNAMENT_TROPHY,
  CAURI_N_ORNAMENTS,
} CauriOrnament;

char *cauri_ornament_art_dup (CauriOrnament ornament, CauriHue hue, CauriStyle style);

typedef enum
{
  CAURI_DISC_PLAIN, /* "7" */
  CAURI_DISC_BONUS, /* "+20", in gold */
  CAURI_DISC_TIMES, /* "×3" */
} CauriDisc;

char *cauri_ornament_art_dup_disc (CauriDisc disc, int number, CauriHue hue, CauriStyle style);

/* Grounds for a line of text, which is the caller's to write. */
typedef enum
{
  CAURI_SIGN_PLATE,
  CAURI_SIGN_LIT_PLATE,
  CAURI_SIGN_RIBBON,
  CAURI_SIGN_SOBER_RIBBON,
} CauriSign;

/* @aspect is its width over its height. */
char *cauri_ornament_art_dup_sign (CauriSign sign, double aspect, CauriHue hue, CauriStyle style);

/* How a sign is written on. The lengths are shares of its height. */
typedef struct
{
  guint32 ink;
  double size;
  double middle; /* from the top */
  double margin; /* at each end */
} CauriLettering;

CauriLettering cauri_ornament_art_get_lettering (CauriSign sign, CauriHue hue, CauriStyle style);

G_END_DECLS
