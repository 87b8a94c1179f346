/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "cauri-games-page.h"

#include <glib/gi18n.h>

#include "cauri-game-row.h"
#include "record/cauri-secrecy.h"
#include "ui/dialogs/review/cauri-review-dialog.h"
#include "ui/widgets/cauri-dialog.h"

#define GAMES_AT_A_TIME 30

struct _CauriGamesPage
{
  AdwPreferencesPage parent_instance;

  GtkWidget *outsider;
  GtkListBox *list;
  GtkWidget *more;

  CauriHistory *history;
  guint n_wanted;
  GCancellable *opening;
  gboolean for_review;
  CauriRecord *to_review; /* once that is confirmed */
  CauriSummary to_remove; /* likewise */
  CauriPlayFunc play;
  gpointer play_data;
};

G_DEFINE_FINAL_TYPE (CauriGamesPage, cauri_games_page, ADW_TYPE_PREFERENCES_PAGE)

static void
close_and_play (CauriRecord *record, gpointer data)
{
  g_autoptr (CauriGamesPage) self = g_object_ref (data);

  cauri_compat_close_dialog (GTK_WIDGET (self));
  self->play (record, self->play_data);
}

static void
review (gpointer data)
{
  CauriGamesPage *self = data;
  g_autoptr (CauriRecord) record = g_steal_pointer (&self->to_review);

  if (cauri_record_get_state (record)->phase != CAURI_PHASE_OVER)
    cauri_history_add_mark (self->history, record, CAURI_MARK_REVIEW);

  cauri_review_dialog_present (GTK_WIDGET (self), record, self->history, close_and_play, self);
}

/* Takes @record. */
static void
ask_to_review (CauriGamesPage *self, CauriRecord *record)
{
  const char *heading = _ ("Show a Hand?");
  const char *body = _ ("The game is unfinished, and its review shows one person’s cards.");

  g_clear_pointer (&self->to_review, cauri_record_free);
  self->to_review = record;

  if (cauri_history_is_sealed (self->history, record))
    cauri_dialog_alert (GTK_WIDGET (self), _ ("Not Before the End"),
                        _ ("A game with guests can be reviewed once it is over."));
  else if (cauri_secrecy_review_uncovers (record, CAURI_NO_SEAT))
    cauri_dialog_confirm (GTK_WIDGET (self), heading, body, _ ("_Reveal"), FALSE, review, self);
  else
    review (self);
}

static void
opened_cb (GObject *source, GAsyncResult *result, gpointer data)
{
  g_autoptr (GError) error = NULL;
  g_autoptr (CauriRecord) record = cauri_history_open_finish (result, &error);
  CauriGamesPage *self = data;

  if (g_error_matches (error, G_IO_ERROR, G_IO_ERROR_CANCELLED))
    return;

  g_clear_object (&self->opening);
  if (record == NULL)
    {
      cauri_dialog_alert (GTK_WIDGET (self), _ ("Could Not Open the Game"), error->message);
      cauri_history_load (self->history);
    }
  else if (self->for_review)
    ask_to_review (self, g_steal_pointer (&record));
  else
    close_and_play (g_steal_pointer (&record), self);
}

static void
stop_opening (CauriGamesPage *self)
{
  g_cancellable_cancel (self->opening);
  g_clear_object (&self->opening);
}

static void
open_game (CauriGamesPage *self, CauriGameRow *row, gboolean for_review)
{
  stop_opening (self);
  self->opening = g_cancellable_new ();
  self->for_review = for_review;
  cauri_history_open_async (self->history, cauri_game_row_get_game (row), self->opening, opened_cb,
                            self);
}

static void
open_cb (CauriGameRow *row, CauriGamesPage *self)
{
  open_game (self, row, FALSE);
}

static void
review_cb (CauriGameRow *row, CauriGamesPage *self)
{
  open_game (self, row, TRUE);
}

static void
remove_game (gpointer data)
{
  CauriGamesPage *self = data;

  cauri_history_remove (self->history, &self->to_remove);
}

static void
remove_cb (CauriGameRow *row, CauriGamesPage *self)
{
  self->to_remove = *cauri_game_row_get_game (row);
  cauri_dialog_confirm (GTK_WIDGET (self), _ ("Remove This Game?"),
                        _ ("It will be deleted for good, and will not count in the statistics."),
                        _ ("_Remove"), TRUE, remove_game, self);
}

