/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <gtk/gtk.h>

#include "engine/cauri-engine.h"

G_BEGIN_DECLS

/* A hue and its shape, as high as a line of text. Screen readers skip it: put a name beside it. */
#define CAURI_TYPE_BADGE (cauri_badge_get_type ())
G_DECLARE_FINAL_TYPE (CauriBadge, cauri_badge, CAURI, BADGE, GtkWidget)

GtkWidget *cauri_badge_new (void);
void cauri_badge_set_hue (CauriBadge *self, CauriHue hue);

G_END_DECLS
