/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "cauri-statistics-page.h"

#include <glib/gi18n.h>

#include "cauri-errors-group.h"
#include "cauri-wins-row.h"

/* The games that a row counts. */
typedef struct
{
  CauriWinsRow *row;
  const CauriPreset *preset;
  const CauriPlayer *opponent;
} Selection;

struct _CauriStatisticsPage
{
  AdwPreferencesPage parent_instance;

  CauriWinsRow *total;
  GtkWidget *none;
  CauriErrorsGroup *errors;
  AdwPreferencesGroup *by_game;
  AdwPreferencesGroup *by_opponent;

  GArray *selections;
};

G_DEFINE_FINAL_TYPE (CauriStatisticsPage, cauri_statistics_page, ADW_TYPE_PREFERENCES_PAGE)

static void
refresh (CauriStatisticsPage *self, CauriHistory *history)
{
  const GArray *games = cauri_history_get_games (history);
  CauriWins total;

  if (games == NULL)
    return;

  total = cauri_statistics_count_wins (games, NULL, NULL);
  cauri_wins_row_set (self->total, total);
  gtk_widget_set_visible (self->none, total.played == 0);
  gtk_widget_set_visible (GTK_WIDGET (self->by_game), total.played > 0);
  gtk_widget_set_visible (GTK_WIDGET (self->by_opponent), total.played > 0);

  for (guint i = 0; i < self->selections->len; i++)
    {
      const Selection *selection = &g_array_index (self->selections, Selection, i);

      cauri_wins_row_set (selection->row, cauri_statistics_count_wins (games, selection->preset,
                                                                       selection->opponent));
    }
}

static void
add_row (CauriStatisticsPage *self,
         AdwPreferencesGroup *group,
         const char *title,
         Selection selection)
{
  selection.row = g_object_new (CAURI_TYPE_WINS_ROW, NULL);
  adw_preferences_row_set_title (ADW_PREFERENCES_ROW (selection.row), title);
  adw_preferences_group_add (group, GTK_WIDGET (selection.row));
  g_array_append_val (self->selections, selection);
}

static void
cauri_statistics_page_finalize (GObject *object)
{
  g_array_unref (CAURI_STATISTICS_PAGE (object)->selections);

  G_OBJECT_CLASS (cauri_statistics_page_parent_class)->finalize (object);
}

static void
cauri_statistics_page_class_init (CauriStatisticsPageClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = cauri_statistics_page_finalize;

  g_type_ensure (CAURI_TYPE_ERRORS_GROUP);
  g_type_ensure (CAURI_TYPE_WINS_ROW);
  gtk_widget_class_set_template_from_resource (
    widget_class, "/cauri/ui/dialogs/history/cauri-statistics-page.ui");
  gtk_widget_class_bind_template_child (widget_class, CauriStatisticsPage, total);
  gtk_widget_class_bind_template_child (widget_class, CauriStatisticsPage, none);
  gtk_widget_class_bind_template_child (widget_class, CauriStatisticsPage, errors);
  gtk_widget_class_bind_template_child (widget_class, CauriStatisticsPage, by_game);
  gtk_widget_class_bind_template_child (widget_class, CauriStatisticsPage, by_opponent);
}

static void
cauri_statistics_page_init (CauriStatisticsPage *self)
{
  self->selections = g_array_new (FALSE, FALSE, sizeof (Selection));
  gtk_widget_init_template (GTK_WIDGET (self));

  for (int i = 0; cauri_preset_nth (i) != NULL; i++)
    add_row (self, self->by_game, _ (cauri_preset_nth (i)->name),
             (Selection){ .preset = cauri_preset_nth (i) });

  for (int i = 0; cauri_player_nth (i) != NULL; i++)
    add_row (self, self->by_opponent, cauri_player_get_label (cauri_player_nth (i)),
             (Selection){ .opponent = cauri_player_nth (i) });
}

void
cauri_statistics_page_follow (CauriStatisticsPage *self, CauriHistory *history)
{
  g_signal_connect_object (history, "changed", G_CALLBACK (refresh), self, G_CONNECT_SWAPPED);
  cauri_errors_group_follow (self->errors, history);
  refresh (self, history);
}
