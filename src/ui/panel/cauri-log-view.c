/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "cauri-log-view.h"

#include "cauri-log-row.h"

struct _CauriLogView
{
  AdwBin parent_instance;

  CauriTable *table;
  GListModel *log;
  CauriLogEntry *pointed;
  gboolean has_pointer;
  graphene_point_t pointer; /* on the window */
  guint scroll_id;

  GtkAdjustment *adjustment;
  GtkListBox *rows;
};

G_DEFINE_FINAL_TYPE (CauriLogView, cauri_log_view, ADW_TYPE_BIN)

static guint pointed_signal;

/* @row may be NULL. */
static void
point_at (CauriLogView *self, GtkListBoxRow *row)
{
  g_autoptr (CauriLogEntry) entry =
    row != NULL ? g_list_model_get_item (self->log, gtk_list_box_row_get_index (row)) : NULL;

  if (g_set_object (&self->pointed, entry))
    g_signal_emit (self, pointed_signal, 0,
                   entry != NULL ? cauri_log_entry_get_events (entry) : NULL);
}

static void
point_at_focus (CauriLogView *self)
{
  GtkWidget *row = gtk_widget_get_focus_child (GTK_WIDGET (self->rows));

  point_at (self, row != NULL && gtk_widget_is_focus (row) ? GTK_LIST_BOX_ROW (row) : NULL);
}

/* GTK also tells of motion when the log slides under a pointer that rests. */
static void
pointer_moved_cb (CauriLogView *self, double x, double y)
{
  graphene_point_t before = self->pointer;

  if (gtk_widget_compute_point (GTK_WIDGET (self->rows),
                                GTK_WIDGET (gtk_widget_get_root (GTK_WIDGET (self))),
                                &GRAPHENE_POINT_INIT ((float) x, (float) y), &self->pointer) &&
      self->has_pointer && !graphene_point_near (&before, &self->pointer, 0.5F))
    point_at (self, gtk_list_box_get_row_at_y (self->rows, (int) y));

  self->has_pointer = TRUE;
}

static void
pointer_left_cb (CauriLogView *self)
{
  self->has_pointer = FALSE;
  point_at_focus (self);
}

static void
focus_changed_cb (CauriLogView *self, GParamSpec *pspec, GtkListBoxRow *row)
{
  point_at (self, gtk_widget_has_focus (GTK_WIDGET (row)) ? row : NULL);
}

/* The entry that was pointed at may be gone, and with it its game. */
static void
entries_changed_cb (CauriLogView *self)
{
  for (guint i = 0; i < g_list_model_get_n_items (self->log); i++)
    {
      g_autoptr (CauriLogEntry) entry = g_list_model_get_item (self->log, i);

      if (entry == self->pointed)
        return;
    }

  point_at (self, NULL);
}

static GtkWidget *
create_row (gpointer entry, gpointer data)
{
  CauriLogView *self = data;
  GtkWidget *row = cauri_log_row_new (entry, cauri_table_get_rules (self->table));

  g_signal_connect_object (row, "notify::has-focus", G_CALLBACK (focus_changed_cb), self,
                           G_CONNECT_SWAPPED);

  return row;
}

static gboolean
scroll_to_end_cb (gpointer data)
{
  CauriLogView *self = data;

  gtk_adjustment_set_value (self->adjustment, gtk_adjustment_get_upper (self->adjustment));
  self->scroll_id = 0;

  return G_SOURCE_REMOVE;
}

/* The log follows the game unless it is being read. The range changes during layout,
 * when the view cannot be scrolled. */
static void
range_changed_cb (CauriLogView *self)
{
  if (self->pointed == NULL && self->scroll_id == 0)
    self->scroll_id = g_idle_add_full (G_PRIORITY_HIGH_IDLE, scroll_to_end_cb, self, NULL);
}

/* The log is one stop for Tab, at its newest entry. The arrows go through it. */
static gboolean
cauri_log_view_focus (GtkWidget *widget, GtkDirectionType direction)
{
  CauriLogView *self = CAURI_LOG_VIEW (widget);
  GtkWidget *newest = gtk_widget_get_last_child (GTK_WIDGET (self->rows));

  if (gtk_widget_get_focus_child (widget) == NULL)
    return newest != NULL && gtk_widget_grab_focus (newest);

  return (direction == GTK_DIR_UP || direction == GTK_DIR_DOWN) &&
         gtk_widget_child_focus (GTK_WIDGET (self->rows), direction);
}

static void
cauri_log_view_dispose (GObject *object)
{
  CauriLogView *self = CAURI_LOG_VIEW (object);

  gtk_widget_dispose_template (GTK_WIDGET (self), CAURI_TYPE_LOG_VIEW);
  g_clear_handle_id (&self->scroll_id, g_source_remove);
  g_clear_object (&self->log);
  g_clear_object (&self->pointed);
  g_clear_object (&self->table);

  G_OBJECT_CLASS (cauri_log_view_parent_class)->dispose (object);
}

static void
cauri_log_view_class_init (CauriLogViewClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = cauri_log_view_dispose;
  widget_class->focus = cauri_log_view_focus;

  pointed_signal = g_signal_new ("pointed", CAURI_TYPE_LOG_VIEW, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                                 NULL, G_TYPE_NONE, 1, G_TYPE_POINTER);

  gtk_widget_class_set_css_name (widget_class, "log");
  gtk_widget_class_set_template_from_resource (widget_class, "/cauri/ui/panel/cauri-log-view.ui");
  gtk_widget_class_bind_template_child (widget_class, CauriLogView, adjustment);
  gtk_widget_class_bind_template_child (widget_class, CauriLogView, rows);
  gtk_widget_class_bind_template_callback (widget_class, pointer_moved_cb);
  gtk_widget_class_bind_template_callback (widget_class, pointer_left_cb);
  gtk_widget_class_bind_template_callback (widget_class, range_changed_cb);
}

static void
cauri_log_view_init (CauriLogView *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}

GtkWidget *
cauri_log_view_new (CauriTable *table)
{
  CauriLogView *self = g_object_new (CAURI_TYPE_LOG_VIEW, NULL);

  self->table = g_object_ref (table);
  self->log = cauri_log_new (table);
  g_signal_connect_object (self->log, "items-changed", G_CALLBACK (entries_changed_cb), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (table, "stepped", G_CALLBACK (point_at_focus), self, G_CONNECT_SWAPPED);
  gtk_list_box_bind_model (self->rows, self->log, create_row, self, NULL);

  return GTK_WIDGET (self);
}
