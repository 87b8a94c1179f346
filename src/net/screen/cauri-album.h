/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

/* The pictures that one page has been told of, each under a number that stays. */

#include "staging/cauri-cast.h"
#include "json/cauri-json.h"

G_BEGIN_DECLS

/* An array of CauriMotif. Their rules and layout must outlast it. */
typedef GArray CauriAlbum;

CauriAlbum *cauri_album_new (void);
/* The number of @motif, which is added if it is new. A sign's text is no part of its picture. */
json_t *cauri_album_new_id (CauriAlbum *self, CauriMotif motif);
/* The pictures from number @first on. */
json_t *cauri_album_new_pictures (CauriAlbum *self, guint first, CauriStyle style);

/* Puts in @cast what is seen at @progress, from 0 to 1. */
typedef void (*CauriFrameFunc) (CauriCast *cast, double progress, gconstpointer data);

/* The sprites of a motion that lasts @milliseconds, each with its poses; with 0, only the last.
 * Unless @shown is NULL, it is what the page has on that stage: only what differs is listed, with a
 * null for what has gone, and @shown is then replaced. */
json_t *cauri_album_new_sprites (CauriAlbum *self,
                                 CauriFrameFunc frame,
                                 gconstpointer data,
                                 double milliseconds,
                                 CauriCast **shown);

/* Whole numbers are fine enough for any screen, and much quicker to write. */
json_t *cauri_json_new_length (double length);
json_t *cauri_json_new_spot (CauriSpot spot);
json_t *cauri_json_new_colour (guint32 rgb);

G_END_DECLS
