/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "cauri-stage.h"

#include <math.h>

G_DEFINE_TYPE (CauriStage, cauri_stage, GTK_TYPE_WIDGET)

static void
allocate_sprite (CauriSprite *sprite, double scale, CauriPoint origin)
{
  CauriPose pose = cauri_sprite_get_pose (sprite);
  int height = MAX (1, (int) lround (pose.height * scale));
  int width = MAX (1, (int) lround (pose.height * scale * cauri_sprite_get_aspect (sprite)));
  graphene_point_t centre = { (float) (origin.x + pose.centre.x * scale),
                              (float) (origin.y + pose.centre.y * scale) };
  graphene_point_t corner = { (float) width / -2, (float) height / -2 };
  float zoom = pose.zoom == 0 ? 1 : (float) pose.zoom;
  GskTransform *transform = NULL;
  int ignored;

  if (zoom == 1 && pose.angle == 0)
    {
      /* On whole pixels a resting raster stays sharp. */
      corner = (graphene_point_t){ roundf (centre.x + corner.x), roundf (centre.y + corner.y) };
    }
  else
    {
      transform = gsk_transform_translate (transform, &centre);
      transform = gsk_transform_rotate (transform, (float) pose.angle);
      transform = gsk_transform_scale (transform, zoom, zoom);
    }

  gtk_widget_measure (GTK_WIDGET (sprite), GTK_ORIENTATION_HORIZONTAL, -1, &ignored, NULL, NULL,
                      NULL);
  gtk_widget_allocate (GTK_WIDGET (sprite), width, height, -1,
                       gsk_transform_translate (transform, &corner));
}

static void
cauri_stage_size_allocate (GtkWidget *widget, int width, int height, int baseline)
{
  CauriStageClass *klass = CAURI_STAGE_GET_CLASS (widget);
  double scale = MIN (width / klass->width, height / klass->height);
  CauriPoint origin = { (width - klass->width * scale) / 2, (height - klass->height * scale) / 2 };

  for (GtkWidget *child = gtk_widget_get_first_child (widget); child != NULL;
       child = gtk_widget_get_next_sibling (child))
    if (gtk_widget_should_layout (child))
      allocate_sprite (CAURI_SPRITE (child), scale, origin);
}

static void
cauri_stage_dispose (GObject *object)
{
  GtkWidget *child;

  while ((child = gtk_widget_get_first_child (GTK_WIDGET (object))) != NULL)
    gtk_widget_unparent (child);

  G_OBJECT_CLASS (cauri_stage_parent_class)->dispose (object);
}

static void
cauri_stage_class_init (CauriStageClass *klass)
{
  G_OBJECT_CLASS (klass)->dispose = cauri_stage_dispose;
  GTK_WIDGET_CLASS (klass)->size_allocate = cauri_stage_size_allocate;
  gtk_widget_class_set_accessible_role (GTK_WIDGET_CLASS (klass), GTK_ACCESSIBLE_ROLE_PRESENTATION);
  klass->width = klass->height = CAURI_BOARD_SIZE;
}

static void
cauri_stage_init (CauriStage *self)
{
  gtk_widget_set_can_target (GTK_WIDGET (self), FALSE);
}

CauriSprite *
cauri_stage_add (CauriStage *self)
{
  CauriSprite *sprite = cauri_sprite_new ();

  gtk_widget_set_parent (GTK_WIDGET (sprite), GTK_WIDGET (self));

  return sprite;
}

void
cauri_stage_show (CauriStage *self, const CauriCast *cast)
{
  GtkWidget *next = gtk_widget_get_first_child (GTK_WIDGET (self));

  for (guint i = 0; i < cast->len; i++)
    {
      CauriSprite *sprite = next != NULL ? CAURI_SPRITE (next) : cauri_stage_add (self);

      cauri_sprite_set_motif (sprite, g_array_index (cast, CauriProp, i).motif);
      cauri_sprite_set_pose (sprite, g_array_index (cast, CauriProp, i).pose);
      next = gtk_widget_get_next_sibling (GTK_WIDGET (sprite));
    }

  for (; next != NULL; next = gtk_widget_get_next_sibling (next))
    cauri_sprite_clear (CAURI_SPRITE (next));
}

AdwAnimation *
cauri_stage_animation_new (CauriStage *self,
                           guint milliseconds,
                           AdwAnimationTargetFunc frame,
                           gpointer data)
{
  AdwAnimation *animation = adw_timed_animation_new (
    GTK_WIDGET (self), 0, 1, milliseconds, adw_callback_animation_target_new (frame, data, NULL));

  adw_timed_animation_set_easing (ADW_TIMED_ANIMATION (animation), ADW_LINEAR);

  return animation;
}
