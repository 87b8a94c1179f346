/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "cauri-offer-grid.h"

#include "table/cauri-prompt.h"
#include "ui/draw/cauri-sprite.h"
#include "words/cauri-words.h"

#define COLUMNS 2
#define ROLE_COLUMNS 7

struct _CauriOfferGrid
{
  GtkGrid parent_instance;

  CauriChooser *chooser;
  GPtrArray *buttons;
};

G_DEFINE_FINAL_TYPE (CauriOfferGrid, cauri_offer_grid, GTK_TYPE_GRID)

static int
index_of (CauriOfferGrid *self, GtkWidget *button)
{
  guint index;

  return g_ptr_array_find (self->buttons, button, &index) ? (int) index : -1;
}

static void
clicked_cb (CauriOfferGrid *self, GtkWidget *button)
{
  cauri_chooser_take_offer (self->chooser, index_of (self, button));
}

static void
pointer_entered_cb (CauriOfferGrid *self, double x, double y, GtkEventController *controller)
{
  cauri_chooser_point_at_offer (self->chooser,
                                index_of (self, gtk_event_controller_get_widget (controller)));
}

static void
focus_entered_cb (CauriOfferGrid *self, GtkEventController *controller)
{
  cauri_chooser_set_focus (
    self->chooser, index_of (self, gtk_event_controller_get_widget (controller)), CAURI_CARD_NONE);
}

static GtkWidget *
create_picture (CauriMotif motif, int width, int height)
{
  CauriSprite *sprite = cauri_sprite_new ();

  cauri_sprite_set_motif (sprite, motif);
  g_object_set (sprite, "content-width", width, "content-height", height, "halign",
                GTK_ALIGN_CENTER, NULL);

  return GTK_WIDGET (sprite);
}

static GtkWidget *
create_label (const char *text, float xalign, const char *style)
{
  return g_object_new (GTK_TYPE_LABEL, "label", text, "wrap", TRUE, "wrap-mode",
                       PANGO_WRAP_WORD_CHAR, "width-chars", 4, "hexpand", TRUE, "xalign", xalign,
                       "css-classes", (const char *[]){ style, NULL }, NULL);
}

/* With the @number 0 the text is centred, and with CAURI_NO_DIGIT it lines up with the rest. */
static GtkWidget *
create_text (const char *text, const char *note, int number)
{
  GtkWidget *box = gtk_box_new (GTK_ORIENTATION_HORIZONTAL, 8);
  GtkWidget *lines = g_object_new (GTK_TYPE_BOX, "orientation", GTK_ORIENTATION_VERTICAL, "valign",
                                   GTK_ALIGN_CENTER, NULL);
  char digit[] = { (char) ('0' + number), '\0' };

  if (number > 0)
    gtk_box_append (GTK_BOX (box),
                    g_object_new (GTK_TYPE_LABEL, "label", digit, "css-name", "digit", "valign",
                                  GTK_ALIGN_CENTER, "accessible-role",
                                  GTK_ACCESSIBLE_ROLE_PRESENTATION, NULL));

  gtk_box_append (GTK_BOX (lines), create_label (text, number != 0 ? 0 : 0.5F, NULL));

  if (note != NULL)
    gtk_box_append (GTK_BOX (lines), create_label (note, number != 0 ? 0 : 0.5F, "caption"));

  gtk_box_append (GTK_BOX (box), lines);

  return box;
}

