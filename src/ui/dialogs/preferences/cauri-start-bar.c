/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "cauri-start-bar.h"

#include <glib/gi18n.h>

#include "ui/cauri-compat.h"

struct _CauriStartBar
{
  GtkBox parent_instance;

  GtkWidget *warning;
  GtkLabel *game;
  GtkLabel *details;

  CauriDraft *draft;
  CauriLengths *lengths;
};

G_DEFINE_FINAL_TYPE (CauriStartBar, cauri_start_bar, GTK_TYPE_BOX)

static gboolean
announce_warning_cb (gpointer data)
{
  CauriStartBar *self = data;

  if (gtk_widget_get_mapped (GTK_WIDGET (self)) && gtk_widget_get_visible (self->warning))
    cauri_compat_announce (GTK_WIDGET (self), gtk_label_get_text (GTK_LABEL (self->warning)));

  return G_SOURCE_REMOVE;
}

/* The list in which the rule was picked has yet to close, which would cut the speech short. */
static void
show_warning (CauriStartBar *self, gboolean shown)
{
  if (shown && !gtk_widget_get_visible (self->warning) && gtk_widget_get_mapped (GTK_WIDGET (self)))
    g_idle_add_full (G_PRIORITY_LOW, announce_warning_cb, g_object_ref (self), g_object_unref);

  gtk_widget_set_visible (self->warning, shown);
}

static void
refresh (CauriStartBar *self)
{
  const CauriSetup *setup = cauri_draft_get_setup (self->draft);
  int n_changes = cauri_draft_count_changes (self->draft);
  g_autofree char *length = cauri_length_dup_text (cauri_lengths_get (self->lengths, setup));
  g_autoptr (GString) details = g_string_new (NULL);

  g_string_printf (details, ngettext ("%d player", "%d players", setup->n_seats), setup->n_seats);
  if (n_changes > 0)
    {
      g_string_append (details, " · ");
      g_string_append_printf (details, ngettext ("%d house rule", "%d house rules", n_changes),
                              n_changes);
    }
  if (length != NULL)
    g_string_append_printf (details, " · %s", length);

  gtk_label_set_text (self->game, _ (cauri_preset_get_name (setup->preset, setup->n_seats)));
  gtk_label_set_text (self->details, details->str);
  show_warning (self, cauri_draft_is_very_slow (self->draft));
}

static void
cauri_start_bar_finalize (GObject *object)
{
  CauriStartBar *self = CAURI_START_BAR (object);

  g_clear_object (&self->draft);
  g_clear_object (&self->lengths);

  G_OBJECT_CLASS (cauri_start_bar_parent_class)->finalize (object);
}

static void
cauri_start_bar_class_init (CauriStartBarClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = cauri_start_bar_finalize;

  gtk_widget_class_set_template_from_resource (widget_class,
                                               "/cauri/ui/dialogs/preferences/cauri-start-bar.ui");
  gtk_widget_class_bind_template_child (widget_class, CauriStartBar, warning);
  gtk_widget_class_bind_template_child (widget_class, CauriStartBar, game);
  gtk_widget_class_bind_template_child (widget_class, CauriStartBar, details);
}

static void
cauri_start_bar_init (CauriStartBar *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}

GtkWidget *
cauri_start_bar_new (CauriDraft *draft, CauriLengths *lengths)
{
  CauriStartBar *self = g_object_new (CAURI_TYPE_START_BAR, NULL);

  self->draft = g_object_ref (draft);
  self->lengths = g_object_ref (lengths);
  g_signal_connect_object (lengths, "measured", G_CALLBACK (refresh), self, G_CONNECT_SWAPPED);
  cauri_draft_follow (draft, G_CALLBACK (refresh), self);

  return GTK_WIDGET (self);
}
