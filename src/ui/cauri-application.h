/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

/* The one instance: it resumes the last game, saves it, and shows it in one window. */

#include <adwaita.h>

G_BEGIN_DECLS

#define CAURI_TYPE_APPLICATION (cauri_application_get_type ())
G_DECLARE_FINAL_TYPE (CauriApplication, cauri_application, CAURI, APPLICATION, AdwApplication)

CauriApplication *cauri_application_new (void);
/* Whether it only said that another instance has the data folder. */
gboolean cauri_application_has_declined (CauriApplication *self);

G_END_DECLS
