/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "cauri-log-row.h"

#include "ui/draw/cauri-badge.h"
#include "ui/draw/cauri-sprite.h"
#include "words/cauri-words.h"

#define TOKENS_IN_A_ROW 3

static GtkWidget *
create_label (const char *text, const char *style)
{
  return g_object_new (GTK_TYPE_LABEL, "label", text, "css-classes",
                       (const char *[]){ style, NULL }, "valign", GTK_ALIGN_CENTER,
                       "accessible-role", GTK_ACCESSIBLE_ROLE_PRESENTATION, NULL);
}

static GtkWidget *
create_sprite (CauriMotif motif)
{
  CauriSprite *sprite = cauri_sprite_new ();

  cauri_sprite_set_motif (sprite, motif);
  g_object_set (sprite, "css-classes", (const char *[]){ "piece", NULL }, "valign",
                GTK_ALIGN_CENTER, NULL);

  return GTK_WIDGET (sprite);
}

static GtkWidget *
create_token (const CauriToken *token, CauriHue hue)
{
  g_autofree char *text = NULL;
  GtkWidget *box;

  if (token->kind == CAURI_TOKEN_DIE)
    return create_sprite ((CauriMotif){ CAURI_MOTIF_DIE, .hue = hue, .number = token->value });

  /* At the height of a line, only its index can be read of a card. */
  if (token->kind == CAURI_TOKEN_CARD)
    {
      text = cauri_words_dup_card_index ((CauriCard) token->value);
      return create_label (text, "index");
    }

  box = gtk_box_new (GTK_ORIENTATION_HORIZONTAL, 0);
  text = g_strdup_printf ("%d", token->value);
  gtk_box_append (GTK_BOX (box), create_sprite ((CauriMotif){ CAURI_MOTIF_SHELL, .number = TRUE }));
  gtk_box_append (GTK_BOX (box), create_label (text, "heading"));

  return box;
}

static GtkWidget *
create_tokens (GArray *tokens, CauriHue hue)
{
  GtkWidget *grid = g_object_new (GTK_TYPE_GRID, "column-spacing", 2, "row-spacing", 2, "valign",
                                  GTK_ALIGN_START, NULL);

  for (int i = 0; i < (int) tokens->len; i++)
    gtk_grid_attach (GTK_GRID (grid), create_token (&g_array_index (tokens, CauriToken, i), hue),
                     i % TOKENS_IN_A_ROW, i / TOKENS_IN_A_ROW, 1, 1);

  return grid;
}

GtkWidget *
cauri_log_row_new (CauriLogEntry *entry, const CauriRules *rules)
{
  CauriSeat seat = cauri_log_entry_get_seat (entry);
  GtkBox *box = GTK_BOX (gtk_box_new (GTK_ORIENTATION_HORIZONTAL, 8));
  /* A click leaves the focus on the choice that Space takes. */
  GtkWidget *row = g_object_new (GTK_TYPE_LIST_BOX_ROW, "child", box, "activatable", FALSE,
                                 "selectable", FALSE, "focus-on-click", FALSE, NULL);
  GtkWidget *label =
    create_label (cauri_log_entry_get_text (entry), cauri_log_entry_is_notable (entry) ? "notable"
                                                    : seat == CAURI_NO_SEAT            ? "dim-label"
                                                                                       : NULL);

  /* Without a width, GTK finds the least one by breaking the line at every character. */
  g_object_set (label, "xalign", 0.0, "hexpand", TRUE, "wrap", TRUE, "wrap-mode",
                PANGO_WRAP_WORD_CHAR, "width-chars", 12, NULL);
  gtk_box_append (box, label);
  gtk_accessible_update_property (GTK_ACCESSIBLE (row), GTK_ACCESSIBLE_PROPERTY_LABEL,
                                  cauri_log_entry_get_spoken (entry), -1);

  if (seat != CAURI_NO_SEAT)
    {
      CauriHue hue = cauri_rules_get_hue (rules, seat);
      GtkWidget *badge = cauri_badge_new ();

      cauri_badge_set_hue (CAURI_BADGE (badge), hue);
      gtk_widget_set_valign (badge, GTK_ALIGN_START);
      gtk_box_prepend (box, badge);
      gtk_box_append (box, create_tokens (cauri_log_entry_get_tokens (entry), hue));
    }

  return row;
}
