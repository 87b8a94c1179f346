/* SPDX-License-Identifier: GPL-3.0-or-later */

/* What the board and its pieces hand to the GL renderer, at 200%. */

#include "rig.h"
#include "ui/draw/cauri-sprite.h"

#define SCALE 2

/* The texture that is all that @sprite draws. */
static GdkTexture *
get_texture (GtkWidget *sprite)
{
  GtkSnapshot *snapshot = gtk_snapshot_new ();
  GskRenderNode *node;
  GdkTexture *texture;

  GTK_WIDGET_GET_CLASS (sprite)->snapshot (sprite, snapshot);
  node = gtk_snapshot_free_to_node (snapshot);
  if (node == NULL)
    return NULL;

  g_assert_cmpint (gsk_render_node_get_node_type (node), ==, GSK_TEXTURE_NODE);
  texture = gsk_texture_node_get_texture (node);
  gsk_render_node_unref (node);

  return texture;
}

static void
test_sprites (Rig *rig, gconstpointer game)
{
  g_autoptr (GPtrArray) sprites = NULL;
  int n_drawn = 0;

  if (GSK_IS_CAIRO_RENDERER (gtk_native_get_renderer (GTK_NATIVE (rig->window))))
    {
      g_test_skip ("There is no GL");
      return;
    }

  rig_start (rig, &(Table){ game, "human,random,random,random" });
  sprites = cauri_probe_list (rig->window, CAURI_TYPE_SPRITE);

  for (guint i = 0; i < sprites->len; i++)
    {
      GtkWidget *sprite = sprites->pdata[i];

      if (!gtk_widget_get_mapped (sprite) || get_texture (sprite) == NULL)
        continue;

      /* With two clear pixels on each side. */
      AWAIT (gdk_texture_get_width (get_texture (sprite)) ==
             SCALE * gtk_widget_get_width (sprite) + 4);
      g_assert_true (get_texture (sprite) == get_texture (sprite));
      n_drawn++;
    }

  g_assert_cmpint (n_drawn, >, 16);
}

int
main (int argc, char **argv)
{
  g_setenv ("GDK_SCALE", G_STRINGIFY (SCALE), TRUE);
  rig_init (&argc, &argv);
  if (gdk_display_prepare_gl (gdk_display_get_default (), NULL))
    g_setenv ("GSK_RENDERER", "opengl", TRUE);

  rig_add ("/textures/dice", test_sprites, "parchis");
  rig_add ("/textures/cards", test_sprites, "keezbord");

  return g_test_run ();
}
