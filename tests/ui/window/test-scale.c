/* SPDX-License-Identifier: GPL-3.0-or-later */

/* The window at 200%. X11 has no scales in between. */

#include "art/cauri-board-art.h"
#include "rig.h"
#include "ui/draw/cauri-raster.h"

#define SCALE 2

/* The board's square as it is on the screen. */
static cairo_surface_t *
photograph (Rig *rig, int side)
{
  GtkWidget *board = GTK_WIDGET (rig->board);
  g_autofree char *path = g_build_filename (g_get_user_runtime_dir (), "board.png", NULL);
  graphene_rect_t box;
  CauriPoint corner;

  gtk_native_get_surface_transform (GTK_NATIVE (rig->window), &corner.x, &corner.y);
  g_assert_true (gtk_widget_compute_bounds (gtk_widget_get_first_child (board), rig->window, &box));
  rig_run ("sh -c 'import -window $(xdotool getactivewindow) -crop %dx%d+%d+%d \"png24:$0\"' '%s'",
           side * SCALE, side * SCALE, (int) (corner.x + box.origin.x) * SCALE,
           (int) (corner.y + box.origin.y) * SCALE, path);

  return cairo_image_surface_create_from_png (path);
}

/* The share of pixels that are the same in both. */
static double
compare (cairo_surface_t *a, cairo_surface_t *b)
{
  int side = cairo_image_surface_get_width (a);
  const guint32 *pixels[] = { (const guint32 *) cairo_image_surface_get_data (a),
                              (const guint32 *) cairo_image_surface_get_data (b) };
  int n_same = 0;

  g_assert_cmpint (cairo_image_surface_get_width (b), ==, side);

  for (int i = 0; i < side * side; i++)
    n_same += ((pixels[0][i] ^ pixels[1][i]) & 0xffffff) == 0;

  return (double) n_same / (side * side);
}

static cairo_surface_t *
draw_board (Rig *rig, int side, int scale)
{
  g_autoptr (CauriLayout) layout = cauri_layout_new (cauri_host_get_rules (rig->game), 0);
  g_autofree char *svg = cauri_board_art_dup_svg (layout, cauri_raster_get_style ());
  cairo_surface_t *raster = cauri_raster_new (svg, side, side, scale);
  cairo_surface_t *picture =
    cairo_image_surface_create (CAIRO_FORMAT_ARGB32, side * SCALE, side * SCALE);
  cairo_t *cr = cairo_create (picture);

  cairo_scale (cr, SCALE, SCALE);
  cairo_set_source_surface (cr, raster, 0, 0);
  cairo_paint (cr);
  cairo_destroy (cr);
  cairo_surface_destroy (raster);

  return picture;
}

/* But for the pawns and marks, the screen has the very pixels of a board drawn at that scale. */
static gboolean
is_sharp (Rig *rig)
{
  int side = gtk_widget_get_width (gtk_widget_get_first_child (GTK_WIDGET (rig->board)));
  cairo_surface_t *screen = photograph (rig, side);
  cairo_surface_t *sharp = draw_board (rig, side, SCALE);
  cairo_surface_t *stretched = draw_board (rig, side, 1);
  double like_sharp = compare (screen, sharp);
  double like_stretched = compare (screen, stretched);

  g_test_message ("Like the sharp board: %.2f; like a stretched one: %.2f", like_sharp,
                  like_stretched);
  cairo_surface_destroy (screen);
  cairo_surface_destroy (sharp);
  cairo_surface_destroy (stretched);

  return like_sharp > 0.75 && like_sharp > like_stretched + 0.1;
}

static void
test_boards (Rig *rig, gconstpointer data)
{
  static const Table tables[] = {
    { "parchis", "human,human", NULL, "10 12 14 base / base base base base", .thrown = 1 },
    { "ludo", "human,human", NULL, "10 12 14 base / base base base base", .thrown = 1 },
  };

  g_assert_cmpint (gtk_widget_get_scale_factor (rig->window), ==, SCALE);

  for (gsize i = 0; i < G_N_ELEMENTS (tables); i++)
    {
      rig_start (rig, &tables[i]);
      AWAIT (is_sharp (rig));
      rig_click_cell (rig, 0, "12");
      rig_settle (rig);
      assert_pawns (cauri_host_get_state (rig->game), "10 13 14 base / base base base base");
    }
}

int
main (int argc, char **argv)
{
  g_setenv ("GDK_SCALE", G_STRINGIFY (SCALE), TRUE);
  rig_init (&argc, &argv);

  rig_add ("/scale/boards", test_boards, NULL);

  return g_test_run ();
}
