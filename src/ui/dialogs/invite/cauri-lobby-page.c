/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "cauri-lobby-page.h"

#include <glib/gi18n.h>

#include "cauri-guest-row.h"
#include "cauri-qr-code.h"
#include "net/cauri-address.h"
#include "ui/cauri-compat.h"
#include "ui/widgets/cauri-code-row.h"
#include "ui/widgets/cauri-widgets.h"
#include "words/cauri-words.h"

/* After this long without a request, something is likely to be in the way. */
#define PATIENCE_SECONDS 40

struct _CauriLobbyPage
{
  AdwPreferencesPage parent_instance;

  CauriQrCode *qr_code;
  GtkLabel *instruction;
  GtkLabel *advice;
  CauriCodeRow *link_row;
  AdwPreferencesGroup *seats;

  CauriInvitation *invitation;
  char *link;
  guint patience_id;
};

G_DEFINE_FINAL_TYPE (CauriLobbyPage, cauri_lobby_page, ADW_TYPE_PREFERENCES_PAGE)

static void
advise_cb (gpointer data)
{
  CauriLobbyPage *self = data;
  CauriParty *party = cauri_invitation_get_party (self->invitation);
  g_autofree char *text = NULL;

  self->patience_id = 0;
  if (party == NULL || cauri_invitation_is_reached (self->invitation))
    return;

  text = g_strdup_printf (
    _ ("Nobody has arrived yet. Check that the phones are on this computer’s Wi-Fi, and not on "
       "mobile data or a guest network. A firewall on this computer must let TCP port %d in."),
    cauri_keyring_get_keys (cauri_party_get_keyring (party))->port);
  cauri_label_show_text (self->advice, text);
  cauri_compat_announce (GTK_WIDGET (self), text);
}

static const char *
get_instruction (CauriParty *party, const char *link)
{
  if (!g_str_has_prefix (link, cauri_party_get_direct_url (party)))
    return _ ("Scan the code with a phone, or send the link.");

  if (g_str_has_prefix (link, "http://" CAURI_LOOPBACK ":"))
    return _ ("Only this computer can open the link. To let phones in, choose a network below.");

  return _ ("Scan the code with a phone on the same Wi-Fi. There is nothing to install.");
}

static void
show_link (CauriLobbyPage *self, CauriParty *party)
{
  g_autofree char *link = cauri_party_dup_link (party);

  if (g_strcmp0 (link, self->link) == 0)
    return;

  cauri_qr_code_set_text (self->qr_code, link);
  cauri_code_row_set_text (self->link_row, link);
  gtk_label_set_text (self->instruction, get_instruction (party, link));
  cauri_label_show_text (self->advice, NULL);

  g_free (self->link);
  self->link = g_steal_pointer (&link);
  g_clear_handle_id (&self->patience_id, g_source_remove);
  self->patience_id = g_timeout_add_once (PATIENCE_SECONDS * 1000, advise_cb, self);
}

static void
refresh (CauriLobbyPage *self)
{
  CauriParty *party = cauri_invitation_get_party (self->invitation);
  const CauriSetup *setup = cauri_host_get_setup (cauri_invitation_get_host (self->invitation));

  if (party == NULL)
    return;

  show_link (self, party);
  adw_preferences_group_set_title (self->seats,
                                   _ (cauri_preset_get_name (setup->preset, setup->n_seats)));
  if (cauri_invitation_is_reached (self->invitation))
    cauri_label_show_text (self->advice, NULL);
}

static void
cauri_lobby_page_finalize (GObject *object)
{
  CauriLobbyPage *self = CAURI_LOBBY_PAGE (object);

  g_clear_handle_id (&self->patience_id, g_source_remove);
  g_clear_object (&self->invitation);
  g_free (self->link);

  G_OBJECT_CLASS (cauri_lobby_page_parent_class)->finalize (object);
}

static void
cauri_lobby_page_class_init (CauriLobbyPageClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = cauri_lobby_page_finalize;

  g_type_ensure (CAURI_TYPE_CODE_ROW);
  g_type_ensure (CAURI_TYPE_QR_CODE);
  gtk_widget_class_set_template_from_resource (widget_class,
                                               "/cauri/ui/dialogs/invite/cauri-lobby-page.ui");
  gtk_widget_class_bind_template_child (widget_class, CauriLobbyPage, qr_code);
  gtk_widget_class_bind_template_child (widget_class, CauriLobbyPage, instruction);
  gtk_widget_class_bind_template_child (widget_class, CauriLobbyPage, advice);
  gtk_widget_class_bind_template_child (widget_class, CauriLobbyPage, link_row);
  gtk_widget_class_bind_template_child (widget_class, CauriLobbyPage, seats);
}

static void
cauri_lobby_page_init (CauriLobbyPage *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}

void
cauri_lobby_page_follow (CauriLobbyPage *self, CauriInvitation *invitation)
{
  g_return_if_fail (CAURI_IS_LOBBY_PAGE (self) && self->invitation == NULL);

  self->invitation = g_object_ref (invitation);
  for (CauriSeat seat = 0; seat < CAURI_MAX_SEATS; seat++)
    adw_preferences_group_add (self->seats, cauri_guest_row_new (invitation, seat));

  g_signal_connect_object (invitation, "changed", G_CALLBACK (refresh), self, G_CONNECT_SWAPPED);
  refresh (self);
}
