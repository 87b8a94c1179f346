/* SPDX-License-Identifier: GPL-3.0-or-later */

/* The card games: planks of wood with holes for pegs or marbles. */

#include "cauri-canvas.h"

#define N_GRAIN_LINES 110
#define GRAIN_STEP 40

/* How far the grain is pushed aside at this point, by slow waves and by two knots. */
static double
bend_grain (double x, double y)
{
  static const CauriPoint knots[] = { { 250, 330 }, { 790, 700 } };
  double bend = 9 * sin (x / 170 + y / 130) + 4 * sin (x / 71 - y / 57);

  for (gsize i = 0; i < G_N_ELEMENTS (knots); i++)
    {
      double along = (x - knots[i].x) / 170;
      double across = (y - knots[i].y) / 70;

      bend += 26 * tanh (5 * across) * exp (-along * along - across * across);
    }

  return bend;
}

static void
draw_grain_line (CauriCanvas *self, int index)
{
  /* The golden angle gives a spacing and weight that never repeat. */
  double scatter = sin (index * 2.39996);
  double y = (index + 0.45 * scatter) * CAURI_BOARD_SIZE / N_GRAIN_LINES;
  CauriPoint points[(int) CAURI_BOARD_SIZE / GRAIN_STEP + 1];

  for (gsize i = 0; i < G_N_ELEMENTS (points); i++)
    {
      double x = (double) i * GRAIN_STEP;

      points[i] = cauri_point (CLAMP (x, 12, 988), CLAMP (y + bend_grain (x, y), 12, 988));
    }

  if (index % 7 == 3)
    cauri_canvas_line (self, points, G_N_ELEMENTS (points), 13 + 6 * scatter, "figure");
  else
    cauri_canvas_line (self, points, G_N_ELEMENTS (points), 1.5 + sin (index * 1.7), "grain");
}

static void
draw_plank (CauriCanvas *self)
{
  cauri_canvas_backdrop (self, "plank");
  for (int i = 1; i < N_GRAIN_LINES; i++)
    draw_grain_line (self, i);
  cauri_canvas_backdrop (self, "frame");

  /* The other boards have their bases or trays in the corners. */
  if (self->rules->n_arms == 6 || self->rules->family == CAURI_FAMILY_PARTNERS)
    cauri_canvas_backdrop (self, "fans");
}

static CauriPoint
get_centre (const CauriCanvas *self, int arm, int cell)
{
  return cauri_canvas_get_place (self, arm, cell)->spot.centre;
}

static void
draw_hole (CauriCanvas *self, CauriSpot spot)
{
  gboolean marbles = self->rules->family == CAURI_FAMILY_DOG;

  cauri_canvas_ornament (self, marbles ? "dimple" : "hole", spot, 0, "");
}

/* A line @width steps wide through every hole of the track. */
static void
draw_band (CauriCanvas *self, double width, const char *classes)
{
  CauriPoint points[CAURI_MAX_TRACK + 1];

  for (int i = 0; i <= self->rules->track_length; i++)
    points[i] = get_centre (self, 0, cauri_rules_wrap (self->rules, i));

  cauri_canvas_line (self, points, self->rules->track_length + 1, width * self->layout->unit,
                     classes);
}

static void
draw_lane (CauriCanvas *self, int arm)
{
  CauriPoint points[CAURI_CELL_HOME - CAURI_CELL_LANE];
  int length = self->rules->lane_length;
  double unit = self->layout->unit;

  points[0] = get_centre (self, arm, cauri_rules_get_branch_cell (self->rules, arm));
  for (int i = 1; i <= length; i++)
    points[i] = get_centre (self, arm, CAURI_CELL_LANE + i);

  cauri_canvas_line (self, points, 2, 0.3 * unit, "line");
  cauri_canvas_line (self, points + 1, length, 0.96 * unit, "edge outlined");
  cauri_canvas_line (self, points + 1, length, 0.89 * unit, "line");
  cauri_canvas_line (self, points + 1, length, 0.7 * unit, "washed runner");

  for (int i = 1; i <= length; i++)
    {
      CauriSpot spot = cauri_canvas_get_place (self, arm, CAURI_CELL_LANE + i)->spot;

      draw_hole (self, spot);
      cauri_canvas_emblem (self, arm, cauri_spot_scale (spot, 0.36), "light");
    }
}

/* The hole where pawns of this arm come in. */
static const CauriPlace *
get_start (const CauriCanvas *self, int arm)
{
  const CauriPlace *start = cauri_canvas_get_place (self, arm, CAURI_CELL_START);

  return start != NULL
           ? start
           : cauri_canvas_get_place (self, arm, cauri_rules_get_first_cell (self->rules, arm));
}

/* A plate that points the way, and that nobody could take for a pawn. */
static void
draw_start (CauriCanvas *self, int arm)
{
  const CauriPlace *start = get_start (self, arm);
  int next = cauri_rules_get_first_cell (self->rules, arm);

  if (start->cell == next)
    next++;

  cauri_canvas_ornament (self, "plate", start->spot,
                         cauri_point_angle (start->spot.centre, get_centre (self, 0, next)),
                         "main edge");
  draw_hole (self, start->spot);
}

static void
draw_tray (CauriCanvas *self, int arm)
{
  CauriSpot seat = self->layout->seat_spots[arm];

  cauri_canvas_ornament (self, "tray", seat, 0, "line");
  cauri_canvas_emblem (self, arm, cauri_spot_scale (seat, 0.36), "main edge inlaid");
}

