/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "cauri-log-view.h"

#include "table/cauri-log.h"
#include "ui/draw/cauri-badge.h"

/* Lines are made into widgets in batches, and so never if a fast game has dropped them by then. */
#define BATCH_MS 30
#define MOST_ROWS 120

struct _CauriLogView
{
  AdwBin parent_instance;

  CauriTable *table;
  GListModel *log;
  GPtrArray *shown; /* the entries of the rows */
  gboolean follows;
  guint batch_id;
  guint scroll_id;

  GtkAdjustment *adjustment;
  GtkBox *rows;
};

G_DEFINE_FINAL_TYPE (CauriLogView, cauri_log_view, ADW_TYPE_BIN)

static GtkWidget *
create_row (CauriLogView *self, CauriLogEntry *entry)
{
  CauriSeat seat = cauri_log_entry_get_seat (entry);
  GtkWidget *row = gtk_box_new (GTK_ORIENTATION_HORIZONTAL, 8);
  /* Without a width, GTK finds the least one by breaking the line at every character. */
  GtkWidget *label =
    g_object_new (GTK_TYPE_LABEL, "label", cauri_log_entry_get_text (entry), "xalign", 0.0, "wrap",
                  TRUE, "wrap-mode", PANGO_WRAP_WORD_CHAR, "width-chars", 16, NULL);

  if (seat != CAURI_NO_SEAT)
    {
      GtkWidget *badge = cauri_badge_new ();

      cauri_badge_set_hue (CAURI_BADGE (badge),
                           cauri_rules_get_hue (cauri_table_get_rules (self->table), seat));
      gtk_widget_set_valign (badge, GTK_ALIGN_START);
      gtk_box_append (GTK_BOX (row), badge);
    }

  if (cauri_log_entry_is_notable (entry))
    gtk_widget_add_css_class (label, "notable");

  gtk_box_append (GTK_BOX (row), label);

  return row;
}

static gboolean
catch_up_cb (gpointer data)
{
  CauriLogView *self = data;
  guint n_entries = g_list_model_get_n_items (self->log);
  guint first = n_entries > MOST_ROWS ? n_entries - MOST_ROWS : 0;
  g_autoptr (CauriLogEntry) oldest = g_list_model_get_item (self->log, first);

  while (self->shown->len > 0 && self->shown->pdata[0] != oldest)
    {
      gtk_box_remove (self->rows, gtk_widget_get_first_child (GTK_WIDGET (self->rows)));
      g_ptr_array_remove_index (self->shown, 0);
    }

  for (guint i = first + self->shown->len; i < n_entries; i++)
    {
      CauriLogEntry *entry = g_list_model_get_item (self->log, i);

      gtk_box_append (self->rows, create_row (self, entry));
      g_ptr_array_add (self->shown, entry);
    }

  self->batch_id = 0;

  return G_SOURCE_REMOVE;
}

static void
queue_catch_up (CauriLogView *self)
{
  if (self->batch_id == 0)
    self->batch_id =
      g_timeout_add_full (G_PRIORITY_DEFAULT_IDLE, BATCH_MS, catch_up_cb, self, NULL);
}

static gboolean
scroll_to_end_cb (gpointer data)
{
  CauriLogView *self = data;

  gtk_adjustment_set_value (self->adjustment, gtk_adjustment_get_upper (self->adjustment));
  self->scroll_id = 0;

  return G_SOURCE_REMOVE;
}

/* The range changes during layout, when the view cannot be scrolled. */
static void
range_changed_cb (CauriLogView *self)
{
  if (self->follows && self->scroll_id == 0)
    self->scroll_id = g_idle_add_full (G_PRIORITY_HIGH_IDLE, scroll_to_end_cb, self, NULL);
}

static void
scrolled_cb (CauriLogView *self)
{
  double end =
    gtk_adjustment_get_upper (self->adjustment) - gtk_adjustment_get_page_size (self->adjustment);

  self->follows = self->scroll_id != 0 || gtk_adjustment_get_value (self->adjustment) >= end - 1;
}

static void
cauri_log_view_dispose (GObject *object)
{
  CauriLogView *self = CAURI_LOG_VIEW (object);

  gtk_widget_dispose_template (GTK_WIDGET (self), CAURI_TYPE_LOG_VIEW);
  g_clear_handle_id (&self->batch_id, g_source_remove);
  g_clear_handle_id (&self->scroll_id, g_source_remove);
  g_clear_object (&self->log);
  g_clear_pointer (&self->shown, g_ptr_array_unref);

  G_OBJECT_CLASS (cauri_log_view_parent_class)->dispose (object);
}

static void
cauri_log_view_class_init (CauriLogViewClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = cauri_log_view_dispose;

  g_signal_new ("pointed", CAURI_TYPE_LOG_VIEW, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE,
                1, G_TYPE_POINTER);

  gtk_widget_class_set_css_name (widget_class, "log");
  gtk_widget_class_set_template_from_resource (widget_class, "/cauri/ui/panel/cauri-log-view.ui");
  gtk_widget_class_bind_template_child (widget_class, CauriLogView, adjustment);
  gtk_widget_class_bind_template_child (widget_class, CauriLogView, rows);
  gtk_widget_class_bind_template_callback (widget_class, range_changed_cb);
  gtk_widget_class_bind_template_callback (widget_class, scrolled_cb);
}

static void
cauri_log_view_init (CauriLogView *self)
{
  self->follows = TRUE;
  self->shown = g_ptr_array_new_with_free_func (g_object_unref);
  gtk_widget_init_template (GTK_WIDGET (self));
}

GtkWidget *
cauri_log_view_new (CauriTable *table)
{
  CauriLogView *self = g_object_new (CAURI_TYPE_LOG_VIEW, NULL);

  self->table = table;
  self->log = cauri_log_new (table);
  g_signal_connect_object (self->log, "items-changed", G_CALLBACK (queue_catch_up), self,
                           G_CONNECT_SWAPPED);
  queue_catch_up (self);

  return GTK_WIDGET (self);
}
