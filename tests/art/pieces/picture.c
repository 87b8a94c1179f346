/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "picture.h"

#include <librsvg/rsvg.h>
#include <math.h>

/* librsvg passes over a broken reference in silence. */
static void
check_references (const char *svg, const char *opening)
{
  for (const char *at = strstr (svg, opening); at != NULL; at = strstr (at + 1, opening))
    {
      const char *id = at + strlen (opening);
      g_autofree char *wanted = g_strdup_printf (" id=\"%.*s\"", (int) strcspn (id, "\")"), id);
      const char *found = strstr (svg, wanted);

      if (found == NULL || strstr (found + 1, wanted) != NULL)
        g_error ("There must be exactly one%s", wanted);
    }
}

static void
check_source (const char *svg)
{
  static const char *const banned[] = { "<text", "<image", "filter", "font", "var(--" };
  g_autofree char *source = g_strdelimit (g_strdup (svg), "'", '"');

  for (int i = 0; i < CAURI_N_ELEMENTS (banned); i++)
    g_assert_null (strstr (source, banned[i]));
  check_references (source, "href=\"#");
  check_references (source, "url(#");
}

Picture *
picture_new (char *svg, int width, int height)
{
  Picture *self = g_malloc0 (sizeof (Picture) + sizeof (guint32) * width * height);
  cairo_surface_t *surface = cairo_image_surface_create_for_data (
    (guchar *) self->pixels, CAIRO_FORMAT_ARGB32, width, height, width * 4);
  cairo_t *cr = cairo_create (surface);
  g_autoptr (GError) error = NULL;
  RsvgHandle *handle = rsvg_handle_new_from_data ((guint8 *) svg, strlen (svg), &error);

  g_assert_no_error (error);
  check_source (svg);
  rsvg_handle_render_document (handle, cr, &(RsvgRectangle){ 0, 0, width, height }, &error);
  g_assert_no_error (error);
  g_object_unref (handle);
  cairo_destroy (cr);
  cairo_surface_destroy (surface);
  g_free (svg);

  self->width = width;
  self->height = height;
  g_assert_cmpuint (picture_get_pixel (self, width / 2, height / 2) >> 24, ==, 0xff);

  return self;
}

guint32
picture_get_pixel (const Picture *self, int x, int y)
{
  return self->pixels[y * self->width + x];
}

int
picture_count_changes (const Picture *a, const Picture *b)
{
  int count = 0;

  for (int i = 0; i < a->width * a->height; i++)
    {
      int change = 0;

      for (int shift = 0; shift < 32; shift += 8)
        change += abs ((int) (a->pixels[i] >> shift & 0xff) - (int) (b->pixels[i] >> shift & 0xff));
      count += change > 64;
    }

  return count;
}

static double
get_linear (guint32 channel)
{
  double value = (channel & 0xff) / 255.0;

  return value <= 0.04045 ? value / 12.92 : pow ((value + 0.055) / 1.055, 2.4);
}

static double
get_luminance (guint32 colour)
{
  return 0.2126 * get_linear (colour >> 16) + 0.7152 * get_linear (colour >> 8) +
         0.0722 * get_linear (colour);
}

double
get_contrast (guint32 a, guint32 b)
{
  double ratio = (get_luminance (a) + 0.05) / (get_luminance (b) + 0.05);

  return MAX (ratio, 1 / ratio);
}
