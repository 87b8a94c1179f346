/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "art/cauri-ornament-art.h"

#include "art/cauri-digits.h"
#include "cauri-drawing.h"

#define SIDE 300.0
#define DARK_INK 0x241f31
#define GOLD 0xffd23f

/* In the units of the digits. */
#define SYMBOL_WIDTH 62.0
#define NUMBER_ROOM 216.0

static GString *
begin_ornament (CauriHue hue, CauriStyle style)
{
  GString *svg = cauri_svg_new (-SIDE / 2, -SIDE / 2, SIDE, SIDE);

  cauri_drawing_begin (svg, cauri_style_get_shades (style, hue), style);
  cauri_svg_append (svg, "<defs><path id='shape' d='%s'/></defs>\n", cauri_style_get_shape (hue));
  cauri_drawing_add (svg, "pieces/ornaments");

  return svg;
}

char *
cauri_ornament_art_dup (CauriOrnament ornament, CauriHue hue, CauriStyle style)
{
  static const char *const ids[CAURI_N_ORNAMENTS] = {
    "burst", "rays", "ring", "halo", "star", "emblem", "streamer", "crown", "trophy",
  };
  GString *svg;

  g_return_val_if_fail (ornament < CAURI_N_ORNAMENTS, NULL);

  svg = begin_ornament (hue, style);
  cauri_drawing_place (svg, ids[ornament], 0, 0, 1);

  return cauri_drawing_finish (svg);
}

char *
cauri_ornament_art_dup_disc (CauriDisc disc, int number, CauriHue hue, CauriStyle style)
{
  static const char *const symbols[] = {
    [CAURI_DISC_BONUS] = "M7 0H47M27-20V20",
    [CAURI_DISC_TIMES] = "M9-10 45 26M45-10 9 26",
  };
  double indent = disc != CAURI_DISC_PLAIN ? SYMBOL_WIDTH : 0;
  double width = indent + cauri_digits_measure (number);
  GString *svg = begin_ornament (hue, style);

  cauri_drawing_place (svg, disc == CAURI_DISC_BONUS ? "coin" : "counter", 0, 0, 1);
  cauri_digits_define (svg);
  cauri_svg_append (svg,
                    "<g fill='none' stroke='#%06x' stroke-width='20' "
                    "transform='scale(%g) translate(%g 0)'>",
                    DARK_INK, MIN (NUMBER_ROOM / (width + 20), 1.45), -width / 2);

  if (indent > 0)
    cauri_svg_append (svg, "<path d='%s' stroke-width='16'/>", symbols[disc]);

  cauri_digits_draw (svg, number, indent);
  g_string_append (svg, "</g>\n");

  return cauri_drawing_finish (svg);
}

/* Signs are 100 high. */
static void
add_pill (GString *svg, double width, double inset, guint32 colour)
{
  cauri_svg_append (svg, "<rect x='%g' y='%g' width='%g' height='%g' rx='%g' fill='#%06x'/>\n",
                    inset, inset, width - 2 * inset, 100 - 2 * inset, 50 - inset, colour);
}

static void
add_ribbon (GString *svg, double width, guint32 cloth, guint32 trim)
{
  guint32 shade = cauri_style_mix (cloth, 0x000000, 0.28);
  guint32 fold = cauri_style_mix (cloth, 0x000000, 0.6);

  cauri_svg_append (svg,
                    "<defs><path id='tail' d='M5 26H76V94H5L27 60Z'/>"
                    "<path id='band' d='M46 5H%gV76H46Z'/>"
                    "<g id='end'><use href='#tail' fill='#%06x'/>"
                    "<path d='M46 76H76V94Z' fill='#%06x'/></g>"
                    "<g id='whole'><use href='#tail'/><use href='#band'/>"
                    "<use href='#tail' transform='matrix(-1 0 0 1 %g 0)'/></g></defs>\n",
                    width - 46, shade, fold, width);
  cauri_svg_append (svg,
                    "<g stroke-linejoin='round'><use href='#whole' stroke='#fff' stroke-width='9'/>"
                    "<use href='#whole' stroke='#%06x' stroke-width='4'/></g>"
                    "<use href='#end'/><use href='#end' transform='matrix(-1 0 0 1 %g 0)'/>"
                    "<use href='#band' fill='#%06x'/>"
                    "<path d='M46 11H%gM46 70H%g' stroke='#%06x' stroke-width='2.5'/>\n",
                    fold, width, cloth, width - 46, width - 46, trim);
}

char *
cauri_ornament_art_dup_sign (CauriSign sign, double aspect, CauriHue hue, CauriStyle style)
{
  CauriShades shades = cauri_style_get_shades (style, hue);
  double width = 100 * aspect;
  GString *svg = cauri_svg_new (0, 0, width, 100);

  switch (sign)
    {
    case CAURI_SIGN_PLATE:
      add_pill (svg, width, 3, style & CAURI_STYLE_DARK ? shades.main : shades.dark);
      add_pill (svg, width, 8, style & CAURI_STYLE_DARK ? 0x26242c : 0xfffaf0);
      break;

    case CAURI_SIGN_LIT_PLATE:
      add_pill (svg, width, 0, 0xffffff);
      add_pill (svg, width, 4, DARK_INK);
      add_pill (svg, width, 11, GOLD);
      break;

    case CAURI_SIGN_RIBBON:
      add_ribbon (svg, width, shades.main, shades.ink == 0xffffff ? GOLD : shades.dark);
      break;

    default:
      add_ribbon (svg, width, 0x4a4d5c, shades.light);
    }

  return cauri_svg_finish (svg);
}

CauriLettering
cauri_ornament_art_get_lettering (CauriSign sign, CauriHue hue, CauriStyle style)
{
  if (sign == CAURI_SIGN_PLATE || sign == CAURI_SIGN_LIT_PLATE)
    return (CauriLettering){ sign == CAURI_SIGN_PLATE && style & CAURI_STYLE_DARK ? 0xffffff
                                                                                  : DARK_INK,
                             0.6, 0.5, 0.26 };

  return (CauriLettering){ sign == CAURI_SIGN_RIBBON ? cauri_style_get_shades (style, hue).ink
                                                     : 0xffffff,
                           0.5, 0.4, 0.6 };
}