static void
add_cb (CauriGamesPage *self)
{
  cauri_history_add (self->history);
}

static CauriGameRow *
get_row (CauriGamesPage *self, guint index)
{
  return (CauriGameRow *) gtk_list_box_get_row_at_index (self->list, (int) index);
}

static gboolean
shows (CauriGameRow *row, const CauriSummary *game)
{
  const CauriSummary *shown = cauri_game_row_get_game (row);

  return cauri_line_equal (&shown->line, &game->line) && shown->time == game->time &&
         shown->counts == game->counts && shown->help == game->help;
}

/* Rows that are still right stay, and with them the focus. */
static void
refresh (CauriGamesPage *self)
{
  const GArray *games = cauri_history_get_games (self->history);
  guint n_rows = games != NULL ? MIN (games->len, self->n_wanted) : 0;

  for (guint i = 0; i < n_rows; i++)
    {
      const CauriSummary *game = &g_array_index (games, CauriSummary, i);
      GtkWidget *row;

      while (get_row (self, i) != NULL && !shows (get_row (self, i), game) &&
             cauri_game_row_get_game (get_row (self, i))->time >= game->time)
        gtk_list_box_remove (self->list, GTK_WIDGET (get_row (self, i)));

      if (get_row (self, i) != NULL && shows (get_row (self, i), game))
        continue;

      row = cauri_game_row_new (game);
      g_signal_connect (row, "open", G_CALLBACK (open_cb), self);
      g_signal_connect (row, "review", G_CALLBACK (review_cb), self);
      g_signal_connect (row, "remove", G_CALLBACK (remove_cb), self);
      gtk_list_box_insert (self->list, row, (int) i);
    }

  while (get_row (self, n_rows) != NULL)
    gtk_list_box_remove (self->list, GTK_WIDGET (get_row (self, n_rows)));

  gtk_widget_set_visible (self->outsider, cauri_history_can_add (self->history));
  gtk_widget_set_visible (GTK_WIDGET (self->list), n_rows > 0);
  gtk_widget_set_visible (self->more, games != NULL && games->len > n_rows);
}

static void
more_cb (CauriGamesPage *self)
{
  /* The button is about to move far down, or to go. */
  gtk_widget_grab_focus (GTK_WIDGET (get_row (self, self->n_wanted - 1)));
  self->n_wanted += GAMES_AT_A_TIME;
  refresh (self);
}

static void
cauri_games_page_unmap (GtkWidget *widget)
{
  stop_opening (CAURI_GAMES_PAGE (widget));

  GTK_WIDGET_CLASS (cauri_games_page_parent_class)->unmap (widget);
}

static void
cauri_games_page_dispose (GObject *object)
{
  CauriGamesPage *self = CAURI_GAMES_PAGE (object);

  stop_opening (self);
  g_clear_pointer (&self->to_review, cauri_record_free);
  g_clear_object (&self->history);

  G_OBJECT_CLASS (cauri_games_page_parent_class)->dispose (object);
}

static void
cauri_games_page_class_init (CauriGamesPageClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = cauri_games_page_dispose;
  widget_class->unmap = cauri_games_page_unmap;

  gtk_widget_class_set_template_from_resource (widget_class,
                                               "/cauri/ui/dialogs/history/cauri-games-page.ui");
  gtk_widget_class_bind_template_child (widget_class, CauriGamesPage, list);
  gtk_widget_class_bind_template_child (widget_class, CauriGamesPage, more);
  gtk_widget_class_bind_template_child (widget_class, CauriGamesPage, outsider);
  gtk_widget_class_bind_template_callback (widget_class, add_cb);
  gtk_widget_class_bind_template_callback (widget_class, more_cb);
}

static void
cauri_games_page_init (CauriGamesPage *self)
{
  self->n_wanted = GAMES_AT_A_TIME;
  gtk_widget_init_template (GTK_WIDGET (self));
}

void
cauri_games_page_follow (CauriGamesPage *self,
                         CauriHistory *history,
                         CauriPlayFunc play,
                         gpointer data)
{
  self->history = g_object_ref (history);
  self->play = play;
  self->play_data = data;

  g_signal_connect_object (history, "changed", G_CALLBACK (refresh), self, G_CONNECT_SWAPPED);
  refresh (self);
}
