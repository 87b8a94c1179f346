/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

/* Whose turn it is and what to do, with the cup or the hand and the choices. It keeps the keyboard
 * focus on a choice whenever there is one. */

#include <adwaita.h>

#include "table/cauri-chooser.h"
#include "ui/draw/cauri-pace.h"

G_BEGIN_DECLS

#define CAURI_TYPE_CONTROLS (cauri_controls_get_type ())
G_DECLARE_FINAL_TYPE (CauriControls, cauri_controls, CAURI, CONTROLS, GtkBox)

/* Both must outlive the controls. */
CauriControls *cauri_controls_new (CauriChooser *chooser, CauriPace *pace);
/* Puts the focus on the first choice, unless a dialog or a menu has it. */
void cauri_controls_take_focus (CauriControls *self);
/* Acts on Space, Enter, Escape, C, the arrows and the digits. With @repeated, a key that is held
 * down takes no choice. Returns whether the key was one of them. */
gboolean cauri_controls_handle_key (CauriControls *self, guint keyval, gboolean repeated);

G_END_DECLS
