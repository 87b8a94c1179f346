/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

/* Asks where the table is to listen. "chosen" is emitted once the answer is in the settings. */

#include <adwaita.h>

G_BEGIN_DECLS

#define CAURI_TYPE_NETWORK_PAGE (cauri_network_page_get_type ())
G_DECLARE_FINAL_TYPE (CauriNetworkPage, cauri_network_page, CAURI, NETWORK_PAGE, AdwPreferencesPage)

/* Lists this machine's networks afresh. @trouble says why the last choice failed, or is NULL. */
void cauri_network_page_ask (CauriNetworkPage *self, GSettings *settings, const char *trouble);

G_END_DECLS