static void
draw_base (CauriCanvas *self, int arm)
{
  const CauriPlace *base = cauri_canvas_get_place (self, arm, CAURI_CELL_BASE);

  cauri_canvas_polygon (self, &base->outline, "main edge rim");
  if (base->disc.radius > 0)
    cauri_canvas_emblem (self, arm, cauri_spot_scale (base->disc, 0.17), "wash");

  for (int pawn = 0; pawn < self->rules->n_pawns; pawn++)
    {
      /* The collar sets off a pawn of the base's own hue. */
      cauri_canvas_disc (self, cauri_spot_scale (base->nests[pawn], 1.06), "wash");
      draw_hole (self, base->nests[pawn]);
    }
}

static gboolean
is_near (const CauriCanvas *self, CauriPoint point, CauriSpot disc, double steps)
{
  return cauri_point_distance (point, disc.centre) < disc.radius + steps * self->layout->unit;
}

/* Whether a number at @point can be read only as that of @cell. */
static gboolean
is_clear (const CauriCanvas *self, int cell, CauriPoint point)
{
  for (guint i = 0; i < self->layout->places->len; i++)
    {
      const CauriPlace *place = g_ptr_array_index (self->layout->places, i);
      double gap = cauri_cell_is_track (place->cell) ? 0.55 : 0.3;

      if (place->cell != cell && is_near (self, point, place->disc, gap))
        return FALSE;
    }

  for (int arm = 0; arm < self->rules->n_arms; arm++)
    if (is_near (self, point, self->layout->seat_spots[arm], 0.2))
      return FALSE;

  return !is_near (self, point, self->layout->middle, 0.2);
}

/* Beside the holes, on the inside of the track, where there is room. */
static void
draw_numbers (CauriCanvas *self)
{
  for (int cell = 1; cell <= self->rules->track_length; cell++)
    {
      CauriPoint before = get_centre (self, 0, cauri_rules_wrap (self->rules, cell - 1));
      CauriPoint after = get_centre (self, 0, cauri_rules_wrap (self->rules, cell + 1));
      double inward =
        cauri_point_angle (before, after) + (self->rules->clockwise ? 1 : -1) * G_PI_2;
      CauriPoint point =
        cauri_point_step (get_centre (self, 0, cell), inward, 0.86 * self->layout->unit);

      if (is_clear (self, cell, point))
        cauri_canvas_number (self, cell, point, 0.25 * self->layout->unit, "burnt");
    }
}

static void
draw_track (CauriCanvas *self)
{
  for (int cell = 1; cell <= self->rules->track_length; cell++)
    {
      CauriPoint here = get_centre (self, 0, cell);
      CauriPoint next = get_centre (self, 0, cauri_rules_wrap (self->rules, cell + 1));

      draw_hole (self, cauri_canvas_get_place (self, 0, cell)->spot);
      cauri_canvas_ornament (
        self, "chevron", cauri_spot (cauri_point_mix (here, next, 0.5), 0.12 * self->layout->unit),
        cauri_point_angle (here, next), "onward");
    }
}

static void
draw_fittings (CauriCanvas *self, const char *centrepiece)
{
  cauri_canvas_ornament (self, centrepiece, self->layout->middle, 0, "");
  cauri_canvas_for_each_arm (self, draw_tray);
  cauri_canvas_for_each_arm (self, draw_base);
  cauri_canvas_for_each_arm (self, draw_lane);
  draw_track (self);
  cauri_canvas_for_each_arm (self, draw_start);
  draw_numbers (self);
}

static void
draw_inlay (CauriCanvas *self)
{
  g_string_append (self->svg, "<polygon class='inlay' points='");
  for (int cell = 1; cell <= self->rules->track_length; cell++)
    cauri_svg_append (self->svg, " %.1f,%.1f", get_centre (self, 0, cell).x,
                      get_centre (self, 0, cell).y);
  g_string_append (self->svg, "'/>\n");
}

void
cauri_canvas_draw_keezen (CauriCanvas *self)
{
  draw_plank (self);
  draw_inlay (self);
  draw_band (self, 1.0, "banding");
  draw_band (self, 0.92, "band");
  draw_fittings (self, "compass");
}

void
cauri_canvas_draw_dog (CauriCanvas *self)
{
  draw_plank (self);
  draw_inlay (self);

  draw_band (self, 0.92, "groove");
  draw_band (self, 0.06, "band");
  draw_fittings (self, "paw");
}

/* Each colour's quarter of the ring, from its start to the next. */
static void
draw_quarter (CauriCanvas *self, int arm)
{
  CauriPoint from = get_start (self, arm)->spot.centre;
  CauriPoint to = get_start (self, (arm + 1) % self->rules->n_arms)->spot.centre;
  double radius = cauri_point_distance (CAURI_BOARD_CENTRE, from);

  cauri_svg_append (self->svg,
                    "<path class='hollow line stain' stroke-width='%.1f' "
                    "d='M%.1f %.1fA%.1f %.1f 0 0 1 %.1f %.1f'/>\n",
                    self->layout->unit, from.x, from.y, radius, radius, to.x, to.y);
}

static void
draw_entry (CauriCanvas *self, int arm)
{
  const CauriPoint way[] = { cauri_canvas_get_place (self, arm, CAURI_CELL_BASE)->disc.centre,
                             get_start (self, arm)->spot.centre };

  cauri_canvas_line (self, way, 2, 0.16 * self->layout->unit, "line");
}

void
cauri_canvas_draw_partners (CauriCanvas *self)
{
  CauriSpot ring = cauri_spot (CAURI_BOARD_CENTRE,
                               cauri_point_distance (CAURI_BOARD_CENTRE, get_centre (self, 0, 1)));

  draw_plank (self);
  cauri_canvas_ornament (self, "wheel", ring, 0, "");
  cauri_canvas_for_each_arm (self, draw_quarter);
  cauri_canvas_for_each_arm (self, draw_entry);
  draw_fittings (self, "rings");
}
