/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

/* The two popovers of a seat's row. Their buttons activate that row's actions. */

#include <adwaita.h>

#include "setup/cauri-draft.h"

G_BEGIN_DECLS

/* Activates "seat.colour" with a CauriHue, or with -1 for the usual one. */
GtkWidget *cauri_seat_menu_new_colours (CauriDraft *draft, CauriSeat seat);
/* Activates "seat.person" with a name, which is empty for somebody new, or "seat.computer" with the
 * id of a level. */
GtkWidget *cauri_seat_menu_new_players (CauriDraft *draft, CauriSeat seat);

G_END_DECLS
