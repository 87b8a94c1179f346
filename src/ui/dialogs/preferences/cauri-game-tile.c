/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "cauri-game-tile.h"

#include <glib/gi18n.h>

#include "ui/draw/cauri-paint.h"
#include "ui/draw/cauri-picture.h"
#include "ui/widgets/cauri-dialog.h"

struct _CauriGameTile
{
  GtkFlowBoxChild parent_instance;

  GtkToggleButton *button;
  CauriPicture *picture;
  GtkLabel *label;
  GtkWidget *remove_button;

  CauriDraft *draft;
  const CauriPreset *preset; /* NULL for a table */
  gboolean duo;
  CauriSetup table;
};

G_DEFINE_FINAL_TYPE (CauriGameTile, cauri_game_tile, GTK_TYPE_FLOW_BOX_CHILD)

static unsigned
draw_high (unsigned n, void *data)
{
  unsigned *count = data;

  return (*count)++ % 2 == 0 ? n - 2 : n / 3;
}

/* The board as a game begins and, since games share boards, the dice or cowries that it uses. */
static void
paint_game (cairo_t *cr, double width, double height, CauriStyle style, gconstpointer subject)
{
  const CauriRules *rules = subject;
  g_autoptr (CauriLayout) layout = cauri_layout_new (rules, 0);
  CauriState state;

  cauri_state_init (&state, rules, 0);
  cairo_scale (cr, width / CAURI_BOARD_SIZE, height / CAURI_BOARD_SIZE);
  cauri_paint_board (cr, layout, style);
  cauri_paint_pawns (cr, layout, &state.pawns, style);

  if (!rules->uses_cards)
    {
      unsigned count = 0;
      CauriThrow thrown = cauri_draw_throw (&rules->throw_set, draw_high, &count);

      cauri_paint_throw (cr, rules, &thrown, style, 10, 640, 350);
    }
}

static const CauriPictureKind thumbnail = { 1.0, 64, 112, paint_game };

/* What the next game would be if this tile were chosen. */
static CauriSetup
get_offer (CauriGameTile *self)
{
  const CauriPreset *preset = self->preset;
  CauriSetup setup;

  if (preset == NULL)
    return self->table;

  setup = cauri_draft_get_own_setup (self->draft, preset);
  if (self->duo)
    setup.n_seats = 2;
  else if (preset->duo_name != NULL && setup.n_seats == 2)
    setup.n_seats = 4;
  setup.n_seats = CLAMP (setup.n_seats, preset->min_seats, preset->max_seats);

  return setup;
}

static gboolean
are_same (const CauriSetup *a, const CauriSetup *b)
{
  if (a->preset != b->preset || a->n_seats != b->n_seats ||
      memcmp (&a->options, &b->options, sizeof a->options) != 0)
    return FALSE;

  for (CauriSeat seat = 0; seat < a->n_seats; seat++)
    if (a->seats[seat].player != b->seats[seat].player ||
        !g_str_equal (a->seats[seat].name, b->seats[seat].name))
      return FALSE;

  return TRUE;
}

static void
refresh (CauriGameTile *self)
{
  CauriSetup offer = get_offer (self);
  CauriRules rules;

  cauri_rules_init (&rules, offer.preset, &offer.options, offer.n_seats);
  cauri_picture_set_subject (self->picture, &thumbnail, &rules, sizeof rules);
  gtk_toggle_button_set_active (self->button,
                                cauri_draft_is_at_table (self->draft) == (self->preset == NULL) &&
                                  are_same (&offer, cauri_draft_get_setup (self->draft)));
}

static void
on_clicked (CauriGameTile *self)
{
  CauriSetup offer = get_offer (self);

  cauri_draft_choose (self->draft, &offer, self->preset == NULL);
}

static void
remove_table (gpointer data)
{
  CauriGameTile *self = data;
  GtkWidget *first = gtk_widget_get_first_child (gtk_widget_get_parent (GTK_WIDGET (self)));

  /* The focus must not vanish with this tile. */
  gtk_widget_grab_focus (GTK_WIDGET (CAURI_GAME_TILE (first)->button));
  cauri_settings_remove_table (cauri_draft_get_settings (self->draft),
                               gtk_label_get_text (self->label));
}

static void
on_remove_clicked (CauriGameTile *self)
{
  const char *heading = _ ("Remove Table?");
  g_autofree char *body = g_strdup_printf (
    _ ("The rules and seats saved as “%s” will be forgotten."), gtk_label_get_text (self->label));

  cauri_dialog_confirm (GTK_WIDGET (self), heading, body, _ ("_Remove"), TRUE, remove_table, self);
}

static void
cauri_game_tile_finalize (GObject *object)
{
  g_clear_object (&CAURI_GAME_TILE (object)->draft);

  G_OBJECT_CLASS (cauri_game_tile_parent_class)->finalize (object);
}

static void
cauri_game_tile_class_init (CauriGameTileClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = cauri_game_tile_finalize;

  g_type_ensure (CAURI_TYPE_PICTURE);
  gtk_widget_class_set_template_from_resource (widget_class,
                                               "/cauri/ui/dialogs/preferences/cauri-game-tile.ui");
  gtk_widget_class_bind_template_child (widget_class, CauriGameTile, button);
  gtk_widget_class_bind_template_child (widget_class, CauriGameTile, picture);
  gtk_widget_class_bind_template_child (widget_class, CauriGameTile, label);
  gtk_widget_class_bind_template_child (widget_class, CauriGameTile, remove_button);
  gtk_widget_class_bind_template_callback (widget_class, on_clicked);
  gtk_widget_class_bind_template_callback (widget_class, on_remove_clicked);
}

static void
cauri_game_tile_init (CauriGameTile *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}

static GtkWidget *
finish_tile (CauriGameTile *self, CauriDraft *draft, const char *name)
{
  self->draft = g_object_ref (draft);
  gtk_label_set_text (self->label, name);
  cauri_draft_follow (draft, G_CALLBACK (refresh), self);

  return GTK_WIDGET (self);
}

GtkWidget *
cauri_game_tile_new_for_preset (CauriDraft *draft, const CauriPreset *preset, gboolean duo)
{
  CauriGameTile *self = g_object_new (CAURI_TYPE_GAME_TILE, NULL);

  self->preset = preset;
  self->duo = duo;

  return finish_tile (self, draft, _ (duo ? preset->duo_name : preset->name));
}

GtkWidget *
cauri_game_tile_new_for_table (CauriDraft *draft, const char *name)
{
  CauriGameTile *self = g_object_new (CAURI_TYPE_GAME_TILE, NULL);
  /* Translators: %s is the name of a saved set of rules and seats. */
  g_autofree char *remove = g_strdup_printf (_ ("Remove “%s”"), name);

  self->table = *cauri_draft_get_setup (draft);
  cauri_settings_get_table (cauri_draft_get_settings (draft), name, &self->table);
  gtk_widget_set_visible (self->remove_button, TRUE);
  gtk_accessible_update_property (GTK_ACCESSIBLE (self->remove_button),
                                  GTK_ACCESSIBLE_PROPERTY_LABEL, remove, -1);

  return finish_tile (self, draft, name);
}
