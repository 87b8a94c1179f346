/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <adwaita.h>

#include "setup/cauri-draft.h"

G_BEGIN_DECLS

/* What the players agree on: partners, who starts, and the length of the game and of the match. */
#define CAURI_TYPE_TERMS_BOX (cauri_terms_box_get_type ())
G_DECLARE_FINAL_TYPE (CauriTermsBox, cauri_terms_box, CAURI, TERMS_BOX, AdwBin)

GtkWidget *cauri_terms_box_new (CauriDraft *draft);

G_END_DECLS
