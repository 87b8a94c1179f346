/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "cauri-game-row.h"

#include <glib/gi18n.h>

#include "review/cauri-statistics.h"
#include "ui/widgets/cauri-widgets.h"

struct _CauriGameRow
{
  AdwActionRow parent_instance;

  GtkButton *review;
  GtkButton *remove;
  GtkButton *open;

  CauriSummary game;
};

G_DEFINE_FINAL_TYPE (CauriGameRow, cauri_game_row, ADW_TYPE_ACTION_ROW)

static void
open_cb (CauriGameRow *self)
{
  g_signal_emit_by_name (self, "open");
}

static void
review_cb (CauriGameRow *self)
{
  g_signal_emit_by_name (self, "review");
}

static void
remove_cb (CauriGameRow *self)
{
  g_signal_emit_by_name (self, "remove");
}

static void
cauri_game_row_class_init (CauriGameRowClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  g_signal_new ("open", CAURI_TYPE_GAME_ROW, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE,
                0);
  g_signal_new ("review", CAURI_TYPE_GAME_ROW, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE,
                0);
  g_signal_new ("remove", CAURI_TYPE_GAME_ROW, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE,
                0);

  gtk_widget_class_set_template_from_resource (widget_class,
                                               "/cauri/ui/dialogs/history/cauri-game-row.ui");
  gtk_widget_class_bind_template_child (widget_class, CauriGameRow, review);
  gtk_widget_class_bind_template_child (widget_class, CauriGameRow, open);
  gtk_widget_class_bind_template_child (widget_class, CauriGameRow, remove);
  gtk_widget_class_bind_template_callback (widget_class, remove_cb);
  gtk_widget_class_bind_template_callback (widget_class, open_cb);
  gtk_widget_class_bind_template_callback (widget_class, review_cb);
}

static void
cauri_game_row_init (CauriGameRow *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}

/* The labels of those who played @seats, each once. */
static char *
dup_names (const CauriSummary *game, unsigned seats)
{
  g_autoptr (GPtrArray) labels = g_ptr_array_new_null_terminated (1, NULL, TRUE);

  for (CauriSeat seat = 0; seat < game->n_seats; seat++)
    {
      CauriPerson person = cauri_person_at (game, seat);
      const char *label = cauri_person_get_label (&person);

      if (seats & 1U << seat &&
          !g_ptr_array_find_with_equal_func (labels, label, g_str_equal, NULL))
        g_ptr_array_add (labels, (gpointer) label);
    }

  return g_strjoinv (", ", (char **) labels->pdata);
}

static char *
dup_result (const CauriSummary *game)
{
  unsigned people = cauri_summary_get_people (game);
  g_autofree char *winners = dup_names (game, game->winners);

  if (!game->line.finished)
    return g_strdup (C_ ("game", "Unfinished"));

  if (__builtin_popcount (people) == 1)
    return g_strdup (game->winners & people ? C_ ("game", "Won") : C_ ("game", "Lost"));

  /* Translators: %s is the name of a player, or those of a team. */
  return g_strdup_printf (_ ("First place: %s"), winners);
}

static char *
dup_table (const CauriSummary *game)
{
  g_autofree char *names = dup_names (game, G_MAXUINT);
  GString *text = g_string_new (NULL);

  g_string_append_printf (text, ngettext ("%d player", "%d players", game->n_seats), game->n_seats);
  g_string_append_printf (text, " · %s", names);

  return g_string_free (text, FALSE);
}

static char *
dup_marks (CauriHelp help)
{
  g_autofree char *list = cauri_help_dup_words (help);

  /* Translators: %s lists the help taken in a game, such as “undo, hints”. */
  return g_strdup_printf (_ ("Marked: %s"), list);
}

static char *
dup_details (const CauriSummary *game)
{
  g_autoptr (GDateTime) time = g_date_time_new_from_unix_local (game->time);
  /* Translators: a date and time, as for g_date_time_format(): “7 Mar 2027, 18:45”. */
  /* xgettext:no-c-format */
  g_autofree char *date = g_date_time_format (time, _ ("%-d %b %Y, %H:%M"));
  g_autofree char *table = dup_table (game);
  g_autofree char *marks = dup_marks (game->help);
  /* Translators: how far an unfinished game has gone. */
  g_autofree char *length = g_strdup_printf (
    ngettext ("%u throw or move", "%u throws and moves", game->line.n_steps), game->line.n_steps);
  GString *text = g_string_new (date);

  g_string_append_printf (text, "\n%s", table);
  if (!game->line.finished)
    g_string_append_printf (text, " · %s", length);
  if (game->help != 0)
    g_string_append_printf (text, "\n%s", marks);
  if (game->line.finished && !game->counts)
    g_string_append_printf (text, "\n%s", _ ("Another ending, not counted again"));

  return g_string_free (text, FALSE);
}

GtkWidget *
cauri_game_row_new (const CauriSummary *game)
{
  CauriGameRow *self = g_object_new (CAURI_TYPE_GAME_ROW, NULL);
  const char *verb = game->line.finished ? C_ ("history", "Open") : C_ ("history", "Resume");
  g_autofree char *result = dup_result (game);
  g_autofree char *title =
    g_strdup_printf ("%s · %s", _ (cauri_preset_get_name (game->preset, game->n_seats)), result);
  g_autofree char *details = dup_details (game);

  self->game = *game;
  adw_preferences_row_set_title (ADW_PREFERENCES_ROW (self), title);
  cauri_row_set_subtitle (ADW_ACTION_ROW (self), details);

  gtk_button_set_icon_name (self->open, game->line.finished ? "go-next-symbolic"
                                                            : "media-playback-start-symbolic");
  gtk_widget_set_tooltip_text (GTK_WIDGET (self->open), verb);
  /* The row has lent the button its own title. */
  gtk_accessible_reset_relation (GTK_ACCESSIBLE (self->open), GTK_ACCESSIBLE_RELATION_LABELLED_BY);
  gtk_accessible_update_property (GTK_ACCESSIBLE (self->open), GTK_ACCESSIBLE_PROPERTY_LABEL, verb,
                                  GTK_ACCESSIBLE_PROPERTY_DESCRIPTION, title, -1);
  gtk_accessible_update_property (GTK_ACCESSIBLE (self->review),
                                  GTK_ACCESSIBLE_PROPERTY_DESCRIPTION, title, -1);
  gtk_accessible_update_property (GTK_ACCESSIBLE (self->remove),
                                  GTK_ACCESSIBLE_PROPERTY_DESCRIPTION, title, -1);

  return GTK_WIDGET (self);
}

const CauriSummary *
cauri_game_row_get_game (CauriGameRow *self)
{
  return &self->game;
}
