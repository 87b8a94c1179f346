/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "cauri-drawing.h"

#include "cauri-piece-resources.h"

#define PREFIX "/cauri/art/"

static void
set_variable (GString *css, const char *name, guint32 colour)
{
  g_autofree char *variable = g_strdup_printf ("var(--%s)", name);
  g_autofree char *value = g_strdup_printf ("#%06x", colour);

  g_string_replace (css, variable, value, 0);
}

static GString *
load_stylesheet (void)
{
  g_autoptr (GError) error = NULL;
  /* Asking for the resource by its symbol is what pulls it out of the static library. */
  g_autoptr (GBytes) bytes =
    g_resource_lookup_data (cauri_piece_get_resource (), PREFIX "pieces/pieces.css", 0, &error);

  g_assert_no_error (error);

  return g_string_new (g_bytes_get_data (bytes, NULL));
}

void
cauri_drawing_begin (GString *svg, CauriShades shades, CauriStyle style)
{
  g_autoptr (GString) css = load_stylesheet ();
  gboolean contrast = (style & CAURI_STYLE_CONTRAST) != 0;

  set_variable (css, "light", shades.light);
  set_variable (css, "bright", cauri_style_mix (shades.main, shades.light, contrast ? 0.1 : 0.45));
  set_variable (css, "main", shades.main);
  set_variable (css, "deep", cauri_style_mix (shades.main, shades.dark, contrast ? 0.25 : 0.5));
  set_variable (css, "dark", shades.dark);
  set_variable (css, "edge", cauri_style_mix (shades.dark, 0x000000, 0.3));
  set_variable (css, "pawn-edge", cauri_style_mix (shades.dark, 0x000000, 0.7));
  set_variable (css, "ink", shades.ink);

  cauri_svg_append (svg, "<style>%s</style>\n<g class='%s%s'>\n", css->str,
                    style & CAURI_STYLE_DARK ? "night" : "day", contrast ? " contrast" : "");
}

void
cauri_drawing_add (GString *svg, const char *name)
{
  g_autofree char *path = g_strconcat (PREFIX, name, ".svg", NULL);

  cauri_svg_append_resource (svg, cauri_piece_get_resource (), path);
}

void
cauri_drawing_place (GString *svg, const char *id, double x, double y, double scale)
{
  cauri_svg_append (svg, "<use href='#%s' transform='translate(%g %g) scale(%g)'/>\n", id, x, y,
                    scale);
}

char *
cauri_drawing_finish (GString *svg)
{
  g_string_append (svg, "</g>\n");

  return cauri_svg_finish (svg);
}
