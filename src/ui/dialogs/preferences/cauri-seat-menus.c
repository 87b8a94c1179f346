/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "cauri-seat-menus.h"

#include <glib/gi18n.h>

#include "cauri-thumbnails.h"
#include "ui/draw/cauri-badge.h"
#include "ui/widgets/cauri-widgets.h"
#include "words/cauri-words-player.h"
#include "words/cauri-words.h"

#define N_COLOUR_COLUMNS 3
#define LINE_CHARS 30
#define MOST_PEOPLE_HEIGHT 180

/* Takes @content and @target. */
static GtkWidget *
item_new (
  GtkWidget *content, const char *label, const char *action, GVariant *target, gboolean is_chosen)
{
  GtkWidget *button = g_object_new (GTK_TYPE_BUTTON, "child", content, "has-frame", FALSE, NULL);

  gtk_actionable_set_action_target_value (GTK_ACTIONABLE (button), target);
  gtk_actionable_set_action_name (GTK_ACTIONABLE (button), action);
  gtk_accessible_update_property (GTK_ACCESSIBLE (button), GTK_ACCESSIBLE_PROPERTY_LABEL, label,
                                  -1);
  cauri_widget_set_class (button, "chosen", is_chosen);

  return button;
}

static GtkWidget *
label_new (const char *text, const char *style)
{
  GtkWidget *label =
    g_object_new (GTK_TYPE_LABEL, "label", text, "xalign", 0.0, "wrap", TRUE, "wrap-mode",
                  PANGO_WRAP_WORD_CHAR, "max-width-chars", LINE_CHARS, NULL);

  gtk_widget_add_css_class (label, style);

  return label;
}

static GtkWidget *
menu_new (GtkWidget *content)
{
  GtkWidget *popover = g_object_new (GTK_TYPE_POPOVER, "child", content, NULL);

  gtk_widget_add_css_class (popover, "seat-menu");

  return popover;
}

static GtkWidget *
scroller_new (GtkWidget *content, int most_height)
{
  return g_object_new (
    GTK_TYPE_SCROLLED_WINDOW, "child",
    g_object_new (GTK_TYPE_VIEWPORT, "child", content, "scroll-to-focus", TRUE, NULL),
    "hscrollbar-policy", GTK_POLICY_NEVER, "propagate-natural-width", TRUE,
    "propagate-natural-height", TRUE, "max-content-height", most_height, NULL);
}

GtkWidget *
cauri_seat_menu_new_colours (CauriDraft *draft, CauriSeat seat)
{
  CauriHue present = cauri_rules_get_hue (cauri_draft_get_rules (draft), seat);
  GtkGrid *grid = g_object_new (GTK_TYPE_GRID, "column-homogeneous", TRUE, NULL);
  const char *usual = _ ("Usual Colour");

  for (CauriHue hue = 0; hue < CAURI_N_HUES; hue++)
    {
      GtkWidget *content = gtk_box_new (GTK_ORIENTATION_VERTICAL, 2);
      GtkWidget *badge = cauri_badge_new ();
      GtkWidget *label = gtk_label_new (cauri_words_get_hue (hue));

      cauri_badge_set_hue (CAURI_BADGE (badge), hue);
      gtk_widget_set_size_request (badge, 28, 28);
      gtk_widget_add_css_class (label, "caption");
      gtk_box_append (GTK_BOX (content), badge);
      gtk_box_append (GTK_BOX (content), label);
      gtk_grid_attach (grid,
                       item_new (content, cauri_words_get_hue (hue), "seat.colour",
                                 g_variant_new_int32 (hue), hue == present),
                       (int) hue % N_COLOUR_COLUMNS, (int) hue / N_COLOUR_COLUMNS, 1, 1);
    }

  if (cauri_draft_get_setup (draft)->seats[seat].has_hue)
    gtk_grid_attach (
      grid, item_new (gtk_label_new (usual), usual, "seat.colour", g_variant_new_int32 (-1), FALSE),
      0, CAURI_N_HUES, N_COLOUR_COLUMNS, 1);

  return menu_new (GTK_WIDGET (grid));
}

static GtkWidget *
people_new (CauriDraft *draft, const CauriAgent *agent)
{
  GtkWidget *list = gtk_box_new (GTK_ORIENTATION_VERTICAL, 0);
  g_auto (GStrv) names = cauri_draft_dup_people (draft);
  g_autofree char *present = cauri_agent_dup_name (agent);
  const char *newcomer = _ ("Somebody New…");

  gtk_box_append (GTK_BOX (list), item_new (label_new (newcomer, "body"), newcomer, "seat.person",
                                            g_variant_new_string (""), FALSE));
  for (char **name = names; *name != NULL; name++)
    gtk_box_append (GTK_BOX (list),
                    item_new (label_new (*name, "heading"), *name, "seat.person",
                              g_variant_new_string (*name),
                              agent->player == NULL && g_str_equal (*name, present)));

  return scroller_new (list, MOST_PEOPLE_HEIGHT);
}

static GtkWidget *
computer_new (CauriDraft *draft, CauriSeat seat, const CauriPlayer *player)
{
  g_autofree char *title = g_strjoin (" · ", cauri_words_get_player_name (player, seat),
                                      cauri_player_get_label (player), NULL);
  GtkWidget *content = gtk_box_new (GTK_ORIENTATION_HORIZONTAL, 10);
  GtkWidget *words = gtk_box_new (GTK_ORIENTATION_VERTICAL, 0);
  GtkWidget *face = g_object_new (CAURI_TYPE_PICTURE, "valign", GTK_ALIGN_CENTER, "accessible-role",
                                  GTK_ACCESSIBLE_ROLE_PRESENTATION, NULL);
  GtkWidget *button =
    item_new (content, title, "seat.computer", g_variant_new_string (cauri_player_get_id (player)),
              player == cauri_draft_get_setup (draft)->seats[seat].player);

  cauri_thumbnail_show_face (CAURI_PICTURE (face), player, seat,
                             cauri_rules_get_hue (cauri_draft_get_rules (draft), seat));
  gtk_box_append (GTK_BOX (words), label_new (title, "heading"));
  gtk_box_append (GTK_BOX (words), label_new (cauri_words_get_player_line (player), "caption"));
  gtk_box_append (GTK_BOX (content), face);
  gtk_box_append (GTK_BOX (content), words);
  gtk_accessible_update_property (GTK_ACCESSIBLE (button), GTK_ACCESSIBLE_PROPERTY_DESCRIPTION,
                                  cauri_words_get_player_line (player), -1);

  return button;
}

GtkWidget *
cauri_seat_menu_new_players (CauriDraft *draft, CauriSeat seat)
{
  GtkWidget *list = gtk_box_new (GTK_ORIENTATION_VERTICAL, 0);
  const CauriPlayer *player;

  gtk_box_append (GTK_BOX (list), people_new (draft, &cauri_draft_get_setup (draft)->seats[seat]));
  gtk_box_append (GTK_BOX (list), gtk_separator_new (GTK_ORIENTATION_HORIZONTAL));
  for (int i = 0; (player = cauri_player_nth (i)) != NULL; i++)
    if (cauri_player_is_offered (player))
      gtk_box_append (GTK_BOX (list), computer_new (draft, seat, player));

  return menu_new (scroller_new (list, -1));
}
