/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "cauri-board-art.h"

#include "cauri-digits.h"
#include "cauri-look.h"

/* An arm where nobody sits keeps just a trace of its hue. */
static CauriShades
fade (CauriShades shades, CauriStyle style)
{
  gboolean dark = (style & CAURI_STYLE_DARK) != 0;
  guint32 main = cauri_style_mix (dark ? 0x34363f : 0xe2dccf, shades.main, dark ? 0.12 : 0.17);

  return (CauriShades){
    .main = main,
    .light = cauri_style_mix (main, 0xffffff, dark ? 0.1 : 0.5),
    .dark = cauri_style_mix (main, 0x000000, dark ? 0.35 : 0.2),
    .wash = cauri_style_mix (dark ? 0x20222a : 0xf4f0e6, shades.main, 0.05),
    .ink = cauri_style_mix (main, dark ? 0xffffff : 0x000000, 0.5),
  };
}

static void
append_hue_classes (CauriCanvas *canvas, int arm, CauriStyle style)
{
  CauriShades own = cauri_style_get_shades (style, cauri_rules_get_arm_hue (canvas->rules, arm));
  CauriShades shades = cauri_canvas_is_seated (canvas, arm) ? own : fade (own, style);
  const struct
  {
    const char *name;
    const char *property;
    guint32 colour;
  } classes[] = {
    /* Where a shape has two classes that set one property, the later wins. */
    { "tint", "fill", shades.light },  { "tint", "color", shades.dark },
    { "main", "fill", shades.main },   { "light", "fill", shades.light },
    { "dark", "fill", shades.dark },   { "wash", "fill", shades.wash },
    { "line", "stroke", shades.main }, { "trim", "stroke", shades.light },
    { "edge", "stroke", shades.dark }, { "washed", "stroke", shades.wash },
    { "inked", "stroke", shades.ink },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (classes); i++)
    cauri_svg_append (canvas->svg, ".arm%d>.%s{%s:#%06x}", arm, classes[i].name,
                      classes[i].property, classes[i].colour);
  g_string_append_c (canvas->svg, '\n');
}

static void
append_definitions (CauriCanvas *canvas, const CauriLook *look, CauriStyle style)
{
  g_string_append (canvas->svg, "<style>\n");
  for (int arm = 0; arm < canvas->rules->n_arms; arm++)
    append_hue_classes (canvas, arm, style);

  g_string_append (canvas->svg, "</style>\n<defs>\n");
  for (int arm = 0; arm < canvas->rules->n_arms; arm++)
    cauri_svg_append (canvas->svg, "<path id='emblem%d' d='%s'/>\n", arm,
                      cauri_style_get_shape (cauri_rules_get_arm_hue (canvas->rules, arm)));
  cauri_digits_define (canvas->svg);
  cauri_look_append_file (canvas->svg, "boards", "common");
  if (look->shares != NULL)
    cauri_look_append_file (canvas->svg, "boards", look->shares);
  cauri_look_append_file (canvas->svg, "boards", canvas->rules->preset->look);
  g_string_append (canvas->svg, "</defs>\n");
}

char *
cauri_board_art_dup_svg (const CauriLayout *layout, CauriStyle style)
{
  CauriCanvas canvas = {
    .svg = cauri_svg_new (0, 0, CAURI_BOARD_SIZE, CAURI_BOARD_SIZE),
    .layout = layout,
    .rules = cauri_layout_get_rules (layout),
  };
  const CauriLook *look = cauri_look_get (canvas.rules);

  cauri_svg_append (canvas.svg, "<g class='board %s%s'>\n",
                    style & CAURI_STYLE_DARK ? "night" : "day",
                    style & CAURI_STYLE_CONTRAST ? " contrast" : "");
  append_definitions (&canvas, look, style);
  look->draw (&canvas);
  g_string_append (canvas.svg, "</g>\n");

  return cauri_svg_finish (canvas.svg);
}
