/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "cauri-trip.h"

#include "art/cauri-piece-art.h"

CauriProp
cauri_pawn_get_prop (const CauriTold *told, const CauriSpots *spots, CauriSeat colour, int pawn)
{
  const CauriRules *rules = told->state.rules;
  CauriSpot spot = spots->spots[colour][pawn];

  return (CauriProp){ { CAURI_MOTIF_PAWN, rules, cauri_rules_get_hue (rules, colour),
                        cauri_cell_is_lane (told->state.pawns.cells[colour][pawn]) },
                      { spot.centre, spot.radius * CAURI_PAWN_EXTENT } };
}

void
cauri_trips_plan (CauriTrip *trips,
                  const CauriTold *told,
                  const CauriLayout *layout,
                  CauriSpots *spots)
{
  CauriSpots before = *spots;

  cauri_layout_place_pawns (layout, &told->state.pawns, spots);

  for (int i = 0; i < told->n_moving; i++)
    {
      const CauriEvent *move = &told->moving[i];
      CauriSpot start = before.spots[move->colour][move->pawn];
      CauriTrip *trip = &trips[i];

      *trip = (CauriTrip){
        move->colour, move->pawn, start.radius * CAURI_PAWN_EXTENT, cauri_event_is_blow (move), 1,
        { start }
      };
      for (int step = 0; step < move->n_path - 1; step++)
        trip->spots[trip->n_spots++] =
          cauri_layout_get_spot (layout, move->colour, move->path[step]);

      /* The last depends on who else stands there. */
      trip->spots[trip->n_spots++] = spots->spots[move->colour][move->pawn];
    }
}

CauriPose
cauri_trip_get_pose (const CauriTrip *self, double progress)
{
  double along = progress * (self->n_spots - 1);
  const CauriSpot *from = &self->spots[(int) along];
  double within = along - floor (along);
  double eased = cauri_ease_in_out (within);
  double lift = sin (within * G_PI) * (self->is_thrown_out  ? 1.1
                                       : self->n_spots == 2 ? 0.45
                                                            : 0.22);
  double radius = cauri_lerp (from[0].radius, from[1].radius, eased);
  CauriPose pose = { cauri_point_mix (from[0].centre, from[1].centre, eased), self->height };

  pose.centre.y -= lift * radius * (self->is_thrown_out ? 2.5 : 1);
  pose.angle = self->is_thrown_out ? 720 * eased : 0;
  pose.zoom = radius * CAURI_PAWN_EXTENT / pose.height * (1 + lift);

  return pose;
}
