/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "cauri-marks.h"

#include <math.h>

#include "ui/draw/cauri-ink.h"
#include "ui/draw/cauri-paint.h"
#include "ui/draw/cauri-raster.h"
#include "words/cauri-words-chance.h"

#define ALARM 0xc01c28
#define CALM 0x1b7a4e

static const CauriPawns *
get_pawns (const CauriMarks *self)
{
  return &cauri_table_get_told (cauri_chooser_get_table (self->chooser))->state.pawns;
}

static CauriShades
get_shades (const CauriMarks *self, CauriSeat colour)
{
  return cauri_style_get_shades (
    cauri_raster_get_style (), cauri_rules_get_hue (cauri_layout_get_rules (self->layout), colour));
}

static void
add_circle (cairo_t *cr, CauriPoint centre, double radius)
{
  cairo_new_sub_path (cr);
  cairo_arc (cr, centre.x, centre.y, radius, 0, 2 * G_PI);
}

/* Strokes the path in @inner, edged with @outer. */
static void
stroke_edged (
  const CauriMarks *self, cairo_t *cr, double width, guint32 inner, guint32 outer, double alpha)
{
  width = MAX (width, 1.5 * self->pixel);
  cairo_set_line_cap (cr, CAIRO_LINE_CAP_ROUND);
  cairo_set_line_join (cr, CAIRO_LINE_JOIN_ROUND);

  cauri_set_source_colour (cr, outer, alpha);
  cairo_set_line_width (cr, width + MAX (width * 0.6, 2 * self->pixel));
  cairo_stroke_preserve (cr);
  cauri_set_source_colour (cr, inner, alpha);
  cairo_set_line_width (cr, width);
  cairo_stroke (cr);
}

static CauriSpot
get_spot (const CauriMarks *self, CauriSeat colour, CauriCell cell)
{
  return cauri_layout_get_spot (self->layout, colour, cell);
}

/* Where the pawn of an event was or is before it: a place of its own, in the base. */
static CauriSpot
get_origin (const CauriMarks *self, const CauriEvent *event)
{
  CauriPawns pawns = *get_pawns (self);
  CauriSpots spots;

  pawns.cells[event->colour][event->pawn] = event->from;
  cauri_layout_place_pawns (self->layout, &pawns, &spots);

  return spots.spots[event->colour][event->pawn];
}

static void
add_path (const CauriMarks *self, cairo_t *cr, const CauriEvent *event, CauriPoint origin)
{
  cairo_move_to (cr, origin.x, origin.y);

  for (int i = 0; i < event->n_path; i++)
    {
      CauriPoint next = get_spot (self, event->colour, event->path[i]).centre;

      cairo_line_to (cr, next.x, next.y);
    }
}

static void
add_cross (cairo_t *cr, CauriSpot spot, double size)
{
  double arm = spot.radius * size;

  cairo_move_to (cr, spot.centre.x - arm, spot.centre.y - arm);
  cairo_rel_line_to (cr, 2 * arm, 2 * arm);
  cairo_move_to (cr, spot.centre.x + arm, spot.centre.y - arm);
  cairo_rel_line_to (cr, -2 * arm, 2 * arm);
}

static gboolean
is_swap (const CauriEvent *event)
{
  return event->type == CAURI_EVENT_MOVED && event->value == CAURI_PART_SWAP;
}

static void
draw_preview_paths (const CauriMarks *self, cairo_t *cr)
{
  g_autoptr (GArray) preview = cauri_chooser_dup_preview (self->chooser);

  for (guint i = 0; i < preview->len; i++)
    {
      const CauriEvent *event = &g_array_index (preview, CauriEvent, i);
      CauriShades shades = get_shades (self, event->colour);
      CauriSpot end;

      /* Lines to all whom a jack could swap with would only be a tangle. */
      if (event->type != CAURI_EVENT_MOVED ||
          (is_swap (event) && (event->steps != 0 || preview->len > 2)))
        continue;

      end = get_spot (self, event->colour, event->to);
      add_path (self, cr, event, get_origin (self, event).centre);
      stroke_edged (self, cr, end.radius * 0.26, shades.dark, CAURI_HALO, 1);
    }

  for (guint i = 0; i < preview->len; i++)
    {
      const CauriEvent *event = &g_array_index (preview, CauriEvent, i);
      CauriShades shades = get_shades (self, event->colour);
      CauriSpot end = get_spot (self, event->colour, event->to);

      if (event->type != CAURI_EVENT_MOVED || is_swap (event))
        continue;

      add_circle (cr, end.centre, end.radius * 0.82);
      cauri_set_source_colour (cr, shades.light, 0.92);
      cairo_fill_preserve (cr);
      stroke_edged (self, cr, end.radius * 0.2, shades.dark, CAURI_HALO, 1);
    }
}

