/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <adwaita.h>

#include "host/cauri-lengths.h"
#include "setup/cauri-draft.h"

G_BEGIN_DECLS

/* Sums up the next game, and starts it through the action "preferences.start". */
#define CAURI_TYPE_START_BAR (cauri_start_bar_get_type ())
G_DECLARE_FINAL_TYPE (CauriStartBar, cauri_start_bar, CAURI, START_BAR, GtkBox)

GtkWidget *cauri_start_bar_new (CauriDraft *draft, CauriLengths *lengths);

G_END_DECLS
