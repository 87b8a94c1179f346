/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "cauri-sprite.h"

#include "art/cauri-board-art.h"
#include "art/cauri-piece-art.h"
#include "ui/common/cauri-paint.h"
#include "ui/common/cauri-raster.h"

/* While a window is dragged to a new size, the old raster is stretched. */
#define SETTLE_MS 80

struct _CauriSprite
{
  GtkDrawingArea parent_instance;

  CauriMotif motif;
  CauriPose pose;
  cairo_surface_t *raster;
  GThread *painter; /* is making the raster */
  int raster_width;
  int raster_height;
  guint settle_id;
};

G_DEFINE_FINAL_TYPE (CauriSprite, cauri_sprite, GTK_TYPE_DRAWING_AREA)

static char *
dup_svg (const CauriMotif *motif, CauriStyle style)
{
  switch (motif->kind)
    {
    case CAURI_MOTIF_BOARD:
      return cauri_board_art_dup_svg (motif->layout, style);
    case CAURI_MOTIF_PAWN:
      return cauri_piece_art_dup_pawn (motif->rules->family, motif->hue, motif->number, style);
    case CAURI_MOTIF_CUP:
      return cauri_piece_art_dup_cup (motif->hue, style);
    case CAURI_MOTIF_DIE:
      return cauri_piece_art_dup_die (motif->number, motif->hue, style);
    case CAURI_MOTIF_SHELL:
      return cauri_piece_art_dup_shell (motif->number, style);
    default:
      return motif->number == CAURI_CARD_HIDDEN
               ? cauri_piece_art_dup_card_back (style)
               : cauri_piece_art_dup_card (motif->rules, (CauriCard) motif->number, style);
    }
}

static void
await_painter (CauriSprite *self)
{
  if (self->painter != NULL)
    self->raster = g_thread_join (g_steal_pointer (&self->painter));
}

static void
invalidate (GtkWidget *widget)
{
  CauriSprite *self = CAURI_SPRITE (widget);

  g_clear_handle_id (&self->settle_id, g_source_remove);
  await_painter (self);
  g_clear_pointer (&self->raster, cairo_surface_destroy);
  gtk_widget_queue_draw (widget);
}

static gboolean
settled_cb (gpointer data)
{
  CAURI_SPRITE (data)->settle_id = 0;
  invalidate (data);

  return G_SOURCE_REMOVE;
}

/* A board takes as long as all its pieces, so it is painted on a thread while they are here. */
static void
rasterise (GtkDrawingArea *area, int width, int height)
{
  CauriSprite *self = CAURI_SPRITE (area);
  g_autofree char *svg = NULL;
  double scale;

  if (self->motif.kind == CAURI_MOTIF_NONE || self->raster != NULL || self->painter != NULL ||
      width == 0 || height == 0)
    return;

  svg = dup_svg (&self->motif, cauri_raster_get_style ());
  scale = cauri_compat_get_scale (GTK_WIDGET (self));
  self->raster_width = width;
  self->raster_height = height;

  if (self->motif.kind == CAURI_MOTIF_BOARD)
    self->painter = cauri_raster_new_on_thread (svg, width, height, scale);
  else
    self->raster = cauri_raster_ref_shared (svg, width, height, scale);
}

static void
draw (GtkDrawingArea *area, cairo_t *cr, int width, int height, gpointer data)
{
  CauriSprite *self = CAURI_SPRITE (area);

  if (self->motif.kind == CAURI_MOTIF_NONE)
    return;

  rasterise (area, width, height);
  await_painter (self);
  g_clear_handle_id (&self->settle_id, g_source_remove);

  if (width != self->raster_width || height != self->raster_height)
    {
      self->settle_id = g_timeout_add (SETTLE_MS, settled_cb, self);
      cairo_scale (cr, (double) width / self->raster_width, (double) height / self->raster_height);
    }

  cairo_set_source_surface (cr, self->raster, 0, 0);
  cairo_paint (cr);

  if (self->motif.kind == CAURI_MOTIF_CARD && self->motif.number != CAURI_CARD_HIDDEN)
    cauri_paint_card_index (cr, GTK_WIDGET (self), self->motif.rules,
                            (CauriCard) self->motif.number, self->raster_width);
}

static void
cauri_sprite_dispose (GObject *object)
{
  cauri_sprite_clear (CAURI_SPRITE (object));

  G_OBJECT_CLASS (cauri_sprite_parent_class)->dispose (object);
}

static void
cauri_sprite_class_init (CauriSpriteClass *klass)
{
  G_OBJECT_CLASS (klass)->dispose = cauri_sprite_dispose;
  /* Every sprite has its size before the first is drawn. */
  GTK_DRAWING_AREA_CLASS (klass)->resize = rasterise;
  gtk_widget_class_set_accessible_role (GTK_WIDGET_CLASS (klass), GTK_ACCESSIBLE_ROLE_PRESENTATION);
}

static void
cauri_sprite_init (CauriSprite *self)
{
  gtk_drawing_area_set_draw_func (GTK_DRAWING_AREA (self), draw, NULL, NULL);
  gtk_widget_set_can_target (GTK_WIDGET (self), FALSE);
  cauri_raster_watch (GTK_WIDGET (self), invalidate);
}

CauriSprite *
cauri_sprite_new (void)
{
  return g_object_new (CAURI_TYPE_SPRITE, NULL);
}

void
cauri_sprite_set_motif (CauriSprite *self, CauriMotif motif)
{
  const CauriMotif *old = &self->motif;

  if (motif.kind == old->kind && motif.rules == old->rules && motif.hue == old->hue &&
      motif.number == old->number && motif.layout == old->layout)
    return;

  self->motif = motif;
  invalidate (GTK_WIDGET (self));
}

void
cauri_sprite_clear (CauriSprite *self)
{
  cauri_sprite_set_motif (self, (CauriMotif){ CAURI_MOTIF_NONE });
}

double
cauri_sprite_get_aspect (CauriSprite *self)
{
  return self->motif.kind == CAURI_MOTIF_CARD ? CAURI_CARD_ASPECT : 1;
}

CauriPose
cauri_sprite_get_pose (CauriSprite *self)
{
  return self->pose;
}

void
cauri_sprite_set_pose (CauriSprite *self, CauriPose pose)
{
  const CauriPose *old = &self->pose;

  if (pose.centre.x == old->centre.x && pose.centre.y == old->centre.y &&
      pose.height == old->height && pose.zoom == old->zoom && pose.angle == old->angle)
    return;

  self->pose = pose;
  gtk_widget_queue_allocate (gtk_widget_get_parent (GTK_WIDGET (self)));
}

void
cauri_sprite_raise (CauriSprite *self)
{
  GtkWidget *widget = GTK_WIDGET (self);

  if (gtk_widget_get_next_sibling (widget) != NULL)
    gtk_widget_insert_before (widget, gtk_widget_get_parent (widget), NULL);
}
