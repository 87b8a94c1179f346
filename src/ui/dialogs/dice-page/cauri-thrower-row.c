/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "cauri-thrower-row.h"

#include <glib/gi18n.h>

#include "cauri-throw-chart.h"
#include "ui/draw/cauri-badge.h"
#include "ui/draw/cauri-raster.h"
#include "words/cauri-words.h"

struct _CauriThrowerRow
{
  AdwPreferencesRow parent_instance;

  CauriBadge *badge;
  GtkLabel *name;
  GtkLabel *total;
  GtkDrawingArea *chart;

  CauriThrower thrower;
  gboolean by_seat;
};

G_DEFINE_FINAL_TYPE (CauriThrowerRow, cauri_thrower_row, ADW_TYPE_PREFERENCES_ROW)

static void
draw (GtkDrawingArea *area, cairo_t *cr, int width, int height, gpointer data)
{
  CauriThrowerRow *self = data;

  cauri_throw_chart_draw (GTK_WIDGET (area), cr, &self->thrower, self->by_seat);
}

static void
cauri_thrower_row_class_init (CauriThrowerRowClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  g_type_ensure (CAURI_TYPE_BADGE);
  gtk_widget_class_set_template_from_resource (widget_class,
                                               "/cauri/ui/dialogs/dice-page/cauri-thrower-row.ui");
  gtk_widget_class_bind_template_child (widget_class, CauriThrowerRow, badge);
  gtk_widget_class_bind_template_child (widget_class, CauriThrowerRow, name);
  gtk_widget_class_bind_template_child (widget_class, CauriThrowerRow, total);
  gtk_widget_class_bind_template_child (widget_class, CauriThrowerRow, chart);
}

static void
cauri_thrower_row_init (CauriThrowerRow *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  gtk_drawing_area_set_draw_func (self->chart, draw, self, NULL);
  cauri_raster_watch (GTK_WIDGET (self->chart), gtk_widget_queue_draw);
}

char *
cauri_thrower_dup_name (const CauriThrower *thrower, gboolean by_seat)
{
  if (thrower->who.name[0] != '\0')
    return g_strdup (thrower->who.name);

  if (by_seat)
    return g_strdup (cauri_words_get_hue (thrower->who.hue));

  if (thrower->who.player == NULL)
    /* Translators: all human players who have typed no name. */
    return g_strdup (C_ ("throwers", "People"));

  /* Translators: %s is a level, such as “Strong”. */
  return g_strdup_printf (_ ("Computer (%s)"), cauri_player_get_label (thrower->who.player));
}

char *
cauri_thrower_dup_face (const CauriThrower *thrower, int face)
{
  const CauriFaceCount *count = &thrower->faces[face];

  if (thrower->n_shells > 0)
    return g_strdup_printf (
      /* Translators: a number of cowries, how often that came, and the two ends of a range. */
      ngettext ("A throw with %d up came %u time; fair cowries give %u to %u.",
                "A throw with %d up came %u times; fair cowries give %u to %u.", count->count),
      face, count->count, count->low, count->high);

  return g_strdup_printf (
    /* Translators: a die's face, how often it came, and the two ends of a range. */
    ngettext ("The %d came up %u time; fair dice give %u to %u.",
              "The %d came up %u times; fair dice give %u to %u.", count->count),
    face + 1, count->count, count->low, count->high);
}

static char *
dup_total (const CauriThrower *thrower)
{
  guint n = thrower->n_throws;
  g_autofree char *throws = g_strdup_printf (ngettext ("%u throw", "%u throws", n), n);
  g_autofree char *shells =
    g_strdup_printf (ngettext ("%d cowrie", "%d cowries", thrower->n_shells), thrower->n_shells);

  if (thrower->n_shells > 0)
    return g_strdup_printf ("%s · %s", shells, throws);

  return g_strdup_printf (ngettext ("%u die thrown", "%u dice thrown", n), n);
}

void
cauri_thrower_row_set (CauriThrowerRow *self, const CauriThrower *thrower, gboolean by_seat)
{
  g_autofree char *name = cauri_thrower_dup_name (thrower, by_seat);
  g_autofree char *total = dup_total (thrower);
  g_autofree char *heading = cauri_words_dup_said_of (name, total);
  g_autoptr (GString) faces = g_string_new (NULL);

  self->thrower = *thrower;
  self->by_seat = by_seat;
  cauri_badge_set_hue (self->badge, thrower->who.hue);
  gtk_widget_set_visible (GTK_WIDGET (self->badge), by_seat);
  gtk_label_set_text (self->name, name);
  gtk_label_set_text (self->total, total);
  gtk_widget_queue_draw (GTK_WIDGET (self->chart));

  for (int face = 0; face < thrower->n_faces; face++)
    {
      g_autofree char *line = cauri_thrower_dup_face (thrower, face);

      g_string_append_printf (faces, "%s%s", face > 0 ? "\n" : "", line);
    }

  gtk_widget_set_tooltip_text (GTK_WIDGET (self->chart), faces->str);
  gtk_accessible_update_property (GTK_ACCESSIBLE (self), GTK_ACCESSIBLE_PROPERTY_LABEL, heading,
                                  GTK_ACCESSIBLE_PROPERTY_DESCRIPTION, faces->str, -1);
}
