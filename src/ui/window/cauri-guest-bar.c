/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "cauri-guest-bar.h"

#include <glib/gi18n.h>

#include "ui/cauri-compat.h"

struct _CauriGuestBar
{
  GtkBox parent_instance;

  GtkLabel *label;
  GtkButton *button;

  CauriInvitation *invitation;
  GtkApplication *application; /* while it inhibits */
  guint cookie;
};

G_DEFINE_FINAL_TYPE (CauriGuestBar, cauri_guest_bar, GTK_TYPE_BOX)

static void
keep_awake (CauriGuestBar *self, gboolean wanted)
{
  GtkWindow *window = GTK_WINDOW (gtk_widget_get_root (GTK_WIDGET (self)));

  if (!wanted && self->application != NULL)
    {
      if (self->cookie != 0)
        gtk_application_uninhibit (self->application, self->cookie);
      g_clear_object (&self->application);
    }
  else if (wanted && self->application == NULL && window != NULL &&
           g_set_object (&self->application, gtk_window_get_application (window)))
    {
      self->cookie = gtk_application_inhibit (
        self->application, window, GTK_APPLICATION_INHIBIT_IDLE | GTK_APPLICATION_INHIBIT_SUSPEND,
        _ ("Guests are playing"));
    }
}

static const char *
find_need (CauriInvitation *invitation, const char **verb)
{
  *verb = _ ("Show the Invitation");

  if (cauri_invitation_can_reopen (invitation))
    {
      *verb = _ ("Reopen the Table");
      return _ ("This game has guests, and its table is closed");
    }

  if (cauri_invitation_get_party (invitation) == NULL)
    return NULL;

  if (cauri_invitation_find_claim (invitation) != CAURI_NO_SEAT)
    {
      *verb = C_ ("guest", "Answer");
      return _ ("Somebody asks for a seat");
    }

  if (cauri_invitation_is_in_lobby (invitation) || cauri_invitation_get_vacant (invitation) != 0)
    return _ ("Waiting for guests");

  return NULL;
}

static void
refresh (CauriGuestBar *self)
{
  CauriHost *host = cauri_invitation_get_host (self->invitation);
  const char *verb, *need = find_need (self->invitation, &verb);

  keep_awake (self, cauri_table_get_connected (cauri_host_get_table (host)) != 0 &&
                      cauri_host_get_state (host)->phase != CAURI_PHASE_OVER);

  gtk_widget_set_visible (GTK_WIDGET (self), need != NULL);
  if (g_str_equal (need != NULL ? need : "", gtk_label_get_text (self->label)))
    return;

  gtk_label_set_text (self->label, need);
  gtk_button_set_label (self->button, verb);
  if (need != NULL && gtk_widget_get_root (GTK_WIDGET (self)) != NULL)
    cauri_compat_announce (GTK_WIDGET (self), need);
}

/* If the table cannot simply be reopened, the dialog says why. */
static void
clicked_cb (CauriGuestBar *self)
{
  if (!cauri_invitation_can_reopen (self->invitation) ||
      !cauri_invitation_open (self->invitation, NULL))
    gtk_widget_activate_action (GTK_WIDGET (self), "win.invite", NULL);
}

static void
cauri_guest_bar_dispose (GObject *object)
{
  CauriGuestBar *self = CAURI_GUEST_BAR (object);

  keep_awake (self, FALSE);
  g_clear_object (&self->invitation);

  G_OBJECT_CLASS (cauri_guest_bar_parent_class)->dispose (object);
}

static void
cauri_guest_bar_class_init (CauriGuestBarClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = cauri_guest_bar_dispose;

  gtk_widget_class_set_css_name (widget_class, "guest-bar");
  gtk_widget_class_set_template_from_resource (widget_class, "/cauri/ui/window/cauri-guest-bar.ui");
  gtk_widget_class_bind_template_child (widget_class, CauriGuestBar, label);
  gtk_widget_class_bind_template_child (widget_class, CauriGuestBar, button);
  gtk_widget_class_bind_template_callback (widget_class, clicked_cb);
}

static void
cauri_guest_bar_init (CauriGuestBar *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}

GtkWidget *
cauri_guest_bar_new (CauriInvitation *invitation)
{
  CauriGuestBar *self = g_object_new (CAURI_TYPE_GUEST_BAR, NULL);

  self->invitation = g_object_ref (invitation);
  g_signal_connect_object (invitation, "changed", G_CALLBACK (refresh), self, G_CONNECT_SWAPPED);
  refresh (self);

  return GTK_WIDGET (self);
}
