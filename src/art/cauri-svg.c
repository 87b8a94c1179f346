/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "cauri-svg.h"

#include <locale.h>
#include <string.h>

GString *
cauri_svg_new (double x, double y, double width, double height)
{
  GString *svg = g_string_new (NULL);

  cauri_svg_append (svg,
                    "<svg xmlns='http://www.w3.org/2000/svg' width='%g' height='%g' "
                    "viewBox='%g %g %g %g'>\n",
                    width, height, x, y, width, height);

  return svg;
}

char *
cauri_svg_finish (GString *svg)
{
  g_string_append (svg, "</svg>\n");

  return g_string_free (svg, FALSE);
}

static gpointer
create_c_locale (gpointer data)
{
  return newlocale (LC_ALL_MASK, "C", (locale_t) 0);
}

void
cauri_svg_append (GString *svg, const char *format, ...)
{
  static GOnce c_locale = G_ONCE_INIT;
  /* This changes the locale of the calling thread alone. */
  locale_t previous = uselocale (g_once (&c_locale, create_c_locale, NULL));
  va_list args;

  va_start (args, format);
  g_string_append_vprintf (svg, format, args);
  va_end (args);

  uselocale (previous);
}

void
cauri_svg_append_resource (GString *svg, GResource *resource, const char *path)
{
  g_autoptr (GError) error = NULL;
  g_autoptr (GBytes) bytes = g_resource_lookup_data (resource, path, 0, &error);
  const char *root;
  const char *start;
  const char *end;

  g_assert_no_error (error);

  root = strstr (g_bytes_get_data (bytes, NULL), "<svg");
  g_assert (root != NULL);
  start = strchr (root, '>');
  end = g_strrstr (root, "</svg>");
  g_assert (start != NULL && end != NULL);

  g_string_append_len (svg, start + 1, end - start - 1);
}
