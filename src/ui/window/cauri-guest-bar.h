/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

/* Says what a game with guests needs from the host, and is hidden while it needs nothing. It also
 * keeps the machine awake during such a game, when nobody touches its keys. */

#include <adwaita.h>

#include "net/cauri-invitation.h"

G_BEGIN_DECLS

#define CAURI_TYPE_GUEST_BAR (cauri_guest_bar_get_type ())
G_DECLARE_FINAL_TYPE (CauriGuestBar, cauri_guest_bar, CAURI, GUEST_BAR, GtkBox)

GtkWidget *cauri_guest_bar_new (CauriInvitation *invitation);

G_END_DECLS
