/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

/* Pawns at rest, and on their way. */

#include "cauri-cast.h"

G_BEGIN_DECLS

CauriProp
cauri_pawn_get_prop (const CauriTold *told, const CauriSpots *spots, CauriSeat colour, int pawn);

/* A pawn on its way, through these spots. */
typedef struct
{
  CauriSeat colour;
  int pawn;
  double height; /* of its pose, as it sets out */
  gboolean is_thrown_out;
  int n_spots;
  CauriSpot spots[CAURI_MAX_PATH + 1];
} CauriTrip;

/* Fills a trip for each pawn that the event being told moves. @spots are where the pawns stood, and
 * become where they will. */
void cauri_trips_plan (CauriTrip *trips,
                       const CauriTold *told,
                       const CauriLayout *layout,
                       CauriSpots *spots);
/* @progress is below 1. */
CauriPose cauri_trip_get_pose (const CauriTrip *self, double progress);

G_END_DECLS