/* Fills @button, and returns how many such buttons stand in a row. */
static int
fill_button (CauriOfferGrid *self, GtkButton *button, int index, const char *text)
{
  const CauriState *state = cauri_table_get_state (cauri_chooser_get_table (self->chooser));
  const CauriOffer *offer = cauri_chooser_get_offer (self->chooser, index);
  CauriAsk ask = cauri_chooser_get_ask (self->chooser);
  int count = cauri_chooser_get_n_offers (self->chooser);

  if (ask == CAURI_ASK_ROLE)
    {
      gtk_button_set_child (button, create_picture ((CauriMotif){ CAURI_MOTIF_CARD, state->rules,
                                                                  .number = offer->move.as },
                                                    35, 49));
      gtk_widget_set_tooltip_text (GTK_WIDGET (button), text);
      return ROLE_COLUMNS;
    }

  if (ask == CAURI_ASK_REAL_DICE && state->rules->throw_set.kind == CAURI_THROW_DICE)
    {
      gtk_button_set_child (
        button, create_picture ((CauriMotif){ CAURI_MOTIF_DIE, NULL,
                                              cauri_rules_get_hue (state->rules, state->turn),
                                              offer->face },
                                42, 42));
      return count;
    }

  gtk_button_set_child (
    button,
    create_text (text, offer->note, count > 1 && ask != CAURI_ASK_REAL_DICE ? offer->digit : 0));

  if (ask == CAURI_ASK_REAL_DICE)
    return 2 * COLUMNS;

  return offer->note != NULL ? 1 : MIN (count, COLUMNS);
}

static void
add_button (CauriOfferGrid *self, int index)
{
  g_autofree char *text = cauri_prompt_dup_offer (self->chooser, index);
  GtkWidget *button = gtk_button_new ();
  GtkEventController *motion = gtk_event_controller_motion_new ();
  GtkEventController *focus = gtk_event_controller_focus_new ();
  int columns = fill_button (self, GTK_BUTTON (button), index, text);
  g_autofree char *spoken = cauri_prompt_dup_spoken_offer (self->chooser, index);
  g_autofree char *label =
    g_strjoin (". ", spoken, cauri_chooser_get_offer (self->chooser, index)->note, NULL);

  gtk_widget_add_css_class (
    button, CAURI_IS_SPRITE (gtk_button_get_child (GTK_BUTTON (button))) ? "role" : "offer");
  gtk_accessible_update_property (GTK_ACCESSIBLE (button), GTK_ACCESSIBLE_PROPERTY_LABEL, label,
                                  -1);
  gtk_widget_add_controller (button, motion);
  gtk_widget_add_controller (button, focus);
  g_signal_connect_swapped (button, "clicked", G_CALLBACK (clicked_cb), self);
  g_signal_connect_swapped (motion, "enter", G_CALLBACK (pointer_entered_cb), self);
  g_signal_connect_swapped (motion, "leave", G_CALLBACK (cauri_chooser_point_at_focus),
                            self->chooser);
  g_signal_connect_swapped (focus, "enter", G_CALLBACK (focus_entered_cb), self);

  g_ptr_array_add (self->buttons, button);
  gtk_grid_attach (GTK_GRID (self), button, index % columns, index / columns, 1, 1);
}

void
cauri_offer_grid_update (CauriOfferGrid *self)
{
  int count = cauri_chooser_get_n_offers (self->chooser);

  while (self->buttons->len > 0)
    gtk_grid_remove (GTK_GRID (self),
                     g_ptr_array_steal_index (self->buttons, self->buttons->len - 1));

  for (int i = 0; i < count; i++)
    add_button (self, i);

  gtk_widget_set_visible (GTK_WIDGET (self), count > 0);
}

void
cauri_offer_grid_list_buttons (CauriOfferGrid *self, GPtrArray *buttons)
{
  g_ptr_array_extend (buttons, self->buttons, NULL, NULL);
}

static void
cauri_offer_grid_finalize (GObject *object)
{
  g_ptr_array_unref (CAURI_OFFER_GRID (object)->buttons);

  G_OBJECT_CLASS (cauri_offer_grid_parent_class)->finalize (object);
}

static void
cauri_offer_grid_class_init (CauriOfferGridClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = cauri_offer_grid_finalize;
}

static void
cauri_offer_grid_init (CauriOfferGrid *self)
{
  self->buttons = g_ptr_array_new ();
}

CauriOfferGrid *
cauri_offer_grid_new (CauriChooser *chooser)
{
  CauriOfferGrid *self = g_object_new (CAURI_TYPE_OFFER_GRID, "column-homogeneous", TRUE,
                                       "column-spacing", 6, "row-spacing", 6, NULL);

  self->chooser = chooser;

  return self;
}
