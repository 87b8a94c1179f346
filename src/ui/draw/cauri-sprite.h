/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

/* One picture of the art, rasterised once for each size, scale and style. */

#include <gtk/gtk.h>

#include "art/cauri-ornament-art.h"
#include "art/cauri-point.h"

G_BEGIN_DECLS

typedef enum
{
  CAURI_MOTIF_NONE,
  CAURI_MOTIF_BOARD,    /* of @layout; @number is 0, or 0xRRGGBB to veil it in */
  CAURI_MOTIF_PAWN,     /* of @hue; @number is whether it lies */
  CAURI_MOTIF_CUP,      /* of @hue */
  CAURI_MOTIF_DIE,      /* of @hue; @number is the face */
  CAURI_MOTIF_SHELL,    /* @number is whether its mouth is up */
  CAURI_MOTIF_CARD,     /* @number is the card; a hidden one shows its back */
  CAURI_MOTIF_BADGE,    /* of @hue */
  CAURI_MOTIF_FACE,     /* of the player whose id is @text, on @hue; @number is its CauriMood */
  CAURI_MOTIF_ORNAMENT, /* of @hue; @variant is a CauriOrnament */
  CAURI_MOTIF_DISC,     /* of @hue, with @number on it; @variant is a CauriDisc */
  CAURI_MOTIF_SIGN,     /* of @hue, with @text on it; @variant is a CauriSign */
} CauriMotifKind;

/* @rules and @layout must last until the sprite is next drawn. @text is copied. */
typedef struct
{
  CauriMotifKind kind;
  const CauriRules *rules;
  CauriHue hue;
  int number;
  const CauriLayout *layout;
  int variant;
  const char *text;

  /* A sign's width, and how much of it is left blank at its start, as shares of its height. */
  double aspect;
  double indent;
} CauriMotif;

/* Where a sprite is on its stage, in the stage's units. */
typedef struct
{
  CauriPoint centre;
  double height; /* as rasterised */
  double zoom;   /* stretches the raster, for as long as something moves; 0 is 1 */
  double angle;  /* in degrees */
  double fade;   /* 1 is out of sight */
} CauriPose;

#define CAURI_TYPE_SPRITE (cauri_sprite_get_type ())
G_DECLARE_FINAL_TYPE (CauriSprite, cauri_sprite, CAURI, SPRITE, GtkDrawingArea)

CauriSprite *cauri_sprite_new (void);
void cauri_sprite_set_motif (CauriSprite *self, CauriMotif motif);
/* Forgets the picture, for when the rules or layout behind it are gone. */
void cauri_sprite_clear (CauriSprite *self);
/* Width over height. */
double cauri_sprite_get_aspect (CauriSprite *self);

CauriPose cauri_sprite_get_pose (CauriSprite *self);
void cauri_sprite_set_pose (CauriSprite *self, CauriPose pose);
/* Brings it in front of the others on its stage. */
void cauri_sprite_raise (CauriSprite *self);

static inline CauriMotif
cauri_motif_of_ornament (CauriOrnament ornament, CauriHue hue)
{
  return (CauriMotif){ CAURI_MOTIF_ORNAMENT, .hue = hue, .variant = ornament };
}

static inline CauriMotif
cauri_motif_of_disc (CauriDisc disc, int number, CauriHue hue)
{
  return (CauriMotif){ CAURI_MOTIF_DISC, .hue = hue, .number = number, .variant = disc };
}

static inline double
cauri_lerp (double from, double to, double amount)
{
  return from + (to - from) * amount;
}

G_END_DECLS
