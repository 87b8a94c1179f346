/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "cauri-style.h"

#include <math.h>

#define WHITE 0xffffff
#define BLACK 0x000000
#define PAPER 0xfffaf0
#define NIGHT 0x222228

/* Hues that colour blindness brings together are kept apart in lightness: red is darker than green
 * and orange, purple than blue, and teal is lighter than both. */
static const struct
{
  guint32 day;
  guint32 night;
  guint32 contrast;
  guint32 highlight;
  guint32 shadow;
  gboolean pale; /* it takes dark ink */
} hues[CAURI_N_HUES] = {
  [CAURI_HUE_YELLOW] = { 0xfbcb1c, 0xf2c836, 0xffdd00, 0xffec8f, 0x8f6200, TRUE },
  [CAURI_HUE_BLUE] = { 0x2376e5, 0x3a84ea, 0x0a66f0, 0x8fc0ff, 0x0f3a80, FALSE },
  [CAURI_HUE_RED] = { 0xd7232f, 0xd6343c, 0xcc0018, 0xff8a80, 0x750c18, FALSE },
  [CAURI_HUE_GREEN] = { 0x1fa564, 0x25a569, 0x009a5c, 0x86e3ae, 0x0a5533, FALSE },
  [CAURI_HUE_ORANGE] = { 0xf8790c, 0xf07a1c, 0xff7d00, 0xffc382, 0x8c3d00, TRUE },
  [CAURI_HUE_PURPLE] = { 0x7430a3, 0x8440b4, 0x70209c, 0xc391e6, 0x3b1259, FALSE },
  [CAURI_HUE_TEAL] = { 0x42d4e4, 0x4ed6e6, 0x3fe3f0, 0xb5f4f7, 0x0c6673, TRUE },
  [CAURI_HUE_PINK] = { 0xf679b6, 0xf078b3, 0xff7cbe, 0xffcae3, 0x8f2a5e, TRUE },
  [CAURI_HUE_BLACK] = { 0x35333d, 0x484654, 0x1c1c1c, 0x8e8b9c, 0x0e0d12, FALSE },
};

guint32
cauri_style_mix (guint32 from, guint32 to, double amount)
{
  guint32 mixed = 0;

  for (int shift = 0; shift < 24; shift += 8)
    {
      double start = (from >> shift) & 0xff;
      double end = (to >> shift) & 0xff;

      mixed |= (guint32) lround (start + (end - start) * amount) << shift;
    }

  return mixed;
}

CauriShades
cauri_style_get_shades (CauriStyle style, CauriHue hue)
{
  gboolean dark = (style & CAURI_STYLE_DARK) != 0;
  CauriShades shades = {
    .main = dark ? hues[hue].night : hues[hue].day,
    .light = hues[hue].highlight,
    .dark = hues[hue].shadow,
    .ink = hues[hue].pale ? cauri_style_mix (hues[hue].shadow, BLACK, 0.55) : WHITE,
  };

  if (style & CAURI_STYLE_CONTRAST)
    {
      /* The deepest hues would sink into black. */
      if (!dark || hues[hue].pale)
        shades.main = hues[hue].contrast;
      shades.dark = cauri_style_mix (shades.dark, BLACK, 0.7);
      shades.ink = hues[hue].pale ? BLACK : WHITE;
    }
  shades.wash = dark ? cauri_style_mix (NIGHT, hues[hue].shadow, 0.42)
                     : cauri_style_mix (PAPER, shades.main, 0.24);

  return shades;
}

const char *
cauri_style_get_shape (CauriHue hue)
{
  static const char *const shapes[CAURI_N_HUES] = {
    /* A sun, a drop, a heart, a triangle, a diamond, a moon, a square, a flower and a ring. */
    [CAURI_HUE_YELLOW] =
      "M0 -1 0.25 -0.61 0.71 -0.71 0.61 -0.25 1 0 0.61 0.25 0.71 0.71 0.25 0.61 "
      "0 1 -0.25 0.61 -0.71 0.71 -0.61 0.25 -1 0 -0.61 -0.25 -0.71 -0.71 -0.25 -0.61Z",
    [CAURI_HUE_BLUE] =
      "M0 -1C.2 -.62 .68 -.2 .68 .24A.68 .68 0 0 1 -.68 .24C-.68 -.2 -.2 -.62 0 -1Z",
    [CAURI_HUE_RED] = "M0 .9C-.3 .6 -.88 .24 -.88 -.24C-.88 -.8 -.2 -.92 0 -.4"
                      "C.2 -.92 .88 -.8 .88 -.24C.88 .24 .3 .6 0 .9Z",
    [CAURI_HUE_GREEN] = "M-.08 -.88Q0 -1 .08 -.88L.82 .45Q.88 .58 .74 .58H-.74Q-.88 .58 -.82 .45Z",
    [CAURI_HUE_ORANGE] = "M0 -1Q.32 -.44 .74 0Q.32 .44 0 1Q-.32 .44 -.74 0Q-.32 -.44 0 -1Z",
    [CAURI_HUE_PURPLE] = "M.2 -.88A.9 .9 0 1 0 .82 .38A.71 .71 0 0 1 .2 -.88Z",
    [CAURI_HUE_TEAL] = "M-.52 -.68H.52Q.68 -.68 .68 -.52V.52Q.68 .68 .52 .68H-.52Q-.68 .68 -.68 .52"
                       "V-.52Q-.68 -.68 -.52 -.68Z",
    [CAURI_HUE_PINK] = "M-.27 -.27A.39 .39 0 1 1 .27 -.27A.39 .39 0 1 1 .27 .27"
                       "A.39 .39 0 1 1 -.27 .27A.39 .39 0 1 1 -.27 -.27Z",
    [CAURI_HUE_BLACK] = "M0 -.84A.84 .84 0 1 1 0 .84A.84 .84 0 1 1 0 -.84Z"
                        "M0 -.4A.4 .4 0 1 0 0 .4A.4 .4 0 1 0 0 -.4Z",
  };

  return shapes[hue];
}
