/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

/* The inside of a layout, for the code that lays boards out and the code that draws them.
 *
 * A board is described once, for one arm, in "arm space": the origin is the middle of the board, y
 * runs out along the arm, x runs across it toward the side where its pawns set out, and a length
 * of 1 is one step along the track. All that is stored is in the units of the picture. */

#include "cauri-layout.h"

G_BEGIN_DECLS

#define CAURI_BOARD_MIDDLE (CAURI_BOARD_SIZE / 2)
/* From the middle of the board to the inside of its frame. */
#define CAURI_BOARD_REACH 480.0
#define CAURI_MAX_OUTLINE 32

/* A cell's edge as a polygon; a round cell has many corners. */
typedef struct
{
  int n_points;
  CauriPoint points[CAURI_MAX_OUTLINE];
} CauriOutline;

/* The rectangle that is shared out among the pawns on one cell. */
typedef struct
{
  CauriPoint centre;
  CauriPoint along; /* the direction of its length, as a unit vector */
  double length;
  double width;
} CauriRoom;

/* One cell as it is drawn. It may go by several names, as Pachisi's o1 and l7 do. */
typedef struct
{
  CauriCell cell;
  int arm; /* that it lies on */
  CauriOutline outline;
  CauriSpot spot;
  CauriRoom room;
  CauriSpot nests[CAURI_MAX_PAWNS]; /* of a base or a home: one for each pawn */
  CauriSpot disc;                   /* of a round cell: its edge */
} CauriPlace;

struct _CauriLayout
{
  CauriRules rules;
  int bottom_arm;
  double unit; /* the length in the picture of 1 in arm space */
  double pawn_radius;
  GPtrArray *places;
  CauriPlace *by_cell[CAURI_MAX_SEATS][CAURI_N_CELLS]; /* by arm; shared cells are in every row */
  CauriSpot seat_spots[CAURI_MAX_SEATS];               /* by arm */
  CauriSpot middle;
};

gboolean cauri_outline_contains (const CauriOutline *outline, CauriPoint point);

/* NULL if this board has no such cell. @arm matters only for a private cell. */
const CauriPlace *cauri_layout_get_place (const CauriLayout *self, int arm, int cell);
/* As above, for a cell that a pawn of @colour can stand on. */
const CauriPlace *cauri_layout_get_pawn_place (const CauriLayout *self, CauriSeat colour, int cell);

/* From arm space to the picture. */
CauriPoint cauri_layout_map (const CauriLayout *self, int arm, double x, double y);
CauriSpot
cauri_layout_map_spot (const CauriLayout *self, int arm, CauriPoint centre, double radius);
CauriOutline
cauri_layout_map_outline (const CauriLayout *self, int arm, const CauriPoint *points, int n_points);
/* Half the angle between two arms, in radians. */
double cauri_layout_get_half_angle (const CauriLayout *self);
/* In arm space, the point at @distance on the line midway between this arm and the next, moved
 * @aside from that line toward this arm. */
CauriPoint cauri_layout_between_arms (const CauriLayout *self, double distance, double aside);

/* These take arm space. Pawns stand in the middle of the new place until told otherwise. */
CauriPlace *
cauri_layout_add_polygon (CauriLayout *self, int arm, int cell, const CauriPoint *points, int n);
CauriPlace *
cauri_layout_add_box (CauriLayout *self, int arm, int cell, CauriPoint centre, double length);
CauriPlace *
cauri_layout_add_disc (CauriLayout *self, int arm, int cell, CauriPoint centre, double radius);
/* Gives the pawns of @place nests at equal steps from @first to @last. */
void cauri_layout_nest_in_row (
  const CauriLayout *self, CauriPlace *place, CauriPoint first, CauriPoint last, double radius);
/* Gives them nests at @distance from the centre of a round @place, @step radians apart and spread
 * evenly about the direction of the board's middle. */
void
cauri_layout_nest_in_arc (const CauriLayout *self, CauriPlace *place, double distance, double step);
/* The round base of a board of six or eight arms, kept clear of arms that reach @half_width to each
 * side. With eight it also sets the seat spot; six leave that to the caller. */
CauriPlace *cauri_layout_add_star_base (CauriLayout *self, int arm, double half_width);

/* Each of these lays out one arm of its family's board. */
void cauri_layout_add_parchis_arm (CauriLayout *self, int arm);
void cauri_layout_add_ludo_arm (CauriLayout *self, int arm);
void cauri_layout_add_pachisi_arm (CauriLayout *self, int arm);
void cauri_layout_add_shish_besh_arm (CauriLayout *self, int arm);
void cauri_layout_add_keezen_arm (CauriLayout *self, int arm);
void cauri_layout_add_dog_arm (CauriLayout *self, int arm);
void cauri_layout_add_partners_arm (CauriLayout *self, int arm);

G_END_DECLS
