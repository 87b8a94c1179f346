/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "cauri-seat-row.h"

#include <glib/gi18n.h>

#include "ui/draw/cauri-badge.h"
#include "ui/widgets/cauri-widgets.h"
#include "words/cauri-words.h"

struct _CauriSeatRow
{
  AdwEntryRow parent_instance;

  CauriBadge *badge;
  GtkDropDown *players;

  CauriDraft *draft;
  CauriSeat seat;
  GPtrArray *choices; /* the CauriPlayer of each item in @players; NULL for a person */
  gboolean busy;      /* the row and the draft are being brought in step */
};

G_DEFINE_FINAL_TYPE (CauriSeatRow, cauri_seat_row, ADW_TYPE_ENTRY_ROW)

/* Returns its place in the list. */
static guint
ensure_choice (CauriSeatRow *self, const CauriPlayer *player)
{
  guint index = self->choices->len;

  if (!g_ptr_array_find (self->choices, player, &index))
    {
      g_ptr_array_add (self->choices, (gpointer) player);
      gtk_string_list_append (GTK_STRING_LIST (gtk_drop_down_get_model (self->players)),
                              player != NULL ? cauri_player_get_label (player)
                                             : C_ ("who plays a seat", "Person"));
    }

  return index;
}

static char *
dup_title (const CauriRules *rules, CauriSeat seat)
{
  const char *hue = cauri_words_get_hue (cauri_rules_get_hue (rules, seat));

  if (rules->n_sides == rules->n_seats)
    return g_strdup (hue);

  /* Translators: a seat's colour, as a heading, and the number of its team. */
  return g_strdup_printf (_ ("%1$s, team %2$d"), hue, rules->side[seat] + 1);
}

static void
show_colour (CauriSeatRow *self, const CauriRules *rules)
{
  g_autofree char *title = dup_title (rules, self->seat);
  /* Translators: for screen readers. %s is a seat's colour, as a heading. */
  g_autofree char *name_label = g_strdup_printf (_ ("%s: name"), title);
  /* Translators: for screen readers. %s is a seat's colour, as a heading. */
  g_autofree char *player_label = g_strdup_printf (_ ("%s: who plays"), title);

  cauri_badge_set_hue (self->badge, cauri_rules_get_hue (rules, self->seat));
  adw_preferences_row_set_title (ADW_PREFERENCES_ROW (self), title);
  gtk_accessible_update_property (GTK_ACCESSIBLE (gtk_editable_get_delegate (GTK_EDITABLE (self))),
                                  GTK_ACCESSIBLE_PROPERTY_LABEL, name_label, -1);
  gtk_accessible_update_property (GTK_ACCESSIBLE (self->players), GTK_ACCESSIBLE_PROPERTY_LABEL,
                                  player_label, -1);
  /* The focus goes to the button inside, which GTK 4.8 leaves unnamed. */
  gtk_accessible_update_property (
    GTK_ACCESSIBLE (gtk_widget_get_first_child (GTK_WIDGET (self->players))),
    GTK_ACCESSIBLE_PROPERTY_LABEL, player_label, -1);
}

static void
show_error (CauriSeatRow *self, const GError *error)
{
  gtk_widget_set_tooltip_text (GTK_WIDGET (self), error != NULL ? error->message : NULL);
  cauri_widget_set_class (GTK_WIDGET (self), "error", error != NULL);
}

static void
refresh (CauriSeatRow *self)
{
  const CauriSetup *setup = cauri_draft_get_setup (self->draft);
  const CauriAgent *agent = &setup->seats[self->seat];

  gtk_widget_set_visible (GTK_WIDGET (self), self->seat < setup->n_seats);
  if (self->busy || self->seat >= setup->n_seats)
    return;

  self->busy = TRUE;
  show_colour (self, cauri_draft_get_rules (self->draft));
  show_error (self, NULL);
  if (!g_str_equal (gtk_editable_get_text (GTK_EDITABLE (self)), agent->name))
    gtk_editable_set_text (GTK_EDITABLE (self), agent->name);
  gtk_drop_down_set_selected (self->players, ensure_choice (self, agent->player));
  self->busy = FALSE;
}

static void
change (CauriSeatRow *self, const CauriSetup *setup)
{
  self->busy = TRUE;
  cauri_draft_set_setup_delayed (self->draft, setup);
  self->busy = FALSE;
}

static void
apply (CauriSeatRow *self)
{
  cauri_draft_apply (self->draft);
}

static void
on_name_changed (CauriSeatRow *self)
{
  g_autoptr (GError) error = NULL;
  CauriSetup setup;

  if (self->busy)
    return;

  setup = *cauri_draft_get_setup (self->draft);
  if (cauri_setup_set_name (&setup, self->seat, gtk_editable_get_text (GTK_EDITABLE (self)),
                            &error))
    change (self, &setup);
  show_error (self, error);
}

static void
on_player_changed (CauriSeatRow *self)
{
  guint index = gtk_drop_down_get_selected (self->players);
  CauriSetup setup;

  if (self->busy || index >= self->choices->len)
    return;

  setup = *cauri_draft_get_setup (self->draft);
  setup.seats[self->seat].player = g_ptr_array_index (self->choices, index);
  change (self, &setup);
  apply (self);
}

static void
cauri_seat_row_finalize (GObject *object)
{
  CauriSeatRow *self = CAURI_SEAT_ROW (object);

  g_clear_object (&self->draft);
  g_clear_pointer (&self->choices, g_ptr_array_unref);

  G_OBJECT_CLASS (cauri_seat_row_parent_class)->finalize (object);
}

static void
cauri_seat_row_class_init (CauriSeatRowClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = cauri_seat_row_finalize;

  g_type_ensure (CAURI_TYPE_BADGE);
  gtk_widget_class_set_template_from_resource (widget_class,
                                               "/cauri/ui/dialogs/preferences/cauri-seat-row.ui");
  gtk_widget_class_bind_template_child (widget_class, CauriSeatRow, badge);
  gtk_widget_class_bind_template_child (widget_class, CauriSeatRow, players);
  gtk_widget_class_bind_template_callback (widget_class, on_name_changed);
  gtk_widget_class_bind_template_callback (widget_class, on_player_changed);
  gtk_widget_class_bind_template_callback (widget_class, apply);
}

static void
cauri_seat_row_init (CauriSeatRow *self)
{
  g_autoptr (GtkStringList) labels = gtk_string_list_new (NULL);
  const CauriPlayer *player;

  self->busy = TRUE;
  self->choices = g_ptr_array_new ();
  gtk_widget_init_template (GTK_WIDGET (self));
  gtk_text_set_max_length (GTK_TEXT (gtk_editable_get_delegate (GTK_EDITABLE (self))),
                           CAURI_MAX_NAME_CHARS);

  gtk_drop_down_set_model (self->players, G_LIST_MODEL (labels));
  ensure_choice (self, NULL);
  for (int i = 0; (player = cauri_player_nth (i)) != NULL; i++)
    if (cauri_player_is_offered (player))
      ensure_choice (self, player);
  self->busy = FALSE;
}

GtkWidget *
cauri_seat_row_new (CauriDraft *draft, CauriSeat seat)
{
  CauriSeatRow *self = g_object_new (CAURI_TYPE_SEAT_ROW, NULL);

  self->draft = g_object_ref (draft);
  self->seat = seat;
  cauri_draft_follow (draft, G_CALLBACK (refresh), self);

  return GTK_WIDGET (self);
}
