/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <glib.h>

#include "engine/cauri-engine.h"

G_BEGIN_DECLS

/* Flags: high contrast comes in light and in dark. */
typedef enum
{
  CAURI_STYLE_LIGHT = 0,
  CAURI_STYLE_DARK = 1 << 0,
  CAURI_STYLE_CONTRAST = 1 << 1,
} CauriStyle;

/* The shades of one hue, each as 0xRRGGBB. */
typedef struct
{
  guint32 main;
  guint32 light; /* highlights */
  guint32 dark;  /* outlines and shading */
  guint32 wash;  /* a quiet ground for large areas */
  guint32 ink;   /* reads well on main */
} CauriShades;

CauriShades cauri_style_get_shades (CauriStyle style, CauriHue hue);
/* SVG path data for the hue's own shape, which fits a circle of radius 1 about the origin. */
const char *cauri_style_get_shape (CauriHue hue);
/* The colour that lies @amount of the way, 0 to 1, from @from to @to. */
guint32 cauri_style_mix (guint32 from, guint32 to, double amount);

G_END_DECLS
