/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Shows the speed, and goes on to the next with each click: normal, fast, slow. */

#pragma once

#include "ui/draw/cauri-pace.h"

G_BEGIN_DECLS

#define CAURI_TYPE_SPEED_BUTTON (cauri_speed_button_get_type ())
G_DECLARE_FINAL_TYPE (CauriSpeedButton, cauri_speed_button, CAURI, SPEED_BUTTON, GtkButton)

GtkWidget *cauri_speed_button_new (CauriPace *pace, GSettings *settings);

G_END_DECLS
