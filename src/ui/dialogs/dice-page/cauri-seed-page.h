/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <adwaita.h>

#include "host/cauri-host.h"

#include "record/cauri-record.h"
#include "ui/widgets/cauri-dialog.h"

G_BEGIN_DECLS

/* The seed and its SHA-256, how to check a throw, and a new game from a typed seed. */
#define CAURI_TYPE_SEED_PAGE (cauri_seed_page_get_type ())
G_DECLARE_FINAL_TYPE (CauriSeedPage, cauri_seed_page, CAURI, SEED_PAGE, AdwPreferencesPage)

/* Call it once. The page follows @host for as long as it lives. It closes its dialog before it
 * calls @play. */
void cauri_seed_page_follow (
  CauriSeedPage *self, CauriHost *host, GSettings *settings, CauriPlayFunc play, gpointer data);

G_END_DECLS
