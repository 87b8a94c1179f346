/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "cauri-seat-view.h"

#include <glib/gi18n.h>

#include "model/cauri-words.h"
#include "ui/common/cauri-badge.h"

struct _CauriSeatView
{
  GtkBox parent_instance;

  CauriGame *game;
  CauriSeat seat;
  GSimpleAction *player_action;

  CauriBadge *badge;
  GtkLabel *name;
  GtkLabel *arrived;
  GtkProgressBar *progress;
  GtkMenuButton *player_button;
  GtkLabel *player;
};

G_DEFINE_FINAL_TYPE (CauriSeatView, cauri_seat_view, GTK_TYPE_BOX)

static const char *
get_player_label (const CauriPlayer *player)
{
  return player != NULL ? cauri_player_get_label (player) : _("Person");
}

static void
add_menu_item (GMenu *menu, const CauriPlayer *player)
{
  g_autofree char *action = g_strconcat ("seat.player::", cauri_agent_get_id (player), NULL);

  g_menu_append (menu, get_player_label (player), action);
}

static void
create_menu (GtkMenuButton *button, gpointer data)
{
  g_autoptr (GMenu) menu = g_menu_new ();
  g_autoptr (GMenu) computers = g_menu_new ();
  const CauriPlayer *player;

  if (gtk_menu_button_get_popover (button) != NULL)
    return;

  for (int i = 0; (player = cauri_player_nth (i)) != NULL; i++)
    if (cauri_player_is_offered (player))
      add_menu_item (computers, player);

  add_menu_item (menu, NULL);
  g_menu_append_section (menu, _("Computer"), G_MENU_MODEL (computers));
  gtk_menu_button_set_menu_model (button, G_MENU_MODEL (menu));
}

static void
player_chosen_cb (CauriSeatView *self, GVariant *id)
{
  cauri_game_set_player (self->game, self->seat,
                         cauri_player_find (g_variant_get_string (id, NULL)));
  cauri_seat_view_update (self);
}

void
cauri_seat_view_update (CauriSeatView *self)
{
  const CauriPlayer *player = cauri_game_get_setup (self->game)->seats[self->seat].player;
  const CauriState *state = cauri_game_get_state (self->game);
  g_autofree char *arrived =
    g_strdup_printf ("%d/%d", cauri_state_count_arrived (state, self->seat), state->rules->n_pawns);
  /* Translators: a seat's name or colour, and who plays it: "Red: Person". */
  g_autofree char *label = g_strdup_printf (
    C_("seat and player", "%s: %s"), gtk_label_get_text (self->name), get_player_label (player));

  gtk_label_set_text (self->arrived, arrived);
  gtk_label_set_text (self->player, get_player_label (player));
  gtk_progress_bar_set_fraction (self->progress, cauri_state_get_progress (state, self->seat));
  gtk_accessible_update_property (GTK_ACCESSIBLE (self->player_button),
                                  GTK_ACCESSIBLE_PROPERTY_LABEL, label, -1);
  g_simple_action_set_state (self->player_action,
                             g_variant_new_string (cauri_agent_get_id (player)));

  if (state->turn == self->seat && state->phase != CAURI_PHASE_OVER)
    gtk_widget_add_css_class (GTK_WIDGET (self), "turn");
  else
    gtk_widget_remove_css_class (GTK_WIDGET (self), "turn");
}

/* A menu that goes with its button while it is open keeps its grab, and the keyboard with it. */
static void
cauri_seat_view_unmap (GtkWidget *widget)
{
  gtk_menu_button_popdown (CAURI_SEAT_VIEW (widget)->player_button);

  GTK_WIDGET_CLASS (cauri_seat_view_parent_class)->unmap (widget);
}

static void
cauri_seat_view_dispose (GObject *object)
{
  gtk_widget_dispose_template (GTK_WIDGET (object), CAURI_TYPE_SEAT_VIEW);
  g_clear_object (&CAURI_SEAT_VIEW (object)->player_action);

  G_OBJECT_CLASS (cauri_seat_view_parent_class)->dispose (object);
}

static void
cauri_seat_view_class_init (CauriSeatViewClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = cauri_seat_view_dispose;
  widget_class->unmap = cauri_seat_view_unmap;

  g_type_ensure (CAURI_TYPE_BADGE);
  gtk_widget_class_set_css_name (widget_class, "seat");
  gtk_widget_class_set_template_from_resource (widget_class, "/cauri/ui/panel/cauri-seat-view.ui");
  gtk_widget_class_bind_template_child (widget_class, CauriSeatView, badge);
  gtk_widget_class_bind_template_child (widget_class, CauriSeatView, name);
  gtk_widget_class_bind_template_child (widget_class, CauriSeatView, arrived);
  gtk_widget_class_bind_template_child (widget_class, CauriSeatView, progress);
  gtk_widget_class_bind_template_child (widget_class, CauriSeatView, player_button);
  gtk_widget_class_bind_template_child (widget_class, CauriSeatView, player);
}

static void
cauri_seat_view_init (CauriSeatView *self)
{
  g_autoptr (GSimpleActionGroup) actions = g_simple_action_group_new ();

  gtk_widget_init_template (GTK_WIDGET (self));
  gtk_menu_button_set_create_popup_func (self->player_button, create_menu, NULL, NULL);

  self->player_action =
    g_simple_action_new_stateful ("player", G_VARIANT_TYPE_STRING, g_variant_new_string (""));
  g_signal_connect_object (self->player_action, "change-state", G_CALLBACK (player_chosen_cb), self,
                           G_CONNECT_SWAPPED);
  g_action_map_add_action (G_ACTION_MAP (actions), G_ACTION (self->player_action));
  gtk_widget_insert_action_group (GTK_WIDGET (self), "seat", G_ACTION_GROUP (actions));
}

CauriSeatView *
cauri_seat_view_new (CauriGame *game, CauriSeat seat)
{
  CauriSeatView *self = g_object_new (CAURI_TYPE_SEAT_VIEW, NULL);
  const CauriRules *rules = cauri_game_get_rules (game);
  g_autofree char *name = cauri_words_dup_seat (cauri_game_get_setup (game), rules, seat);
  g_autofree char *hue = g_strdup_printf ("hue%d", cauri_rules_get_hue (rules, seat));

  self->game = game;
  self->seat = seat;
  cauri_badge_set_hue (self->badge, cauri_rules_get_hue (rules, seat));
  gtk_label_set_text (self->name, name);
  gtk_widget_add_css_class (GTK_WIDGET (self->progress), hue);
  gtk_accessible_update_property (GTK_ACCESSIBLE (self->progress), GTK_ACCESSIBLE_PROPERTY_LABEL,
                                  name, -1);
  cauri_seat_view_update (self);

  return self;
}
