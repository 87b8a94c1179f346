/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

/* Holds sprites, each at its pose. Moving one redraws nothing: its raster is only put elsewhere. */

#include <adwaita.h>

#include "cauri-sprite.h"

G_BEGIN_DECLS

#define CAURI_TYPE_STAGE (cauri_stage_get_type ())
G_DECLARE_DERIVABLE_TYPE (CauriStage, cauri_stage, CAURI, STAGE, GtkWidget)

struct _CauriStageClass
{
  GtkWidgetClass parent_class;

  /* The units of poses, fitted into the middle of the widget. Both are CAURI_BOARD_SIZE unless a
   * subclass says otherwise. */
  double width;
  double height;
};

/* A new sprite in front of the others. The stage owns it. */
CauriSprite *cauri_stage_add (CauriStage *self);

/* Or a stage shows a whole cast. A motif that keeps its place in that keeps its raster. */
void cauri_stage_show (CauriStage *self, const CauriCast *cast);

/* For motion that the game does not wait for: @frame gets an even progress from 0 to 1. */
AdwAnimation *cauri_stage_animation_new (CauriStage *self,
                                         guint milliseconds,
                                         AdwAnimationTargetFunc frame,
                                         gpointer data);

G_END_DECLS
