/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

/* One picture of the art, rasterised once for each size, scale and style. */

#include <gtk/gtk.h>

#include "art/cauri-point.h"

G_BEGIN_DECLS

typedef enum
{
  CAURI_MOTIF_NONE,
  CAURI_MOTIF_BOARD, /* of @layout */
  CAURI_MOTIF_PAWN,  /* of @hue; @number is whether it lies */
  CAURI_MOTIF_CUP,   /* of @hue */
  CAURI_MOTIF_DIE,   /* of @hue; @number is the face */
  CAURI_MOTIF_SHELL, /* @number is whether its mouth is up */
  CAURI_MOTIF_CARD,  /* @number is the card; a hidden one shows its back */
} CauriMotifKind;

/* @rules and @layout must last until the sprite is next drawn. */
typedef struct
{
  CauriMotifKind kind;
  const CauriRules *rules;
  CauriHue hue;
  int number;
  const CauriLayout *layout;
} CauriMotif;

/* Where a sprite is on its stage, in the stage's units. */
typedef struct
{
  CauriPoint centre;
  double height; /* as rasterised */
  double zoom;   /* stretches the raster, for as long as something moves; 0 is 1 */
  double angle;  /* in degrees */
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

static inline double
cauri_lerp (double from, double to, double amount)
{
  return from + (to - from) * amount;
}

G_END_DECLS
