/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Enlarges the board, or shows all of it again. */

#pragma once

#include "cauri-zoom.h"

G_BEGIN_DECLS

#define CAURI_TYPE_ZOOM_BUTTON (cauri_zoom_button_get_type ())
G_DECLARE_FINAL_TYPE (CauriZoomButton, cauri_zoom_button, CAURI, ZOOM_BUTTON, GtkButton)

GtkWidget *cauri_zoom_button_new (CauriZoom *zoom);

G_END_DECLS
