/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

/* What stands on a stage in one frame, from the back to the front. The window and the guests' page
 * both show these. Whatever comes and goes keeps its place in the list, faded or as no motif, so
 * that what follows it is not drawn anew. */

#include "cauri-motif.h"

G_BEGIN_DECLS

/* In the stage's units. */
typedef struct
{
  CauriPoint centre;
  double height; /* as rasterised */
  double zoom;   /* stretches the raster, for as long as something moves; 0 is 1 */
  double angle;  /* in degrees */
  double fade;   /* 1 is out of sight */
} CauriPose;

static inline gboolean
cauri_pose_equal (const CauriPose *a, const CauriPose *b)
{
  return a->centre.x == b->centre.x && a->centre.y == b->centre.y && a->height == b->height &&
         a->zoom == b->zoom && a->angle == b->angle && a->fade == b->fade;
}

typedef struct
{
  CauriMotif motif;
  CauriPose pose;
} CauriProp;

/* An array of CauriProp, which owns the texts of their motifs. */
typedef GArray CauriCast;

CauriCast *cauri_cast_new (void);
void cauri_cast_put (CauriCast *self, CauriMotif motif, CauriPose pose);

/* On the board: each seat's name, partners and crown, and which deal this is. */
void cauri_cast_put_seats (CauriCast *self, CauriTable *table, const CauriLayout *layout);

/* On the board: the hands face down, and the pile. Those that @event moves have got as far as
 * @progress. @event is the one being told, or NULL. */
void cauri_cast_put_cards (CauriCast *self,
                           CauriTable *table,
                           const CauriLayout *layout,
                           const CauriEvent *event,
                           double progress);
gboolean cauri_event_moves_cards (const CauriEvent *event);

/* A cup has a stage of its own. */
#define CAURI_CUP_WIDTH 160.0
#define CAURI_CUP_HEIGHT 100.0

typedef struct
{
  CauriTable *table;
  CauriSeat seat;  /* CAURI_NO_SEAT for whoever has the turn */
  double thrown;   /* how far the throw has got; 1 unless one is being made */
  double presence; /* 1 while what it threw is to be played, and 0 once that is put away */
} CauriCupState;

CauriSeat cauri_cup_state_get_seat (const CauriCupState *self);
/* Whether it has a throw or a bonus that is to be played. */
gboolean cauri_cup_state_is_present (const CauriCupState *self);
void cauri_cast_put_cup (CauriCast *self, const CauriCupState *cup);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (CauriCast, g_array_unref)

G_END_DECLS
