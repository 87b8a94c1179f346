/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "cauri-network-page.h"

#include <glib/gi18n.h>

#include "net/cauri-address.h"
#include "ui/cauri-compat.h"
#include "ui/widgets/cauri-widgets.h"

struct _CauriNetworkPage
{
  AdwPreferencesPage parent_instance;

  AdwPreferencesGroup *group;
  GtkListBox *list;
  GtkEditable *public_url;
  GtkSpinButton *port;
  GtkLabel *trouble;

  GSettings *settings;
  GPtrArray *choices; /* check buttons, each named by its address */
};

G_DEFINE_FINAL_TYPE (CauriNetworkPage, cauri_network_page, ADW_TYPE_PREFERENCES_PAGE)

static guint chosen_signal;

static void
add_choice (CauriNetworkPage *self, const char *address, const char *title, const char *subtitle)
{
  g_autofree char *chosen = g_settings_get_string (self->settings, "invite-address");
  GtkCheckButton *first = self->choices->len > 0 ? self->choices->pdata[0] : NULL;
  GtkWidget *check = g_object_new (GTK_TYPE_CHECK_BUTTON, "name", address, "group", first, "valign",
                                   GTK_ALIGN_CENTER, NULL);
  AdwActionRow *row = g_object_new (ADW_TYPE_ACTION_ROW, "use-markup", FALSE, NULL);

  adw_preferences_row_set_title (ADW_PREFERENCES_ROW (row), title);
  cauri_row_set_subtitle (row, subtitle);
  adw_action_row_add_prefix (row, check);
  adw_action_row_set_activatable_widget (row, check);
  gtk_list_box_append (self->list, GTK_WIDGET (row));
  g_ptr_array_add (self->choices, check);

  if (first == NULL || g_str_equal (address, chosen))
    gtk_check_button_set_active (GTK_CHECK_BUTTON (check), TRUE);
}

static const char *
get_description (guint n_networks)
{
  if (n_networks == 0)
    return _ ("This computer is on no home network, so phones cannot reach it. Connect it to their "
              "Wi-Fi, or to one phone’s hotspot, and look again.");

  if (n_networks > 1)
    return _ ("This computer is on several networks. Choose the one that the phones are on.");

  return NULL;
}

static void
list_networks (CauriNetworkPage *self)
{
  g_autoptr (GArray) networks = cauri_address_dup_private ();
  GtkListBoxRow *row;

  g_ptr_array_set_size (self->choices, 0);
  while ((row = gtk_list_box_get_row_at_index (self->list, 0)) != NULL)
    gtk_list_box_remove (self->list, GTK_WIDGET (row));

  for (guint i = 0; i < networks->len; i++)
    {
      const CauriNetwork *network = &g_array_index (networks, CauriNetwork, i);

      add_choice (self, network->address, network->address, network->interface);
    }

  add_choice (self, CAURI_LOOPBACK, _ ("Only this computer"),
              _ ("For a proxy or tunnel that runs here"));
  adw_preferences_group_set_description (self->group, get_description (networks->len));
}

static void
choose_cb (CauriNetworkPage *self)
{
  g_autofree char *public_url = g_strstrip (g_strdup (gtk_editable_get_text (self->public_url)));

  for (guint i = 0; i < self->choices->len; i++)
    if (gtk_check_button_get_active (self->choices->pdata[i]))
      g_settings_set_string (self->settings, "invite-address",
                             gtk_widget_get_name (self->choices->pdata[i]));

  gtk_spin_button_update (self->port);
  g_settings_set_int (self->settings, "invite-port", gtk_spin_button_get_value_as_int (self->port));
  g_settings_set_string (self->settings, "invite-public-url", public_url);
  g_signal_emit (self, chosen_signal, 0);
}

static void
cauri_network_page_finalize (GObject *object)
{
  CauriNetworkPage *self = CAURI_NETWORK_PAGE (object);

  g_clear_object (&self->settings);
  g_ptr_array_unref (self->choices);

  G_OBJECT_CLASS (cauri_network_page_parent_class)->finalize (object);
}

static void
cauri_network_page_class_init (CauriNetworkPageClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = cauri_network_page_finalize;

  chosen_signal = g_signal_new ("chosen", CAURI_TYPE_NETWORK_PAGE, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                                NULL, G_TYPE_NONE, 0);

  gtk_widget_class_set_template_from_resource (widget_class,
                                               "/cauri/ui/dialogs/invite/cauri-network-page.ui");
  gtk_widget_class_bind_template_child (widget_class, CauriNetworkPage, group);
  gtk_widget_class_bind_template_child (widget_class, CauriNetworkPage, list);
  gtk_widget_class_bind_template_child (widget_class, CauriNetworkPage, public_url);
  gtk_widget_class_bind_template_child (widget_class, CauriNetworkPage, port);
  gtk_widget_class_bind_template_child (widget_class, CauriNetworkPage, trouble);
  gtk_widget_class_bind_template_callback (widget_class, list_networks);
  gtk_widget_class_bind_template_callback (widget_class, choose_cb);
}

static void
cauri_network_page_init (CauriNetworkPage *self)
{
  self->choices = g_ptr_array_new ();
  gtk_widget_init_template (GTK_WIDGET (self));
}

void
cauri_network_page_ask (CauriNetworkPage *self, GSettings *settings, const char *trouble)
{
  g_autofree char *public_url = g_settings_get_string (settings, "invite-public-url");

  g_set_object (&self->settings, settings);
  list_networks (self);
  gtk_editable_set_text (self->public_url, public_url);
  gtk_spin_button_set_value (self->port, g_settings_get_int (settings, "invite-port"));

  cauri_label_show_text (self->trouble, trouble);
  if (trouble != NULL && gtk_widget_get_root (GTK_WIDGET (self)) != NULL)
    cauri_compat_announce (GTK_WIDGET (self), trouble);
}
