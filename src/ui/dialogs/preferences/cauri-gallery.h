/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <adwaita.h>

#include "host/cauri-lengths.h"
#include "setup/cauri-draft.h"

G_BEGIN_DECLS

/* The groups of games, and under them the games of the chosen one's group. */
#define CAURI_TYPE_GALLERY (cauri_gallery_get_type ())
G_DECLARE_FINAL_TYPE (CauriGallery, cauri_gallery, CAURI, GALLERY, GtkBox)

/* Lists games, as cauri_preset_nth() does. */
typedef const CauriPreset *(*CauriPresetFunc) (int index);

GtkWidget *cauri_gallery_new (CauriDraft *draft, CauriLengths *lengths, CauriPresetFunc nth);

G_END_DECLS
