/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

/* The link to an open table, and its seats as they fill. */

#include <adwaita.h>

#include "net/cauri-invitation.h"

G_BEGIN_DECLS

#define CAURI_TYPE_LOBBY_PAGE (cauri_lobby_page_get_type ())
G_DECLARE_FINAL_TYPE (CauriLobbyPage, cauri_lobby_page, CAURI, LOBBY_PAGE, AdwPreferencesPage)

void cauri_lobby_page_follow (CauriLobbyPage *self, CauriInvitation *invitation);

G_END_DECLS
