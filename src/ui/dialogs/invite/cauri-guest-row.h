/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

/* One seat of an open table: who has it, and what the host can do with it. */

#include <adwaita.h>

#include "net/cauri-invitation.h"

G_BEGIN_DECLS

#define CAURI_TYPE_GUEST_ROW (cauri_guest_row_get_type ())
G_DECLARE_FINAL_TYPE (CauriGuestRow, cauri_guest_row, CAURI, GUEST_ROW, AdwActionRow)

GtkWidget *cauri_guest_row_new (CauriInvitation *invitation, CauriSeat seat);

G_END_DECLS
