/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "cauri-history-dialog.h"

#include <glib/gi18n.h>

#include "cauri-games-page.h"
#include "cauri-statistics-page.h"
#include "ui/widgets/cauri-dialog.h"
#include "ui/widgets/cauri-widgets.h"

#define WIDTH 560
#define HEIGHT 720

#define CAURI_TYPE_HISTORY_DIALOG (cauri_history_dialog_get_type ())
G_DECLARE_FINAL_TYPE (CauriHistoryDialog, cauri_history_dialog, CAURI, HISTORY_DIALOG, AdwBin)

/* The dialog's content. */
struct _CauriHistoryDialog
{
  AdwBin parent_instance;

  GtkStack *states;
  CauriGamesPage *games;
  CauriStatisticsPage *statistics;
  AdwHeaderBar *header;
  GtkWidget *clear;
  GtkWidget *switcher;

  CauriHistory *history;
};

G_DEFINE_FINAL_TYPE (CauriHistoryDialog, cauri_history_dialog, ADW_TYPE_BIN)

static void
refresh (CauriHistoryDialog *self)
{
  const GArray *games = cauri_history_get_games (self->history);
  gboolean is_full = games != NULL && (games->len > 0 || cauri_history_can_add (self->history));
  g_autofree char *trouble = NULL;

  /* It has been closed. */
  if (gtk_widget_get_root (GTK_WIDGET (self)) == NULL)
    return;

  gtk_stack_set_visible_child_name (self->states, is_full         ? "full"
                                                  : games != NULL ? "empty"
                                                                  : "loading");
  adw_header_bar_set_title_widget (self->header, is_full ? self->switcher : NULL);
  gtk_widget_set_visible (self->clear, cauri_history_can_clear (self->history));

  trouble = cauri_history_take_trouble (self->history);
  if (trouble != NULL)
    cauri_dialog_alert (GTK_WIDGET (self), _ ("A Problem with the History"), trouble);
}

static void
clear (gpointer data)
{
  cauri_history_clear (CAURI_HISTORY_DIALOG (data)->history);
}

static void
clear_cb (CauriHistoryDialog *self)
{
  cauri_dialog_confirm (
    GTK_WIDGET (self), _ ("Clear the History?"),
    _ (
      "All its games, finished or not, the statistics and any files that were set aside as unreadable will be deleted for good. The game on the board stays."),
    _ ("C_lear"), TRUE, clear, self);
}

static void
cauri_history_dialog_finalize (GObject *object)
{
  g_clear_object (&CAURI_HISTORY_DIALOG (object)->history);

  G_OBJECT_CLASS (cauri_history_dialog_parent_class)->finalize (object);
}

static void
cauri_history_dialog_class_init (CauriHistoryDialogClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = cauri_history_dialog_finalize;

  g_type_ensure (CAURI_TYPE_GAMES_PAGE);
  g_type_ensure (CAURI_TYPE_STATISTICS_PAGE);
  gtk_widget_class_set_template_from_resource (widget_class,
                                               "/cauri/ui/dialogs/history/cauri-history-dialog.ui");
  gtk_widget_class_bind_template_child (widget_class, CauriHistoryDialog, states);
  gtk_widget_class_bind_template_child (widget_class, CauriHistoryDialog, games);
  gtk_widget_class_bind_template_child (widget_class, CauriHistoryDialog, statistics);
  gtk_widget_class_bind_template_child (widget_class, CauriHistoryDialog, header);
  gtk_widget_class_bind_template_child (widget_class, CauriHistoryDialog, clear);
  gtk_widget_class_bind_template_child (widget_class, CauriHistoryDialog, switcher);
  gtk_widget_class_bind_template_callback (widget_class, clear_cb);
}

static void
cauri_history_dialog_init (CauriHistoryDialog *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  cauri_stack_switcher_narrow (self->switcher);
}

void
cauri_history_dialog_present (GtkWidget *parent,
                              CauriHistory *history,
                              CauriPlayFunc play,
                              gpointer data)
{
  CauriHistoryDialog *self = g_object_new (CAURI_TYPE_HISTORY_DIALOG, NULL);

  self->history = g_object_ref (history);
  cauri_games_page_follow (self->games, history, play, data);
  cauri_statistics_page_follow (self->statistics, history);
  g_signal_connect_object (history, "changed", G_CALLBACK (refresh), self, G_CONNECT_SWAPPED);

  cauri_compat_present (parent, cauri_compat_dialog_new (_ ("History"), GTK_WIDGET (self->header),
                                                         GTK_WIDGET (self), WIDTH, HEIGHT));
  refresh (self);
  cauri_history_load (history);
}
