/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "cauri-seat-list.h"

#include <glib/gi18n.h>

struct _CauriSeatList
{
  GtkBox parent_instance;

  CauriTable *table;
  CauriSeatView *rows[CAURI_MAX_SEATS];
};

G_DEFINE_FINAL_TYPE (CauriSeatList, cauri_seat_list, GTK_TYPE_BOX)

static void
changed_cb (CauriSeatList *self)
{
  for (CauriSeat seat = 0;
       seat < cauri_table_get_rules (self->table)->n_seats && !cauri_table_is_telling (self->table);
       seat++)
    cauri_seat_view_update (self->rows[seat]);
}

/* @seats has a bit for each seat on the card. */
static void
add_card (CauriSeatList *self, const char *title, unsigned seats, gboolean is_team)
{
  GtkWidget *card = g_object_new (GTK_TYPE_BOX, "orientation", GTK_ORIENTATION_VERTICAL,
                                  "accessible-role", GTK_ACCESSIBLE_ROLE_GROUP, NULL);

  gtk_widget_add_css_class (card, "card");
  gtk_accessible_update_property (GTK_ACCESSIBLE (card), GTK_ACCESSIBLE_PROPERTY_LABEL, title, -1);

  if (is_team)
    gtk_box_append (GTK_BOX (card), g_object_new (GTK_TYPE_LABEL, "label", title, "xalign", 0.0,
                                                  "css-name", "team", NULL));

  for (CauriSeat seat = 0; seat < cauri_table_get_rules (self->table)->n_seats; seat++)
    if (seats & 1U << seat)
      {
        self->rows[seat] = cauri_seat_view_new (self->table, seat);
        gtk_box_append (GTK_BOX (card), GTK_WIDGET (self->rows[seat]));
      }

  gtk_box_append (GTK_BOX (self), card);
}

static void
reset_cb (CauriSeatList *self)
{
  const CauriRules *rules = cauri_table_get_rules (self->table);
  GtkWidget *child;

  while ((child = gtk_widget_get_first_child (GTK_WIDGET (self))) != NULL)
    gtk_box_remove (GTK_BOX (self), child);

  if (rules->n_sides == rules->n_seats)
    {
      add_card (self, _ ("Players"), G_MAXUINT, FALSE);
      return;
    }

  for (int side = 0; side < rules->n_sides; side++)
    {
      g_autofree char *title = g_strdup_printf (_ ("Team %d"), side + 1);

      add_card (self, title, rules->side_seats[side], TRUE);
    }
}

static void
cauri_seat_list_finalize (GObject *object)
{
  g_object_unref (CAURI_SEAT_LIST (object)->table);

  G_OBJECT_CLASS (cauri_seat_list_parent_class)->finalize (object);
}

static void
cauri_seat_list_class_init (CauriSeatListClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = cauri_seat_list_finalize;
  gtk_widget_class_set_css_name (GTK_WIDGET_CLASS (klass), "seats");
}

static void
cauri_seat_list_init (CauriSeatList *self)
{
}

GtkWidget *
cauri_seat_list_new (CauriTable *table)
{
  CauriSeatList *self = g_object_new (CAURI_TYPE_SEAT_LIST, "orientation", GTK_ORIENTATION_VERTICAL,
                                      "spacing", 6, NULL);

  self->table = g_object_ref (table);
  g_signal_connect_object (table, "reset", G_CALLBACK (reset_cb), self, G_CONNECT_SWAPPED);
  g_signal_connect_object (table, "changed", G_CALLBACK (changed_cb), self, G_CONNECT_SWAPPED);
  reset_cb (self);

  return GTK_WIDGET (self);
}