static void
draw_ring (const CauriMarks *self, cairo_t *cr, CauriSpot spot, gboolean strong)
{
  double radius = spot.radius * 1.14 + self->pixel;

  add_circle (cr, spot.centre, radius + spot.radius * 0.22);
  cauri_set_source_colour (cr, CAURI_HALO, strong ? 0.75 : 0.4);
  cairo_fill (cr);

  add_circle (cr, spot.centre, radius);
  stroke_edged (self, cr, spot.radius * (strong ? 0.24 : 0.14), CAURI_INK, CAURI_HALO, 1);
}

static CauriSpot
get_pawn_spot (const CauriMarks *self, const CauriPart *part)
{
  return cauri_pawn_layer_get_spots (self->pawns)->spots[part->colour][part->pawn];
}

static gboolean
marks_ends (const CauriMarks *self)
{
  return cauri_chooser_get_ask (self->chooser) == CAURI_ASK_END ||
         cauri_chooser_get_ask (self->chooser) == CAURI_ASK_WHICH ||
         cauri_chooser_get_ask (self->chooser) == CAURI_ASK_COACH;
}

static gboolean
ends_on (const CauriMarks *self, const CauriPart *part, CauriSeat colour, CauriCell cell)
{
  return cauri_layout_is_same_place (self->layout, (CauriTarget){ part->colour, part->to },
                                     (CauriTarget){ colour, cell });
}

/* An offer is marked where a click tells it from the others: on its end, if that does. */
static gboolean
is_marked_on_end (const CauriMarks *self, const CauriPart *part)
{
  if (cauri_chooser_get_ask (self->chooser) != CAURI_ASK_WHICH)
    return marks_ends (self);

  for (int i = 0; i < cauri_chooser_get_n_offers (self->chooser); i++)
    {
      const CauriPart *other = cauri_chooser_get_offer_part (self->chooser, i);

      if (other != part && (ends_on (self, part, other->colour, other->to) ||
                            ends_on (self, part, other->colour, other->from)))
        return FALSE;
    }

  return TRUE;
}

/* Offers that end on one cell, as a bounce and a plain walk can, stand side by side on it. */
static CauriSpot
get_offer_spot (const CauriMarks *self, int offer)
{
  const CauriPart *part = cauri_chooser_get_offer_part (self->chooser, offer);
  CauriSpot spot = get_spot (self, part->colour, part->to);
  double shift = 0;

  if (!is_marked_on_end (self, part))
    return get_pawn_spot (self, part);

  for (int i = 0; i < cauri_chooser_get_n_offers (self->chooser); i++)
    {
      const CauriPart *other = cauri_chooser_get_offer_part (self->chooser, i);

      if (i != offer && other != NULL && ends_on (self, part, other->colour, other->to))
        shift += i < offer ? 0.55 : -0.55;
    }

  spot.centre.x += shift * spot.radius;

  return spot;
}

static void
draw_rings (const CauriMarks *self, cairo_t *cr)
{
  const CauriPawns *pawns = get_pawns (self);

  for (int i = 0; i < cauri_chooser_get_n_offers (self->chooser); i++)
    {
      const CauriPart *part = cauri_chooser_get_offer_part (self->chooser, i);
      gboolean pointed = i == cauri_chooser_get_pointed (self->chooser);
      gboolean picks_end;

      if (part == NULL)
        continue;

      picks_end = is_marked_on_end (self, part);

      if (picks_end)
        {
          CauriSpot end = get_spot (self, part->colour, part->to);

          end.radius *= part->kind == CAURI_PART_SWAP ? 1 : 0.7;
          draw_ring (self, cr, end, pointed);
        }

      /* Pawns that share a cell are one choice, and all of them are marked. */
      for (int pawn = 0; pawn < CAURI_MAX_PAWNS && (!picks_end || pointed); pawn++)
        if (pawns->cells[part->colour][pawn] == part->from)
          draw_ring (self, cr, cauri_pawn_layer_get_spots (self->pawns)->spots[part->colour][pawn],
                     pointed || picks_end);
    }
}

