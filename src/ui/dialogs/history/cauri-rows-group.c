/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "cauri-rows-group.h"

/* In characters. Only what is longer, such as a name, is wrapped. */
#define LONGEST_FIGURE 9

struct _CauriRowsGroup
{
  AdwPreferencesGroup parent_instance;

  GPtrArray *rows;
};

G_DEFINE_FINAL_TYPE (CauriRowsGroup, cauri_rows_group, ADW_TYPE_PREFERENCES_GROUP)

static void
cauri_rows_group_finalize (GObject *object)
{
  g_ptr_array_unref (CAURI_ROWS_GROUP (object)->rows);

  G_OBJECT_CLASS (cauri_rows_group_parent_class)->finalize (object);
}

static void
cauri_rows_group_class_init (CauriRowsGroupClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = cauri_rows_group_finalize;
}

static void
cauri_rows_group_init (CauriRowsGroup *self)
{
  self->rows = g_ptr_array_new ();
  cauri_rows_group_clear (self);
}

void
cauri_rows_group_clear (CauriRowsGroup *self)
{
  for (guint i = 0; i < self->rows->len; i++)
    adw_preferences_group_remove (ADW_PREFERENCES_GROUP (self), self->rows->pdata[i]);

  g_ptr_array_set_size (self->rows, 0);
  gtk_widget_set_visible (GTK_WIDGET (self), FALSE);
}

void
cauri_rows_group_add (CauriRowsGroup *self, GtkWidget *row)
{
  g_ptr_array_add (self->rows, row);
  adw_preferences_group_add (ADW_PREFERENCES_GROUP (self), row);
  gtk_widget_set_visible (GTK_WIDGET (self), TRUE);
}

void
cauri_rows_group_add_fact (CauriRowsGroup *self,
                           const char *title,
                           const char *subtitle,
                           const char *value)
{
  AdwActionRow *row = g_object_new (ADW_TYPE_ACTION_ROW, "use-markup", FALSE, NULL);
  gboolean is_long = g_utf8_strlen (value, -1) > LONGEST_FIGURE;
  GtkWidget *label = g_object_new (GTK_TYPE_LABEL, "label", value, "wrap", is_long, "wrap-mode",
                                   PANGO_WRAP_WORD_CHAR, "width-chars",
                                   is_long ? LONGEST_FIGURE : -1, "xalign", 1.0, NULL);
  g_autofree char *spoken = g_strjoin (". ", value, subtitle, NULL);

  adw_preferences_row_set_title (ADW_PREFERENCES_ROW (row), title);
  adw_action_row_set_subtitle (row, subtitle != NULL ? subtitle : "");
  gtk_widget_add_css_class (label, "heading");
  adw_action_row_add_suffix (row, label);
  gtk_accessible_update_property (GTK_ACCESSIBLE (row), GTK_ACCESSIBLE_PROPERTY_DESCRIPTION, spoken,
                                  -1);
  cauri_rows_group_add (self, GTK_WIDGET (row));
}
