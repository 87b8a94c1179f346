/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

/* The one instance: it owns the game, its autosave and its window. */

#include <adwaita.h>

G_BEGIN_DECLS

#define CAURI_TYPE_APPLICATION (cauri_application_get_type ())
G_DECLARE_FINAL_TYPE (CauriApplication, cauri_application, CAURI, APPLICATION, AdwApplication)

CauriApplication *cauri_application_new (void);

G_END_DECLS
