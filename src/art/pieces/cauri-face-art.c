/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "art/cauri-face-art.h"

#include "cauri-drawing.h"

#define SIDE 300.0
/* Each head's file colours this many. */
#define N_COATS 4

static const char *
get_head (const char *player_id)
{
  static const struct
  {
    const char *player_id;
    const char *file;
  } heads[] = {
    { "beginner", "faces/chick" }, { "steady", "faces/bear" },         { "strong", "faces/fox" },
    { "expert", "faces/owl" },     { "greedy", "faces/square-robot" },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (heads); i++)
    if (g_str_equal (heads[i].player_id, player_id))
      return heads[i].file;

  return "faces/round-robot";
}

char *
cauri_face_art_dup_svg (
  const char *player_id, int variant, CauriMood mood, CauriHue hue, CauriStyle style)
{
  static const char *const other_moods[CAURI_N_MOODS] = {
    [CAURI_MOOD_CALM] = ".glad,.dismayed",
    [CAURI_MOOD_GLAD] = ".calm,.dismayed",
    [CAURI_MOOD_DISMAYED] = ".calm,.glad",
  };
  int hat = variant % CAURI_N_FACE_VARIANTS;
  GString *svg;

  g_return_val_if_fail (player_id != NULL, NULL);
  g_return_val_if_fail (variant >= 0, NULL);
  g_return_val_if_fail (mood < CAURI_N_MOODS, NULL);

  svg = cauri_svg_new (-SIDE / 2, -SIDE / 2, SIDE, SIDE);
  cauri_drawing_begin (svg, cauri_style_get_shades (style, hue), style);
  cauri_svg_append (svg, "<style>%s{display:none}</style>\n", other_moods[mood]);
  cauri_drawing_add (svg, "pieces/paints");
  cauri_drawing_add (svg, "faces/portrait");

  cauri_svg_append (svg, "<g class='coat%d' transform='translate(0 8)'>\n", variant % N_COATS);
  cauri_drawing_add (svg, get_head (player_id));
  if (hat > 0)
    {
      cauri_drawing_add (svg, "faces/hats");
      cauri_svg_append (svg, "<use href='#hat%d'/>\n", hat);
    }
  g_string_append (svg, "</g>\n");

  return cauri_drawing_finish (svg);
}
