/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "cauri-invite-dialog.h"

#include <glib/gi18n.h>

#include "cauri-lobby-page.h"
#include "cauri-network-page.h"
#include "store/cauri-archive.h"
#include "ui/widgets/cauri-dialog.h"

#define WIDTH 460
#define HEIGHT 760

#define CAURI_TYPE_INVITE_DIALOG (cauri_invite_dialog_get_type ())
G_DECLARE_FINAL_TYPE (CauriInviteDialog, cauri_invite_dialog, CAURI, INVITE_DIALOG, AdwBin)

/* What is to be done once the table is open. */
typedef enum
{
  PLAN_NOTHING,
  PLAN_NEW_GAME,
  PLAN_GO_ON,
} Plan;

struct _CauriInviteDialog
{
  AdwBin parent_instance;

  GtkStack *stack;
  CauriNetworkPage *network;
  CauriLobbyPage *lobby;
  GtkWidget *footer;
  GtkWidget *start;

  CauriInvitation *invitation;
  CauriPlayFunc play;
  gpointer play_data;
  Plan plan;
};

G_DEFINE_FINAL_TYPE (CauriInviteDialog, cauri_invite_dialog, ADW_TYPE_BIN)

static void
refresh (CauriInviteDialog *self)
{
  gtk_widget_set_visible (self->footer,
                          cauri_invitation_is_in_lobby (self->invitation) &&
                            gtk_stack_get_visible_child (self->stack) == GTK_WIDGET (self->lobby));
  gtk_widget_set_sensitive (self->start, cauri_invitation_get_held (self->invitation) != 0);
}

static void
show_page (CauriInviteDialog *self, gpointer page)
{
  gtk_stack_set_visible_child (self->stack, page);
  refresh (self);
}

static void
ask_for_network (CauriInviteDialog *self, const char *trouble)
{
  cauri_network_page_ask (self->network, cauri_invitation_get_settings (self->invitation), trouble);
  show_page (self, self->network);
}

/* The same game and players as on the board, from a seed that nobody has seen. */
static void
play_new_game (CauriInviteDialog *self)
{
  CauriSetup setup = *cauri_host_get_setup (cauri_invitation_get_host (self->invitation));

  setup.seed[0] = '\0';
  cauri_invitation_await_new_game (self->invitation);
  self->play (cauri_record_new (&setup), self->play_data);
}

static void
open_table (CauriInviteDialog *self)
{
  g_autofree char *address = cauri_invitation_dup_address (self->invitation);
  g_autoptr (GError) error = NULL;

  if (address == NULL || !cauri_invitation_open (self->invitation, &error))
    {
      ask_for_network (self, error != NULL ? error->message : NULL);
      return;
    }

  if (self->plan == PLAN_NEW_GAME)
    play_new_game (self);
  else if (self->plan == PLAN_GO_ON)
    cauri_invitation_go_on (self->invitation);

  self->plan = PLAN_NOTHING;
  show_page (self, self->lobby);
}

static void
new_game_cb (CauriInviteDialog *self)
{
  self->plan = PLAN_NEW_GAME;
  open_table (self);
}

static void
go_on_cb (CauriInviteDialog *self)
{
  self->plan = PLAN_GO_ON;
  open_table (self);
}

static void
start_cb (CauriInviteDialog *self)
{
  cauri_invitation_start (self->invitation);
  cauri_compat_close_dialog (GTK_WIDGET (self));
}

static void
network_action (GtkWidget *widget, const char *name, GVariant *parameter)
{
  ask_for_network (CAURI_INVITE_DIALOG (widget), NULL);
}

static void
renew_action (GtkWidget *widget, const char *name, GVariant *parameter)
{
  cauri_invitation_renew_link (CAURI_INVITE_DIALOG (widget)->invitation);
}

static void
close_table (gpointer data)
{
  CauriInviteDialog *self = data;

  cauri_invitation_close (self->invitation);
  cauri_compat_close_dialog (GTK_WIDGET (self));
}

static void
close_action (GtkWidget *widget, const char *name, GVariant *parameter)
{
  CauriInviteDialog *self = CAURI_INVITE_DIALOG (widget);

  if (cauri_invitation_get_held (self->invitation) == 0)
    close_table (self);
  else
    cauri_dialog_confirm (widget, _ ("Close the Table?"),
                          _ ("The guests lose their seats, and need a new link to come back."),
                          _ ("Close the _Table"), TRUE, close_table, self);
}

static void
mapped_cb (CauriInviteDialog *self)
{
  cauri_invitation_set_watched (self->invitation, gtk_widget_get_mapped (GTK_WIDGET (self)));
}

static void
cauri_invite_dialog_finalize (GObject *object)
{
  g_object_unref (CAURI_INVITE_DIALOG (object)->invitation);

  G_OBJECT_CLASS (cauri_invite_dialog_parent_class)->finalize (object);
}

static void
cauri_invite_dialog_class_init (CauriInviteDialogClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = cauri_invite_dialog_finalize;

  g_type_ensure (CAURI_TYPE_LOBBY_PAGE);
  g_type_ensure (CAURI_TYPE_NETWORK_PAGE);
  gtk_widget_class_set_template_from_resource (widget_class,
                                               "/cauri/ui/dialogs/invite/cauri-invite-dialog.ui");
  gtk_widget_class_bind_template_child (widget_class, CauriInviteDialog, stack);
  gtk_widget_class_bind_template_child (widget_class, CauriInviteDialog, network);
  gtk_widget_class_bind_template_child (widget_class, CauriInviteDialog, lobby);
  gtk_widget_class_bind_template_child (widget_class, CauriInviteDialog, footer);
  gtk_widget_class_bind_template_child (widget_class, CauriInviteDialog, start);
  gtk_widget_class_bind_template_callback (widget_class, go_on_cb);
  gtk_widget_class_bind_template_callback (widget_class, mapped_cb);
  gtk_widget_class_bind_template_callback (widget_class, new_game_cb);
  gtk_widget_class_bind_template_callback (widget_class, open_table);
  gtk_widget_class_bind_template_callback (widget_class, start_cb);

  gtk_widget_class_install_action (widget_class, "invite.network", NULL, network_action);
  gtk_widget_class_install_action (widget_class, "invite.renew", NULL, renew_action);
  gtk_widget_class_install_action (widget_class, "invite.close", NULL, close_action);
}

static void
cauri_invite_dialog_init (CauriInviteDialog *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}

void
cauri_invite_dialog_present (GtkWidget *parent,
                             CauriInvitation *invitation,
                             CauriPlayFunc play,
                             gpointer data)
{
  CauriInviteDialog *self = g_object_new (CAURI_TYPE_INVITE_DIALOG, NULL);
  const CauriRecord *record = cauri_host_get_record (cauri_invitation_get_host (invitation));

  self->invitation = g_object_ref (invitation);
  self->play = play;
  self->play_data = data;
  cauri_lobby_page_follow (self->lobby, invitation);
  g_signal_connect_object (invitation, "changed", G_CALLBACK (refresh), self, G_CONNECT_SWAPPED);

  if (cauri_invitation_get_party (invitation) != NULL)
    show_page (self, self->lobby);
  else if (cauri_invitation_can_reopen (invitation))
    open_table (self);
  else if (cauri_record_get_state (record)->phase == CAURI_PHASE_OVER ||
           !cauri_archive_is_worth_keeping (record))
    new_game_cb (self);

  cauri_compat_present (parent,
                        cauri_compat_dialog_new (_ ("Invite Players"), adw_header_bar_new (),
                                                 GTK_WIDGET (self), WIDTH, HEIGHT));
}
