/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <gtk/gtk.h>

#include "net/cauri-invitation.h"

G_BEGIN_DECLS

/* Opens the table if it is closed, after asking what must be asked. A new game goes to @play. */
void cauri_invite_dialog_present (GtkWidget *parent,
                                  CauriInvitation *invitation,
                                  CauriPlayFunc play,
                                  gpointer data);

G_END_DECLS
