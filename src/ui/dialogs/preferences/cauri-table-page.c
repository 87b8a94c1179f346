/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "cauri-table-page.h"

#include "setup/cauri-settings.h"

/* Each has a switch of the same name in the template. */
static const char *const switch_keys[] = {
  "sound",       "auto-throw",  "auto-move", "open-hands", "show-previews",
  "show-trails", "show-danger", "tutor",     "real-dice",
};

struct _CauriTablePage
{
  AdwPreferencesPage parent_instance;

  AdwComboRow *speed;
};

G_DEFINE_FINAL_TYPE (CauriTablePage, cauri_table_page, ADW_TYPE_PREFERENCES_PAGE)

/* The template lists the speeds in their order. */
static gboolean
speed_to_index (GValue *index, GVariant *speed, gpointer data)
{
  for (guint i = 0; i < CAURI_N_SPEEDS; i++)
    if (g_str_equal (cauri_speed_get_id (i), g_variant_get_string (speed, NULL)))
      g_value_set_uint (index, i);

  return TRUE;
}

static GVariant *
index_to_speed (const GValue *index, const GVariantType *type, gpointer data)
{
  guint i = g_value_get_uint (index);

  return i < CAURI_N_SPEEDS ? g_variant_new_string (cauri_speed_get_id (i)) : NULL;
}

static void
cauri_table_page_class_init (CauriTablePageClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  gtk_widget_class_set_template_from_resource (widget_class,
                                               "/cauri/ui/dialogs/preferences/cauri-table-page.ui");
  gtk_widget_class_bind_template_child (widget_class, CauriTablePage, speed);
  for (gsize i = 0; i < G_N_ELEMENTS (switch_keys); i++)
    gtk_widget_class_bind_template_child_full (widget_class, switch_keys[i], FALSE, 0);
}

static void
cauri_table_page_init (CauriTablePage *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}

AdwPreferencesPage *
cauri_table_page_new (GSettings *settings)
{
  CauriTablePage *self = g_object_new (CAURI_TYPE_TABLE_PAGE, NULL);

  g_settings_bind_with_mapping (settings, "speed", self->speed, "selected", G_SETTINGS_BIND_DEFAULT,
                                speed_to_index, index_to_speed, NULL, NULL);
  for (gsize i = 0; i < G_N_ELEMENTS (switch_keys); i++)
    g_settings_bind (
      settings, switch_keys[i],
      gtk_widget_get_template_child (GTK_WIDGET (self), CAURI_TYPE_TABLE_PAGE, switch_keys[i]),
      "active", G_SETTINGS_BIND_DEFAULT);

  return ADW_PREFERENCES_PAGE (self);
}