/* A pawn that is picked before its card, and where any card could take it. */
static void
draw_bare_rings (const CauriMarks *self, cairo_t *cr)
{
  CauriPart part;

  if (cauri_chooser_get_picked_pawn (self->chooser, &part))
    draw_ring (self, cr, get_pawn_spot (self, &part), TRUE);

  for (int i = 0;
       cauri_chooser_has_bare_ends (self->chooser) && i < cauri_chooser_get_n_ends (self->chooser);
       i++)
    {
      part = cauri_chooser_get_end (self->chooser, i);
      draw_ring (self, cr,
                 cauri_spot_scale (get_spot (self, part.colour, part.to),
                                   part.kind == CAURI_PART_SWAP ? 1 : 0.7),
                 FALSE);
    }
}

static gboolean
shows_preview (const CauriMarks *self)
{
  return self->show_previews || cauri_chooser_get_ask (self->chooser) == CAURI_ASK_COACH;
}

void
cauri_marks_draw_under_pawns (const CauriMarks *self, cairo_t *cr)
{
  if (cauri_chooser_get_ask (self->chooser) == CAURI_ASK_NOTHING)
    return;

  draw_bare_rings (self, cr);
  draw_rings (self, cr);

  if (shows_preview (self))
    draw_preview_paths (self, cr);
}

static gboolean
is_occupied (const CauriMarks *self, CauriSeat colour, CauriCell cell)
{
  const CauriPawns *pawns = get_pawns (self);

  if (cauri_cell_is_track (cell))
    return memchr (pawns, cell, sizeof *pawns) != NULL;

  return memchr (pawns->cells[colour], cell, CAURI_MAX_PAWNS) != NULL;
}

/* White text on a pill, which is as high as @place. */
static void
draw_tag (const CauriMarks *self,
          cairo_t *cr,
          PangoLayout *layout,
          CauriSpot place,
          const char *text,
          guint32 colour)
{
  g_autoptr (PangoFontDescription) font = pango_font_description_new ();
  double radius = place.radius / self->pixel;
  PangoRectangle ink;
  double reach;

  pango_font_description_set_weight (font, PANGO_WEIGHT_BOLD);
  pango_font_description_set_absolute_size (font, radius * 1.5 * PANGO_SCALE);
  pango_layout_set_font_description (layout, font);
  pango_layout_set_text (layout, text, -1);
  pango_layout_get_pixel_extents (layout, &ink, NULL);
  reach = MAX (ink.width / 2.0 - radius * 0.55, 0);

  cairo_save (cr);
  cairo_translate (cr,
                   CLAMP (place.centre.x, 2 * place.radius, CAURI_BOARD_SIZE - 2 * place.radius),
                   CLAMP (place.centre.y, place.radius, CAURI_BOARD_SIZE - place.radius));
  cairo_scale (cr, self->pixel, self->pixel);
  cairo_arc (cr, reach, 0, radius, -G_PI_2, G_PI_2);
  cairo_arc (cr, -reach, 0, radius, G_PI_2, -G_PI_2);
  cairo_close_path (cr);
  cauri_set_source_colour (cr, colour, 1);
  cairo_fill_preserve (cr);
  cauri_set_source_colour (cr, CAURI_HALO, 1);
  cairo_set_line_width (cr, 1);
  cairo_stroke (cr);
  cairo_move_to (cr, -ink.x - ink.width / 2.0, -ink.y - ink.height / 2.0);
  pango_cairo_show_layout (cr, layout);
  cairo_restore (cr);
  cairo_new_path (cr);
}

