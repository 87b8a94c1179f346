/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "cauri-album.h"

#include "art/cauri-piece-art.h"
#include "words/cauri-words.h"

/* The page glides from each pose to the next. */
#define FRAME_MS 30
#define MOST_FRAMES 48

json_t *
cauri_json_new_length (double length)
{
  return json_integer (lround (length));
}

json_t *
cauri_json_new_spot (CauriSpot spot)
{
  return json_pack ("[ooo]", cauri_json_new_length (spot.centre.x),
                    cauri_json_new_length (spot.centre.y), cauri_json_new_length (spot.radius));
}

json_t *
cauri_json_new_colour (guint32 rgb)
{
  return json_sprintf ("#%06x", rgb);
}

CauriAlbum *
cauri_album_new (void)
{
  return g_array_new (FALSE, FALSE, sizeof (CauriMotif));
}

json_t *
cauri_album_new_id (CauriAlbum *self, CauriMotif motif)
{
  guint id = 0;

  /* Only a face has another text: the id of a level. */
  motif.text = motif.kind != CAURI_MOTIF_SIGN ? g_intern_string (motif.text) : NULL;

  while (id < self->len && !cauri_motif_equal (&g_array_index (self, CauriMotif, id), &motif))
    id++;

  if (id == self->len)
    g_array_append_val (self, motif);

  return json_integer (id);
}

/* NULL for a picture that is not written on. */
static json_t *
new_lettering (const CauriMotif *motif, CauriStyle style)
{
  static const char format[] = "{s:o, s:f, s:f, s:f, s:f, s:s*}";

  if (motif->kind == CAURI_MOTIF_SIGN)
    {
      CauriLettering lettering =
        cauri_ornament_art_get_lettering (motif->variant, motif->hue, style);
      double left = MAX (lettering.margin, motif->indent);
      double width = motif->aspect - left - lettering.margin;

      return json_pack (format, "ink", cauri_json_new_colour (lettering.ink), "x", left + width / 2,
                        "y", lettering.middle, "size", lettering.size, "width", width, "text",
                        NULL);
    }

  if (motif->kind == CAURI_MOTIF_CARD && motif->number != CAURI_CARD_HIDDEN)
    {
      CauriCard card = (CauriCard) motif->number;
      g_autofree char *index = cauri_words_dup_card_index (card);

      return json_pack (
        format, "ink",
        cauri_json_new_colour (cauri_piece_art_get_card_ink (motif->rules, card, style)), "x",
        CAURI_INDEX_X * CAURI_CARD_ASPECT, "y", CAURI_INDEX_Y * CAURI_CARD_ASPECT, "size",
        CAURI_INDEX_SIZE * CAURI_CARD_ASPECT, "width", CAURI_INDEX_WIDTH * CAURI_CARD_ASPECT,
        "text", index);
    }

  return NULL;
}

json_t *
cauri_album_new_pictures (CauriAlbum *self, guint first, CauriStyle style)
{
  json_t *pictures = json_array ();

  for (guint id = first; id < self->len; id++)
    {
      const CauriMotif *motif = &g_array_index (self, CauriMotif, id);
      g_autofree char *svg = cauri_motif_dup_svg (motif, style);

      json_array_append_new (pictures, json_pack ("{s:s, s:f, s:o*}", "svg", svg, "aspect",
                                                  cauri_motif_get_aspect (motif), "lettering",
                                                  new_lettering (motif, style)));
    }

  return pictures;
}

static json_t *
new_pose (CauriPose pose)
{
  return json_pack ("[ooooo]", cauri_json_new_length (pose.centre.x),
                    cauri_json_new_length (pose.centre.y),
                    cauri_json_new_length (MAX (pose.height * (pose.zoom == 0 ? 1 : pose.zoom), 1)),
                    cauri_json_new_length (pose.angle), cauri_json_new_length (100 * pose.fade));
}

/* NULL if @cast, which may be NULL, has no motif there. */
static const CauriProp *
find_prop (const CauriCast *cast, guint place)
{
  if (cast == NULL || place >= cast->len ||
      g_array_index (cast, CauriProp, place).motif.kind == CAURI_MOTIF_NONE)
    return NULL;

  return &g_array_index (cast, CauriProp, place);
}

static gboolean
are_alike (const CauriProp *a, const CauriProp *b)
{
  if (a == NULL || b == NULL)
    return a == b;

  return cauri_motif_equal (&a->motif, &b->motif) && cauri_pose_equal (&a->pose, &b->pose);
}

static gboolean
moves (GPtrArray *frames, guint place)
{
  for (guint i = 1; i < frames->len; i++)
    if (!are_alike (find_prop (frames->pdata[i - 1], place), find_prop (frames->pdata[i], place)))
      return TRUE;

  return FALSE;
}

/* It has the picture of its @last frame throughout, and is unseen in those that lack it. */
static json_t *
new_sprite (CauriAlbum *self, GPtrArray *frames, guint place, const CauriProp *last)
{
  CauriPose unseen = last->pose;
  json_t *poses = json_array ();

  unseen.fade = 1;
  for (guint i = moves (frames, place) ? 0 : frames->len - 1; i < frames->len; i++)
    {
      const CauriProp *prop = find_prop (frames->pdata[i], place);

      json_array_append_new (poses, new_pose (prop != NULL ? prop->pose : unseen));
    }

  return json_pack ("{s:o, s:s*, s:o}", "picture", cauri_album_new_id (self, last->motif), "text",
                    last->motif.kind == CAURI_MOTIF_SIGN ? last->motif.text : NULL, "poses", poses);
}

json_t *
cauri_album_new_sprites (CauriAlbum *self,
                         CauriFrameFunc frame,
                         gconstpointer data,
                         double milliseconds,
                         CauriCast **shown)
{
  g_autoptr (GPtrArray) frames = g_ptr_array_new_with_free_func ((GDestroyNotify) g_array_unref);
  g_autoptr (CauriCast) before = shown != NULL ? *shown : NULL;
  int n_gaps = MIN ((int) ceil (milliseconds / FRAME_MS), MOST_FRAMES);
  json_t *sprites = json_object ();
  CauriCast *after;

  for (int i = 0; i <= n_gaps; i++)
    {
      g_ptr_array_add (frames, cauri_cast_new ());
      frame (frames->pdata[i], i == n_gaps ? 1 : (double) i / n_gaps, data);
    }

  after = frames->pdata[n_gaps];
  for (guint place = 0; place < after->len || (before != NULL && place < before->len); place++)
    {
      const CauriProp *last = find_prop (after, place);
      gboolean is_moving = last != NULL && moves (frames, place);
      gboolean is_seen = last != NULL && (is_moving || last->pose.fade < 1);
      char key[16];

      if (!is_moving &&
          (are_alike (last, find_prop (before, place)) || (!is_seen && before == NULL)))
        continue;

      g_snprintf (key, sizeof key, "%u", place);
      json_object_set_new (sprites, key,
                           is_seen ? new_sprite (self, frames, place, last) : json_null ());
    }

  if (shown != NULL)
    *shown = g_array_ref (after);

  return sprites;
}
