/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "cauri-dice-page.h"

#include <glib/gi18n.h>

#include "cauri-seed-page.h"
#include "cauri-throws-page.h"
#include "ui/cauri-compat.h"

#define WIDTH 560
#define HEIGHT 720

void
cauri_dice_page_present (GtkWidget *parent,
                         CauriHost *host,
                         CauriHistory *history,
                         GSettings *settings,
                         CauriPlayFunc play,
                         gpointer data)
{
  g_autoptr (GtkBuilder) builder = NULL;
  const char *title = _ ("Fair Dice");
  GtkWidget *header, *content;

  g_type_ensure (CAURI_TYPE_SEED_PAGE);
  g_type_ensure (CAURI_TYPE_THROWS_PAGE);
  builder = gtk_builder_new_from_resource ("/cauri/ui/dialogs/dice-page/cauri-dice-page.ui");

  cauri_throws_page_follow (CAURI_THROWS_PAGE (gtk_builder_get_object (builder, "throws")), host,
                            history, settings);
  cauri_seed_page_follow (CAURI_SEED_PAGE (gtk_builder_get_object (builder, "seed")), host,
                          settings, play, data);

  header = GTK_WIDGET (gtk_builder_get_object (builder, "header"));
  content = GTK_WIDGET (gtk_builder_get_object (builder, "content"));
  cauri_compat_present (parent, cauri_compat_dialog_new (title, header, content, WIDTH, HEIGHT));
}