static double
get_tag_radius (const CauriMarks *self, CauriSpot spot)
{
  return MAX (spot.radius * 0.5, 5.5 * self->pixel);
}

/* Beside a pawn, and in the middle of a free cell. */
static void
draw_number (const CauriMarks *self,
             cairo_t *cr,
             PangoLayout *layout,
             CauriSpot spot,
             gboolean is_free,
             int number)
{
  double radius = get_tag_radius (self, spot);
  double offset = is_free ? 0 : spot.radius * 0.55 + radius * 0.5;
  g_autofree char *text = g_strdup_printf (number < 0 ? "−%d" : "%d", ABS (number));

  draw_tag (self, cr, layout,
            (CauriSpot){ { spot.centre.x + offset, spot.centre.y - offset }, radius }, text,
            CAURI_INK);
}

static void
draw_numbers (const CauriMarks *self, cairo_t *cr, PangoLayout *layout)
{
  int n_offers = cauri_chooser_get_n_offers (self->chooser);

  for (int i = 0; i < n_offers; i++)
    {
      const CauriOffer *offer = cauri_chooser_get_offer (self->chooser, i);
      const CauriPart *part = cauri_chooser_get_offer_part (self->chooser, i);

      if (part != NULL && (n_offers > 1 || offer->steps != 0))
        draw_number (self, cr, layout, get_offer_spot (self, i),
                     is_marked_on_end (self, part) && !is_occupied (self, part->colour, part->to),
                     offer->steps != 0 ? offer->steps : i + 1);
    }

  for (int i = 0;
       cauri_chooser_has_bare_ends (self->chooser) && i < cauri_chooser_get_n_ends (self->chooser);
       i++)
    {
      CauriPart part = cauri_chooser_get_end (self->chooser, i);

      if (part.steps != 0)
        draw_number (self, cr, layout, get_spot (self, part.colour, part.to),
                     !is_occupied (self, part.colour, part.to), part.steps);
    }
}

static void
draw_risk (const CauriMarks *self, cairo_t *cr, PangoLayout *layout, CauriSpot spot, double risk)
{
  g_autofree char *text = cauri_chance_dup_text (risk);
  double radius = get_tag_radius (self, spot);

  draw_tag (self, cr, layout,
            (CauriSpot){ { spot.centre.x, spot.centre.y + spot.radius * 0.6 + radius }, radius },
            text, risk > 0 ? ALARM : CALM);
}

static void
draw_danger (const CauriMarks *self, cairo_t *cr, PangoLayout *layout)
{
  const CauriRules *rules = cauri_layout_get_rules (self->layout);
  const CauriDanger *danger = cauri_danger_watch_get_danger (self->watch);
  CauriPart previewed;
  double risk;

  for (CauriSeat colour = 0; colour < rules->n_seats && danger != NULL; colour++)
    for (int pawn = 0; pawn < rules->n_pawns; pawn++)
      if (danger->pawns[colour][pawn] > 0)
        draw_risk (self, cr, layout, cauri_pawn_layer_get_spots (self->pawns)->spots[colour][pawn],
                   danger->pawns[colour][pawn]);

  if (cauri_danger_watch_get_previewed (self->watch, &previewed, &risk))
    draw_risk (self, cr, layout, get_spot (self, previewed.colour, previewed.to), risk);
}

void
cauri_marks_draw_over_pawns (const CauriMarks *self, cairo_t *cr, GtkWidget *widget)
{
  g_autoptr (GArray) preview = cauri_chooser_dup_preview (self->chooser);
  g_autoptr (PangoLayout) text = gtk_widget_create_pango_layout (widget, NULL);

  draw_danger (self, cr, text);

  draw_numbers (self, cr, text);

  for (guint i = 0; i < preview->len && shows_preview (self); i++)
    {
      const CauriEvent *event = &g_array_index (preview, CauriEvent, i);
      CauriSpot spot;

      if (event->type == CAURI_EVENT_MOVED)
        continue;

      spot = get_origin (self, event);
      add_cross (cr, spot, 0.62);
      stroke_edged (self, cr, spot.radius * 0.3, ALARM, CAURI_HALO, 1);
    }
}
