/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <adwaita.h>

#include "host/cauri-host.h"
#include "store/cauri-history.h"

G_BEGIN_DECLS

/* The charts and verdicts, for this game or for all, and the switch for real dice. */
#define CAURI_TYPE_THROWS_PAGE (cauri_throws_page_get_type ())
G_DECLARE_FINAL_TYPE (CauriThrowsPage, cauri_throws_page, CAURI, THROWS_PAGE, AdwPreferencesPage)

/* Call it once. The page follows all three for as long as it lives. */
void cauri_throws_page_follow (CauriThrowsPage *self,
                               CauriHost *host,
                               CauriHistory *history,
                               GSettings *settings);

G_END_DECLS
