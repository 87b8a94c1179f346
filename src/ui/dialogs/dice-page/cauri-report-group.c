/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "cauri-report-group.h"

#include <glib/gi18n.h>

#include "cauri-thrower-row.h"
#include "ui/widgets/cauri-widgets.h"
#include "words/cauri-words.h"

#define FEW_THROWS 100

struct _CauriReportGroup
{
  AdwPreferencesGroup parent_instance;

  AdwActionRow *verdict;
  GtkImage *icon;

  GPtrArray *rows;
};

G_DEFINE_FINAL_TYPE (CauriReportGroup, cauri_report_group, ADW_TYPE_PREFERENCES_GROUP)

static void
cauri_report_group_finalize (GObject *object)
{
  g_ptr_array_unref (CAURI_REPORT_GROUP (object)->rows);

  G_OBJECT_CLASS (cauri_report_group_parent_class)->finalize (object);
}

static void
cauri_report_group_class_init (CauriReportGroupClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = cauri_report_group_finalize;

  gtk_widget_class_set_template_from_resource (widget_class,
                                               "/cauri/ui/dialogs/dice-page/cauri-report-group.ui");
  gtk_widget_class_bind_template_child (widget_class, CauriReportGroup, verdict);
  gtk_widget_class_bind_template_child (widget_class, CauriReportGroup, icon);
}

static void
cauri_report_group_init (CauriReportGroup *self)
{
  self->rows = g_ptr_array_new ();
  gtk_widget_init_template (GTK_WIDGET (self));
}

static void
say (
  CauriReportGroup *self, const char *icon, const char *style, const char *title, const char *text)
{
  gtk_image_set_from_icon_name (self->icon, icon);
  gtk_widget_set_css_classes (GTK_WIDGET (self->icon), (const char *[]){ style, NULL });
  adw_preferences_row_set_title (ADW_PREFERENCES_ROW (self->verdict), title);
  cauri_row_set_subtitle (self->verdict, text);
}

static void
say_unusual (CauriReportGroup *self, const CauriThrower *thrower, gboolean by_seat)
{
  g_autofree char *name = cauri_thrower_dup_name (thrower, by_seat);
  g_autofree char *face = cauri_thrower_dup_face (thrower, thrower->unusual_face);
  g_autofree char *finding = cauri_words_dup_said_of (name, face);
  g_autofree char *odds = g_strdup_printf (
    _ ("Fair throws do this too, but less than 1 time in %d."), CAURI_FAIRNESS_ODDS);
  g_autofree char *text = g_strconcat (finding, " ", odds, NULL);

  say (self, "dialog-warning-symbolic", "warning", _ ("These throws are unusual"), text);
}

static gboolean
are_few (const GArray *report)
{
  for (guint i = 0; i < report->len; i++)
    if (g_array_index (report, CauriThrower, i).n_throws >= FEW_THROWS)
      return FALSE;

  return TRUE;
}

static void
show_verdict (CauriReportGroup *self, const GArray *report, gboolean by_seat)
{
  const CauriThrower *unusual = cauri_fairness_find_unusual (report);

  if (unusual != NULL)
    say_unusual (self, unusual, by_seat);
  else if (report->len > 0)
    say (self, "object-select-symbolic", "success", _ ("Nothing unusual"),
         are_few (report)
           ? _ ("But these are few throws, in which only a heavily loaded die would show.")
           : _ ("Every count is within the range that fair throws give."));
  else
    say (self, "dialog-information-symbolic", "dim-label", _ ("No throws to count"),
         _ ("Each player’s throws will be shown here."));
}

void
cauri_report_group_set (CauriReportGroup *self, const GArray *report, gboolean by_seat)
{
  AdwPreferencesGroup *group = ADW_PREFERENCES_GROUP (self);

  show_verdict (self, report, by_seat);

  while (self->rows->len > report->len)
    adw_preferences_group_remove (group, g_ptr_array_steal_index (self->rows, self->rows->len - 1));

  for (guint i = 0; i < report->len; i++)
    {
      if (i == self->rows->len)
        {
          g_ptr_array_add (self->rows, g_object_new (CAURI_TYPE_THROWER_ROW, NULL));
          adw_preferences_group_add (group, self->rows->pdata[i]);
        }

      cauri_thrower_row_set (self->rows->pdata[i], &g_array_index (report, CauriThrower, i),
                             by_seat);
    }
}

void
cauri_report_group_say_left_out (CauriReportGroup *self)
{
  say (
    self, "dialog-information-symbolic", "dim-label", _ ("These throws are left out"),
    _ (
      "After an undo, or with the seed revealed, the dice to come are known and can be steered to another player. The Seed tab still checks every throw."));
}

void
cauri_report_group_say_of_cards (CauriReportGroup *self, gboolean could_be_known)
{
  if (could_be_known)
    say (
      self, "dialog-information-symbolic", "dim-label", _ ("These cards could be known"),
      _ (
        "After an undo, or with the seed chosen or revealed, the cards to come are no secret. The Seed tab still checks every deal."));
  else
    say (
      self, "object-select-symbolic", "success", _ ("The cards are dealt by chance"),
      _ (
        "Nobody chooses them, and computer players see only their own. The Seed tab shows how to check this."));
}
